import { Miniature } from '#renderer/table/figures/Miniature.tsx';
import type { MotionKind } from '#renderer/table/figures/motions.ts';
import { figureOrStandIn } from '#renderer/table/figures/standIn.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import { useLibrary, useRealm, useScenario, useView } from '../state.ts';
import { zombieStance } from './placement.ts';

/** Dark, to stand out from the grass and from every seat's colour. */
const RIM = '#3a2140';

function motionOf(event: RealmEvent, { id, hex }: { id: number; hex: number }): MotionKind | undefined {
  if (event.type === 'zombiesMoved') return event.hexes.includes(hex) ? 'hop' : undefined;
  if (event.type === 'zombieRose' && event.zombie === id) return 'rise';
  return event.type === 'bitten' && event.zombie === id ? 'lunge' : undefined;
}

/** R45. One that is being destroyed is still drawn, so that it can be seen to fall. */
export function Zombies() {
  const { board } = useLibrary();
  const { zombies: rules } = useScenario();
  const figure = useRealm(({ content }) => rules && content.figures[rules.figure]);
  const playing = useRealm((shown) => shown.playing);
  const view = useView();
  const falling = playing?.event.type === 'destroyed' ? [{ id: playing.event.zombie, hex: playing.event.at }] : [];
  return [...view.zombies, ...falling].map((zombie) => {
    const kind = playing && motionOf(playing.event, zombie);
    return (
      <Miniature
        key={zombie.id}
        figure={figureOrStandIn(figure)}
        colour={RIM}
        motion={kind ? { kind, id: playing.id, duration: playing.duration } : undefined}
        lying={falling.includes(zombie)}
        {...zombieStance(board, view, zombie.hex)}
      />
    );
  });
}
