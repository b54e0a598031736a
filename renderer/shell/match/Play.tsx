import { useScreens } from '#renderer/games/registry.ts';
import { usePlayback } from '#renderer/play/playback.ts';
import { Curtain } from './Curtain.tsx';
import { Ending } from './Ending.tsx';
import { Watching } from './Watching.tsx';

/** All that lies over the canvas while a game is on the table. */
export function Play() {
  const game = usePlayback(({ shown }) => shown?.game);
  const curtain = usePlayback(({ shown }) => shown?.curtain ?? null);
  const outcome = usePlayback(({ shown }) => shown?.outcome);
  const watching = usePlayback(({ shown }) => Boolean(shown?.replay));
  const screen = useScreens((screens) => game && screens[game]);
  if (!screen) return null;
  if (watching) return <Watching screen={screen} />;
  // The panels are taken away, not covered: no hand is left for a key, a tooltip or a screen reader to find.
  if (curtain !== null) return <Curtain key={curtain} seat={curtain} screen={screen} />;
  return (
    <>
      <screen.Hud />
      {outcome && <Ending outcome={outcome} screen={screen} />}
    </>
  );
}
