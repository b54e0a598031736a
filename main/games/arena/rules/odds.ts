import { z } from 'zod';
import { sum } from '#main/engine/list.ts';
import { choose, clamp } from '#main/engine/numbers.ts';
import { remember } from '#main/engine/remember.ts';
import { ATTACK_SYMBOLS, DEFENCE_SYMBOLS, type Face } from '#shared/games/arena/constants.ts';
import { attackPool, backfires, type Contest, defencePool, goodFaces, judge, type Pool, type Score, spellPool } from './dice.ts';

type Spread = (Score & { chance: number })[];

/** Every way that `dice` dice can fall, when `good` faces of each succeed and one of those is the critical. */
function fall(dice: number, good: number): Spread {
  const spread: Spread = [];
  for (let successes = 0; successes <= dice; successes++) {
    for (let criticals = 0; criticals <= successes; criticals++) {
      const ways = choose(dice, successes) * choose(successes, criticals);
      const outcomes = ways * (good - 1) ** (successes - criticals) * (6 - good) ** (dice - successes);
      if (outcomes > 0) spread.push({ criticals, successes, chance: outcomes / 6 ** dice });
    }
  }
  return spread;
}

export function spreadOf(pool: Pool): Spread {
  const good = goodFaces(pool);
  return fall(pool.dice, good).flatMap((first) =>
    fall(Math.min(pool.rerolls, pool.dice - first.successes), good).map((again) => ({
      criticals: first.criticals + again.criticals,
      successes: first.successes + again.successes,
      chance: first.chance * again.chance,
    })),
  );
}

/** `hit` includes `critical`. `tie` is the chance of a tie that misses. */
export interface Chances {
  hit: number;
  critical: number;
  tie: number;
}

function chancesOf(contest: Contest): Chances {
  const totals = { critical: 0, hit: 0, tie: 0, miss: 0 };
  for (const attack of spreadOf(attackPool(contest))) {
    for (const defence of spreadOf(defencePool(contest, attack))) {
      totals[judge(attack, defence, contest.defence.trapped)] += attack.chance * defence.chance;
    }
  }
  return { hit: totals.hit + totals.critical, critical: totals.critical, tie: totals.tie };
}

const known = new Map<number, Chances>();

/** `chancesOf`, remembered, for the small numbers of real play. */
export function knownChances(contest: Contest): Chances {
  const { attack, defence } = contest;
  const lead = clamp(attack.supporters - defence.supporters, -2, 2) + 2;
  let key = (((attack.dice * 32 + attack.rerolls) * 32 + defence.dice) * 5 + lead) * 4 + ATTACK_SYMBOLS.indexOf(attack.symbol);
  key = key * 8 + (attack.cleave ? 4 : 0) + (attack.ensnare ? 2 : 0) + (attack.criticalCleave ? 1 : 0);
  key = key * 8 + (defence.guard ? 4 : 0) + (defence.trapped ? 2 : 0) + (defence.symbol === 'block' ? 1 : 0);
  return known.get(key) ?? remember(known, key, chancesOf(contest));
}

export const castChance = (level: number, { symbol, n }: { symbol: Face; n: number }): number =>
  sum(fall(level, goodFaces(spellPool(level, symbol))), ({ successes, chance }) => (successes >= n ? chance : 0));

/** A33 */
export const backlashChance = (pool: Pool): number =>
  pool.kind === 'magic' ? sum(spreadOf(pool).filter(backfires), ({ chance }) => chance) : 0;

const few = z.int().min(0).max(30).default(0);
const flag = z.boolean().default(false);

const questionSchema = z.strictObject({
  attack: z.strictObject({
    dice: few,
    symbol: z.enum(ATTACK_SYMBOLS),
    supporters: few,
    cleave: flag,
    ensnare: flag,
    criticalCleave: flag,
    rerolls: z.int().min(0).max(5).default(0),
  }),
  defence: z.strictObject({ dice: few, symbol: z.enum(DEFENCE_SYMBOLS), supporters: few, guard: flag, trapped: flag }),
});

export function odds(question: unknown): { hit: number; tie: number } {
  const { hit, tie } = chancesOf(questionSchema.parse(question));
  return { hit, tie };
}
