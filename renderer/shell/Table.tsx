import { useEffect } from 'react';
import { useScreens } from '../games/registry';
import { useLanguage } from '../language';
import { Stage } from '../table/Stage';
import { useSitting } from '../table/sitting';
import { Photographer } from './hall/Photographer';
import { attempt } from './notices';
import { prepare, useRooms } from './rooms';

/** The one canvas: it shows the game in play, or else a game's backdrop. */
export default function Table() {
  const sitting = useSitting(({ shown }) => shown?.sitting);
  const played = useSitting(({ shown }) => shown?.game);
  const game = useRooms(({ game }) => played ?? game);
  const content = useRooms(({ contents }) => contents[game]);
  const screen = useScreens((screens) => screens[game]);
  const language = useLanguage();

  useEffect(() => {
    if (!played) attempt(prepare(game));
  }, [game, played]);

  return (
    <Stage>
      {screen &&
        (sitting ? (
          <screen.Scene key={`${sitting} ${language}`} />
        ) : (
          content !== undefined && <screen.Backdrop key={language} content={content} />
        ))}
      {screen && sitting && <Photographer key={`picture ${sitting}`} />}
    </Stage>
  );
}
