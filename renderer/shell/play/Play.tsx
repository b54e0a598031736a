import { useScreens } from '../../games/registry';
import { useSitting } from '../../table/sitting';
import { Curtain } from './Curtain';
import { Ending } from './Ending';
import { Watching } from './Watching';

/** All that lies over the canvas while a game is on the table. */
export function Play() {
  const game = useSitting(({ shown }) => shown?.game);
  const curtain = useSitting(({ shown }) => shown?.curtain ?? null);
  const outcome = useSitting(({ shown }) => shown?.outcome);
  const watching = useSitting(({ shown }) => Boolean(shown?.replay));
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
