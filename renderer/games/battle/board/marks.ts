import {
  band,
  CREAM,
  DANGER,
  GLOW,
  glow,
  INK,
  type Mark,
  type Marks,
  POINTED,
  RIM,
  type Style,
  styled,
  WHITE,
} from '#renderer/play/board/marks.ts';
import type { MarkLevels } from '#renderer/play/board/props.ts';
import { bearingOf, between, toward } from '#renderer/table/terrain/field.ts';
import type { Seat } from '#shared/game.ts';
import type { BattleAdvice, RetreatPath } from '#shared/games/battle/advice.ts';
import type { Hex, UnitId } from '#shared/games/battle/constants.ts';
import type { BattleView, UnitView } from '#shared/games/battle/view.ts';
import { around, centre } from '#shared/hex.ts';
import { reasonFor } from './choices.ts';
import type { Ground } from './ground.ts';
import type { Choices, HexChoice } from './offered.ts';
import type { Plan } from './plans.ts';

const [IN_REACH, ATTACK, UNSEEN, SUPPORT, RETREAT] = ['#ff9a3c', '#ff7a66', '#9a948c', '#8fe39a', '#ffb454'];
const PLANNED = '#bfe6ff';

/** Out to the hex's border, where a unit's figures do not hide it. */
const ring = (paint: string, line = paint): Style => [
  ...band(0, 0.84, paint, 0.3, 0.6),
  ...band(0.84, 0.98, line),
  ...band(0.98, 1.04, INK, 0.7, 0.3),
];

export function styleOf({ does, targets }: HexChoice): Style {
  if (does === 'attack') return ring(DANGER, ATTACK);
  if (does === 'select' || does === 'replan' || does === 'lift') return band(0.86, 0.96, GLOW);
  if (targets?.length) return glow(IN_REACH, 0.13);
  return does === 'move' || does === 'place' || does === 'lay' ? glow(GLOW, 0.05, CREAM) : ring(GLOW);
}

/** The hexes that a retreat would take, then a bar where a friend holds the unit, or a cross where it is trapped. */
function retreat(ground: Ground, from: Hex, { path, direction, end }: RetreatPath): Mark[] {
  const way = { path: [from, ...path], paint: RETREAT };
  const last = ground.at(path.at(-1) ?? from);
  const beyond = around(last)[(direction + 3 * ground.near) % 6];
  if (!beyond || end === 'open') return [way];
  const spot = between(centre(last), centre(beyond), 0.5);
  const across = bearingOf(centre(last), centre(beyond)) + Math.PI / 2;
  const strokes = (width: number, paint: string) =>
    (end === 'supported' ? [0] : [-0.78, 0.78]).map((turn) => {
      const line = [1, -1].map((side) => toward(spot, across + turn, side * (0.3 + width / 2)));
      return { line, width, paint, opacity: 1 };
    });
  return [way, ...strokes(0.28, INK), ...strokes(0.15, end === 'supported' ? SUPPORT : DANGER)];
}

interface Situation extends Pick<BattleView, 'units' | 'combat'>, Pick<Choices, 'actor' | 'acts'> {
  ground: Ground;
  advice: BattleAdvice | null;
  pointed: UnitId[];
}

/** The units that are pointed at, the one that acts, and its target. */
export function unitMarks({ units, combat, actor, pointed }: Situation): Mark[] {
  const ringed = (id: UnitId | null | undefined, paint: string) => styled([units[id ?? -1]?.hex], ring(paint));
  return [
    ...pointed.flatMap((id) => ringed(id, GLOW)),
    ...ringed(combat?.attacker ?? actor, WHITE),
    ...ringed(combat?.target, DANGER),
  ];
}

/** Where the viewer's units are still to go, and whom they are to attack. */
export function planMarks(plans: Plan[], units: UnitView[], viewer: Seat): Marks {
  return plans.flatMap(({ unit, hex, path, target, extra }) => {
    const [mover, to] = [units[unit], units[target ?? -1]?.hex];
    if (mover?.seat !== viewer || extra || !mover.ordered) return [];
    return [
      ...(mover.hex === hex
        ? []
        : [
            { cell: hex, style: band(0, 0.5, PLANNED, 0.7, 0.3) },
            { path, paint: PLANNED },
          ]),
      typeof to === 'number' && { from: hex, to, paint: ATTACK },
    ];
  });
}

/** A path, a line of sight, an attack and the retreat from it. */
export function hoverMarks(situation: Situation, hovered: Hex | null, choice?: HexChoice): MarkLevels {
  const { ground, units, combat, actor, acts, advice } = situation;
  const hexOf = (id?: UnitId | null) => units[id ?? -1]?.hex ?? null;
  const aim = (from: Hex | null, to: Hex | null, paint: string) =>
    from !== null && to !== null && { from, to, paint, dashed: true };
  const unit = units.find(({ hex }) => hex !== null && hex === hovered);
  const shooter = acts === 'attack' ? actor : unit?.id;
  const sight = advice?.sights.find((each) => each.unit === shooter)?.hexes ?? [];
  const unseen =
    !choice && actor !== null && unit && reasonFor(advice, { type: 'attack', unit: actor, target: unit.id }) === 'sight';
  // At a prompt within a combat, the advice is about that combat alone.
  const forecast = choice?.forecast ?? (combat ? advice?.forecasts[0] : undefined);
  const target = hexOf(forecast?.target);
  return {
    under: styled(sight, band(0.55, RIM, POINTED, 0, 0.6)),
    over: [
      ...styled([hovered], band(RIM - (choice ? 0.1 : 0.04), RIM, WHITE, 0.8)),
      choice?.path && { path: choice.path },
      ...(choice?.targets ?? []).map((id) => aim(hovered, hexOf(id), IN_REACH)),
      choice?.forecast || unseen
        ? aim(choice?.path?.at(-1) ?? hexOf(choice?.forecast?.unit ?? actor), hexOf(unit?.id), unseen ? UNSEEN : ATTACK)
        : aim(hexOf(combat?.attacker), hexOf(combat?.target), ATTACK),
      ...(forecast && target !== null ? forecast.retreats.flatMap((way) => retreat(ground, target, way)) : []),
    ],
  };
}
