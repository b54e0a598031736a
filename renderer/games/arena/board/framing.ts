import type { Framing } from '#renderer/play/board/props.ts';
import type { Shown } from '#renderer/play/playback.ts';
import type { FighterId } from '#shared/games/arena/constants.ts';
import type { Hex } from '#shared/games/arena/field.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { useArena, useSelection, useView } from '../state.ts';
import { useSelected } from './choices.ts';
import { GRID, pointOf, useFloor } from './floor.ts';
import { FIGURE_SCALE } from './placement.ts';

type Scene = Pick<Shown<Arena>, 'view' | 'playing' | 'decision'>;

const placesOf = (...hexes: (Hex | null | undefined)[]) =>
  hexes.flatMap((hex) => (typeof hex === 'number' ? { at: pointOf(hex) } : []));

function subjectOf({ view, playing, decision }: Scene, selected: FighterId | null): Framing['subject'] {
  // One that falls has left the field in the event's own view.
  const hexOf = (id: FighterId | null = null) =>
    id === null ? null : (playing?.view.fighters[id]?.hex ?? view.fighters[id]?.hex);
  if (playing) {
    const { event } = playing;
    if (event.type === 'placed' || event.type === 'tokenPlaced' || event.type === 'lethalPlaced') return { wide: true };
    if (!('fighter' in event)) return {};
    const others = event.type === 'moved' ? event.path : event.type === 'attacked' ? [hexOf(event.target)] : [];
    return { actor: placesOf(hexOf(event.fighter))[0], others: placesOf(...others) };
  }
  if (!decision?.actions.length) return {};
  if (view.round === 0) return { wide: true };
  const [actor] = placesOf(hexOf(selected));
  // Whom to activate depends on where everyone stands.
  const everyone = !actor && decision.prompt.ask === 'activate';
  return { actor, others: everyone ? placesOf(...view.fighters.map(({ hex }) => hex)) : placesOf(hexOf(decision.prompt.foe)) };
}

export function useFraming(): Framing {
  const { bounds } = useFloor();
  const view = useView();
  const scene = useArena((shown) => shown);
  const pointed = useSelection((selection) => selection.pointed);
  return {
    grid: GRID,
    bounds,
    subject: subjectOf(scene, useSelected()),
    glanceAt: pointed === null ? [] : [pointed],
    pieces: view.fighters.flatMap(({ hex }) => (hex === null ? [] : { cell: hex, at: pointOf(hex), height: FIGURE_SCALE })),
  };
}
