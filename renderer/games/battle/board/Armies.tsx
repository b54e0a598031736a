import { useEffect, useRef } from 'react';
import { signed } from '#renderer/hud/formats.ts';
import type { Playing } from '#renderer/play/playback.ts';
import { sharing } from '#renderer/sharing.ts';
import { type Floater, Floaters } from '#renderer/table/figures/Floaters.tsx';
import type { MotionKind } from '#renderer/table/figures/motions.ts';
import { useSteps } from '#renderer/table/figures/walking.ts';
import { keywordsOf } from '#shared/games/battle/cards.ts';
import type { Hex, UnitId } from '#shared/games/battle/constants.ts';
import type { BattleEvent } from '#shared/games/battle/events.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import type { BattleView, UnitView } from '#shared/games/battle/view.ts';
import { type Library, useBattle, useLibrary } from '../state.ts';
import { SYMBOL_LOOKS, type SymbolWord } from '../symbols.ts';
import { type Ground, useGround } from './ground.ts';
import { type ShownUnit, UnitFigures } from './UnitFigures.tsx';

const MOTIONS: Partial<Record<BattleEvent['type'], MotionKind>> = {
  attacked: 'lunge',
  damaged: 'flinch',
  marked: 'flinch',
  shielded: 'brace',
  held: 'brace',
  missed: 'brace',
  boon: 'brace',
  risen: 'appear',
};
const MOST_LEGS = 64;

function opponentOf({ combat, units }: BattleView, id: UnitId): Hex | undefined {
  const other = combat?.attacker === id ? combat.target : combat?.target === id ? combat.attacker : undefined;
  return other === undefined ? undefined : (units[other]?.hex ?? undefined);
}

/** What the event being shown does to a unit's figures. `before` is the unit as it was. */
function animate(
  { event, id, duration }: Playing<Battle>,
  unit: UnitView,
  before: UnitView | undefined,
  flies: boolean,
  leg: number,
): Partial<ShownUnit> {
  if (event.type === 'revealed') return { motion: { kind: 'appear', id: id * MOST_LEGS, duration } };
  if (!('unit' in event) || event.unit !== unit.id) return {};
  if (event.type === 'destroyed') return { hex: event.hex };
  if (event.type === 'moved') {
    const kind = event.gait === 'shadow' ? 'leap' : flies ? 'fly' : 'hop';
    return { hex: event.path[leg], motion: { kind, id: id * MOST_LEGS + leg, duration: duration / event.path.length } };
  }
  const kind = MOTIONS[event.type];
  const falling = Math.max(0, (before?.health ?? 0) - unit.health);
  return { falling, motion: kind && unit.health > 0 ? { kind, id: id * MOST_LEGS, duration } : undefined };
}

function shownUnitsOf(
  library: Library,
  before: BattleView,
  playing: Playing<Battle> | null,
  viewer: number,
  leg: number,
): ShownUnit[] {
  const view = playing?.view ?? before;
  const laid = (view.own?.laid ?? []).map(({ kind, hex }): ShownUnit => {
    const card = library.unit(kind);
    return { key: `laid ${hex}`, card, seat: viewer, hex, health: card.health };
  });
  const units = view.units.map((unit): ShownUnit => {
    const { id, seat, hex, health } = unit;
    const card = library.unit(unit.kind);
    const flies = keywordsOf(card).some(({ does }) => does === 'flying');
    const shownUnit = { key: String(id), card, seat, hex, health, toward: opponentOf(view, id) };
    return playing ? { ...shownUnit, ...animate(playing, unit, before.units[id], flies, leg) } : shownUnit;
  });
  return [...laid, ...units];
}

function countOf(event: BattleEvent): [of: SymbolWord, change?: number] | undefined {
  if (event.type === 'damaged') return ['health', -event.n];
  if (event.type === 'healed') return ['health', event.n];
  if (event.type === 'shielded') return ['shield'];
  if (event.type === 'marked') return [event.marker];
  if (event.type === 'scored') return ['points', event.banners + event.scenario];
  return undefined;
}

function floaterOf(ground: Ground, { id, event, view }: Playing<Battle>): Floater | undefined {
  const hex = event.type === 'scored' ? event.hexes[0] : 'unit' in event ? view.units[event.unit]?.hex : undefined;
  const [word, change] = countOf(event) ?? [];
  if (typeof hex !== 'number' || !word) return undefined;
  const { icon, colour } = SYMBOL_LOOKS[word];
  const at = ground.point(hex);
  const text = change === undefined ? '' : signed(change);
  return { id, at: at.setY(at.y + 1.1), text, icon, colour, healing: event.type === 'healed' };
}

/** While an event plays, each unit moves to where that event leaves it. */
export function Armies() {
  const ground = useGround();
  const library = useLibrary();
  const view = useBattle((shown) => shown.view);
  const playing = useBattle((shown) => shown.playing);
  const viewer = useBattle((shown) => shown.viewer);
  const leg = useSteps(playing, playing?.event.type === 'moved' ? playing.event.path.length : 0) - 1;
  const last = useRef<ShownUnit[]>([]);
  // Most views move no figure.
  const shownUnits = sharing(last.current, shownUnitsOf(library, view, playing, viewer, leg));
  useEffect(() => {
    last.current = shownUnits;
  });
  return (
    <>
      <UnitFigures key={ground.near} ground={ground} shownUnits={shownUnits} />
      <Floaters latest={playing ? floaterOf(ground, playing) : undefined} />
    </>
  );
}
