import type { Framing } from '#renderer/play/board/props.ts';
import type { Shown } from '#renderer/play/playback.ts';
import { widened } from '#renderer/table/Tabletop.tsx';
import type { Hex, UnitId } from '#shared/games/battle/constants.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { useBattle, useSelection, useView } from '../state.ts';
import { useChoices } from './choices.ts';
import { BOUNDS, type Ground, useGround } from './ground.ts';

const FRAMED = widened(BOUNDS, 0.1);
/** The height at which the pointer meets a unit: that of a figure's chest. */
const CHEST = 0.55;

function subjectOf(ground: Ground, { view, playing, decision }: Shown<Battle>, selected: UnitId | null): Framing['subject'] {
  const { units, combat } = playing?.view ?? view;
  const placesOf = (...hexes: (Hex | null | undefined)[]) =>
    hexes.flatMap((hex) => (typeof hex === 'number' ? { at: ground.point(hex), fillsCell: true } : []));
  const hexOf = (id: UnitId | undefined) => units[id ?? -1]?.hex;
  const fighting = placesOf(hexOf(combat?.attacker), hexOf(combat?.target));
  const tight = fighting.length > 0;
  if (playing) {
    const { event } = playing;
    if (event.type === 'revealed' || event.type === 'commanded') return { wide: true };
    if (event.type === 'scored') return { others: placesOf(...event.hexes) };
    if (event.type === 'ordered') return { others: placesOf(hexOf(event.unit)) };
    if (event.type === 'moved')
      return { actor: placesOf(hexOf(event.unit))[0], others: placesOf(event.from, ...event.path), tight };
    const [actor] = 'unit' in event ? placesOf(hexOf(event.unit)) : fighting;
    return { actor, others: [...fighting, ...(event.type === 'attacked' ? placesOf(hexOf(event.target)) : [])], tight };
  }
  if (!decision?.actions.length) return {};
  const [actor] = placesOf(hexOf(selected ?? decision.prompt.unit ?? combat?.attacker));
  const { ask } = decision.prompt;
  // Commands and orders are given by section, so they need the whole field.
  return actor && ask !== 'order' ? { actor, others: fighting, tight: tight || ask === 'attack' } : { wide: true };
}

export function useFraming(): Framing {
  const ground = useGround();
  const units = useView((view) => view.units);
  const scene = useBattle((shown) => shown);
  return {
    grid: ground.grid,
    bounds: FRAMED,
    subject: subjectOf(ground, scene, useChoices().actor),
    glanceAt: useSelection(({ pointed }) => pointed).flatMap((id) => units[id]?.hex ?? []),
    pieces: units.flatMap(({ hex }) =>
      hex === null ? [] : { cell: hex, at: ground.point(hex), height: CHEST, fillsCell: true },
    ),
  };
}
