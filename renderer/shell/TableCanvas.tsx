import { useEffect, useLayoutEffect } from 'react';
import { useScreens } from '#renderer/games/registry.ts';
import { useLanguage } from '#renderer/language.ts';
import { attempt } from '#renderer/play/notices.ts';
import { usePlayback } from '#renderer/play/playback.ts';
import { beginAnew } from '#renderer/table/camera.ts';
import { watchPanels } from '#renderer/table/panels.ts';
import { Stage } from '#renderer/table/Stage.tsx';
import { Photographer } from './hall/Photographer.tsx';
import { prepare, useShell } from './navigation.ts';

/** The one canvas: it shows the game in play, or else a game's backdrop. */
export default function TableCanvas() {
  const playbackId = usePlayback(({ shown }) => shown?.playbackId);
  const played = usePlayback(({ shown }) => shown?.game);
  const game = useShell(({ game }) => played ?? game);
  const content = useShell(({ contents }) => contents[game]);
  const screen = useScreens((screens) => screens[game]);
  const language = useLanguage();

  useEffect(() => {
    if (!played) attempt(prepare(game));
  }, [game, played]);

  useLayoutEffect(() => {
    if (!playbackId) return;
    const stop = watchPanels(document.querySelector('main') ?? document.body);
    beginAnew();
    return stop;
  }, [playbackId]);

  return (
    <Stage>
      {screen &&
        (playbackId ? (
          <screen.Scene key={`${playbackId} ${language}`} />
        ) : (
          content !== undefined && <screen.Backdrop key={language} content={content} />
        ))}
      {screen && playbackId && <Photographer key={`picture ${playbackId}`} />}
    </Stage>
  );
}
