import { at, range, sum } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import {
  type AttackSymbol,
  type DefenceSymbol,
  DICE,
  type DieKind,
  type Face,
  isMagic,
  ROLL_OFF_DICE,
  ROLL_OFF_FACES,
} from '#shared/games/arena/constants.ts';
import type { Die, Result, Roll } from '#shared/games/arena/events.ts';
import { type Play, playerAt } from './play.ts';

/** All that decides the dice of one attack. */
export interface Contest {
  attack: {
    dice: number;
    symbol: AttackSymbol;
    supporters: number;
    cleave: boolean;
    ensnare: boolean;
    criticalCleave: boolean;
    rerolls: number;
  };
  defence: { dice: number; symbol: DefenceSymbol; supporters: number; guard: boolean; trapped: boolean };
}

/** Dice to roll, the faces that succeed on them, and how many that fail are rolled again. */
export interface Pool {
  kind: DieKind;
  dice: number;
  successes: Face[];
  rerolls: number;
}

/** Criticals count among the successes. */
export interface Score {
  criticals: number;
  successes: number;
}

/** A22, A23 */
function withSupport(faces: Face[], lead: number): Face[] {
  if (lead > 0) faces.push('single');
  if (lead > 1) faces.push('double');
  return faces;
}

export function attackPool({ attack: { dice, symbol, supporters, rerolls }, defence }: Contest): Pool {
  const successes = withSupport(['critical', symbol], supporters - defence.supporters);
  return { kind: isMagic(symbol) ? 'magic' : 'attack', dice, successes, rerolls };
}

/** A15, A28. The attack has been rolled by now, and may have gained cleave for this once. */
export function defencePool({ attack, defence: { dice, symbol, supporters, guard } }: Contest, { criticals }: Score): Pool {
  const faces: Face[] = ['critical'];
  if ((guard || symbol === 'block') && !attack.cleave && !(attack.criticalCleave && criticals > 0)) faces.push('block');
  if ((guard || symbol === 'dodge') && !attack.ensnare) faces.push('dodge');
  return { kind: 'defence', dice, successes: withSupport(faces, supporters - attack.supporters), rerolls: 0 };
}

/** A32 */
export const spellPool = (level: number, symbol: Face): Pool => ({
  kind: 'magic',
  dice: level,
  successes: ['critical', symbol],
  rerolls: 0,
});

/** A24, A25 */
export function judge(attack: Score, defence: Score, trapped: boolean): Result {
  const lead = attack.criticals - defence.criticals || attack.successes - defence.successes;
  if (lead < 0 || attack.successes === 0) return 'miss';
  if (lead === 0 && !trapped) return 'tie';
  return attack.criticals > 0 ? 'critical' : 'hit';
}

/** A33 */
export const backfires = ({ criticals }: Score): boolean => criticals >= 2;

/** How many of a die's six faces succeed. */
export const goodFaces = ({ kind, successes }: Pool): number => sum<Face>(DICE[kind], (face) => Number(successes.includes(face)));

export const scoreOf = ({ dice }: Roll): Score => ({
  criticals: sum(dice, ({ face }) => Number(face === 'critical')),
  successes: sum(dice, ({ success }) => Number(success)),
});

function rollOne(play: Play, seat: Seat, pool: Pool, good: number): Die {
  const luck = playerAt(play, seat).luck[pool.kind];
  const face = play.referee.roll<Face>(DICE[pool.kind]);
  const success = pool.successes.includes(face);
  luck.rolled++;
  luck.sixths += good;
  luck.successes += Number(success);
  return { face, success };
}

/** A2: no die is rerolled twice. */
export function roll(play: Play, seat: Seat, pool: Pool): Roll {
  let { rerolls } = pool;
  const good = goodFaces(pool);
  const dice = range(pool.dice).map(() => rollOne(play, seat, pool, good));
  dice.forEach((die, index) => {
    if (!die.success && rerolls-- > 0) dice[index] = { ...rollOne(play, seat, pool, good), was: die.face };
  });
  return { kind: pool.kind, dice };
}

const ROLL_OFF_WORTH: Partial<Record<Face, number>> = Object.fromEntries(
  ROLL_OFF_FACES.toReversed().map((face, rank) => [face, 10 ** rank]),
);

/** A3, A35: the seats, best first. Seats that tie roll again, for their places among the first `places` only. */
export function rollOff(play: Play, seats: Seat[], places: number, bonus: Seat | null = null): Seat[] {
  if (seats.length === 1 || places <= 0) return seats;
  const rolls = seats.map((seat) => ({ seat, faces: range(ROLL_OFF_DICE).map(() => play.referee.roll<Face>(DICE.attack)) }));
  const worths = rolls.map(({ seat, faces }) =>
    sum<Face>(seat === bonus ? [...faces, 'critical'] : faces, (face) => ROLL_OFF_WORTH[face] ?? 0),
  );
  const ranks: Seat[][] = [];
  for (let worth = Math.max(...worths); worth >= 0; worth = Math.max(...worths.filter((each) => each < worth))) {
    ranks.push(seats.filter((_, index) => worths[index] === worth));
  }
  const best = at(ranks, 0);
  play.referee.report({ type: 'rollOff', rolls, bonus, winner: best.length === 1 ? at(best, 0) : null });
  const order: Seat[] = [];
  for (const tied of ranks) order.push(...rollOff(play, tied, places - order.length, bonus));
  return order;
}
