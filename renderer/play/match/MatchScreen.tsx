import { usePlayback } from '../playback.ts';
import type { MatchProps } from '../screen.ts';
import { Curtain } from './Curtain.tsx';
import { EndDialog } from './EndDialog.tsx';
import { ReplayScreen } from './ReplayScreen.tsx';

/** All that is drawn over the canvas while a game is open. */
export function MatchScreen(props: MatchProps) {
  const { screen } = props;
  const curtain = usePlayback(({ shown }) => shown?.curtain ?? null);
  const outcome = usePlayback(({ shown }) => shown?.outcome);
  const watching = usePlayback(({ shown }) => Boolean(shown?.replay));
  if (watching) return <ReplayScreen {...props} />;
  // The panels are taken away, not covered: no hand is left for a key, a tooltip or a screen reader to find.
  if (curtain !== null) return <Curtain key={curtain} seat={curtain} screen={screen} />;
  return (
    <>
      <screen.Hud />
      {outcome && <EndDialog {...props} outcome={outcome} />}
    </>
  );
}
