import { useScreens } from '../../games/registry';
import { useSitting } from '../../table/sitting';
import { Curtain } from './Curtain';
import { Ending } from './Ending';

/** All that lies over the canvas while a game is on the table. */
export function Play() {
  const game = useSitting(({ shown }) => shown?.game);
  const curtain = useSitting(({ shown }) => shown?.curtain ?? null);
  const outcome = useSitting(({ shown }) => shown?.outcome);
  const screen = useScreens((screens) => game && screens[game]);
  if (!screen) return null;
  // The panels are taken away, not covered: no hand is left for a key, a tooltip or a screen reader to find.
  if (curtain !== null) return <Curtain seat={curtain} screen={screen} />;
  return (
    <>
      <screen.Hud />
      {outcome && <Ending outcome={outcome} screen={screen} />}
    </>
  );
}
