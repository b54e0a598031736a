import { range, sum } from '#main/engine/list.ts';
import type { Deed, Kit, Power } from './kit.ts';
import { kept, type StandCache } from './stand.ts';

/** A rough figure for what something does, in points of damage. */
export interface Yield {
  deals: number;
  /** What it takes off the foe's blows. */
  hinders: number;
}

/** What a point that is stopped is worth beside one that is dealt: there may be nothing to stop. */
export const STOPPED = 0.75;
/** What a recast takes off the foe's blows. */
export const RECAST = 0.45;
/** The share of its yield that a power has while it is kept for another combat round, or must be paid for. */
const KEPT = 0.7;
const COSTLY = 0.3;
/** More surges than this buy nothing more. */
const MOST_SURGES = 6;

const NOTHING: Yield = { deals: 0, hinders: 0 };
const dealing = (deals: number): Yield => ({ deals, hinders: 0 });
const hindering = (hinders: number): Yield => ({ deals: 0, hinders });
export const worthOf = ({ deals, hinders }: Yield): number => deals + STOPPED * hinders;
const better = (a: Yield, b: Yield) => (worthOf(b) > worthOf(a) ? b : a);
const plus = (a: Yield, b: Yield, share = 1): Yield => ({
  deals: a.deals + share * b.deals,
  hinders: a.hinders + share * b.hinders,
});

function yieldOf(deed: Deed, kit: Kit, surges: number): Yield {
  switch (deed.do) {
    case 'blow':
      return dealing(deed.n);
    case 'gamble':
      return dealing(deed.tries * deed.chance);
    case 'overpower':
      return dealing(0.8 * surges);
    case 'empower': {
      const gain = 0.4 * sum(kit.tokens.flat(), ({ symbol, value }) => (symbol === deed.symbol ? value : 0));
      return deed.symbol === 'shield' ? hindering(gain) : dealing(gain);
    }
    case 'reflect':
      return dealing(1.3);
    case 'restore':
    case 'flipOwn':
    case 'recastOwn':
      return dealing(0.75);
    case 'heal':
    case 'guard':
      return hindering(0.8 * deed.n);
    case 'suffer':
      return hindering(-deed.n);
    case 'flipFoe':
    case 'removeFoe':
      return hindering(1.1);
    case 'recastFoe':
    case 'flipAllFoe':
    case 'recastAllFoe':
    case 'removeAll':
      return hindering(RECAST);
    case 'again':
    case 'silence':
    case 'flee':
      return hindering(0.2);
  }
}

export const yieldsOf = (deeds: Deed[], kit: Kit, surges = 0): Yield =>
  deeds.reduce((total, deed) => plus(total, yieldOf(deed, kit, surges)), NOTHING);

export const takesAnyNumber = ({ deeds }: Power): boolean => deeds.some((deed) => deed.do === 'overpower');

/** What a side's unused powers promise. */
export const promise = kept(({ all: { kit }, marks }: StandCache) => {
  /** In this combat round, by the surges that it has. */
  let now = range(MOST_SURGES + 1).map(() => NOTHING);
  /** Of those that serve once a fight. */
  let reserve = NOTHING;
  for (const [index, power] of kit.powers.entries()) {
    if (marks.used & (1 << index)) continue;
    const { surges, onceAFight, deeds, price } = power;
    const gain = better(NOTHING, yieldsOf(deeds, kit, surges));
    const before = now;
    if (onceAFight) reserve = plus(reserve, gain, price > 0 ? KEPT * KEPT : KEPT);
    else if (marks.passed) continue;
    else if (surges === 0) now = before.map((each) => plus(each, gain, price > 0 ? COSTLY : 1));
    else {
      now = before.map((each, held) => {
        const paid = takesAnyNumber(power) ? held : surges;
        return held < surges
          ? each
          : better(each, plus(before[held - paid] ?? NOTHING, paid > surges ? yieldsOf(deeds, kit, paid) : gain));
      });
    }
  }
  const bought = (surges: number) => now[Math.min(surges, MOST_SURGES)] ?? NOTHING;
  return { bought, reserve };
});
