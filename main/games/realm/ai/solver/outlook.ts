import { kept, SIGN, type Stand, singles } from './stand.ts';
import { promise, RECAST, STOPPED, worthOf, type Yield } from './yields.ts';

/** What a stand is likely to do in the rest of the combat round, whatever it faces. */
export interface Outlook extends Yield {
  /** The part of `deals` that no shield stops. */
  pierces: number;
  blocks: number;
  /** The largest attack that it can make at once, and what it could stop at once. */
  attack: number;
  defence: number;
  reserve: Yield;
}

/** What a token adds to its side, were the tokens of `up` on their second face. */
export function tokenWorth(stand: Stand, token: number, up = stand.up): number {
  const sign = stand.sign(token, up);
  if (sign === SIGN.shield) return STOPPED * stand.total(token, up);
  if (sign === SIGN.blank || stand.marks.passed) return 0;
  if (sign === SIGN.agility) return 0.6;
  if (sign === SIGN.double) return stand.stacked & token ? 0 : 0.9;
  if (sign !== SIGN.surge) return stand.total(token, up) + Math.max(0, stand.kit.attacks[sign]?.bonus ?? 0);
  const { bought } = promise(stand.cache);
  const others = stand.total(stand.showing(sign, up) & ~token, up);
  return worthOf(bought(others + stand.total(token, up))) - worthOf(bought(others));
}

/** What its side gains when the token is turned over. */
export const turning = (stand: Stand, token: number, up = stand.up): number =>
  tokenWorth(stand, token, up ^ token) - tokenWorth(stand, token, up);

/** It uses its agility, and then its doubles, each where that gains the most. */
export const outlook = kept((stand: Stand): Outlook => {
  const { kit, marks } = stand;
  let { loose, up, stacked } = stand;
  let hinders = marks.guard;
  for (let agile = stand.showing(SIGN.agility); agile && !marks.passed; agile = stand.showing(SIGN.agility, up) & loose) {
    loose ^= agile & -agile;
    let chosen = 0;
    for (let rest = loose, most = STOPPED * RECAST; rest; rest &= rest - 1) {
      const gain = turning(stand, rest & -rest, up);
      if (gain <= most) continue;
      most = gain;
      chosen = rest & -rest;
    }
    up ^= chosen;
    if (!chosen) hinders += RECAST;
  }
  const doubles = marks.passed ? 0 : stand.showing(SIGN.double, up) & loose & ~stacked;
  for (let left = doubles; left; left &= left - 1) {
    let chosen = 0;
    for (let rest = loose & ~stacked & ~doubles, most = 0; rest; rest &= rest - 1) {
      const gain = tokenWorth(stand, rest & -rest, up);
      if (gain <= most) continue;
      most = gain;
      chosen = rest & -rest;
    }
    stacked |= chosen;
  }

  const { bought, reserve } = promise(stand.cache);
  const powers = bought(stand.total(stand.showing(SIGN.surge, up) & loose, up, stacked));
  let { deals } = powers;
  let pierces = 0;
  let attack = 0;
  for (let sign = 0; sign < kit.attacks.length && !marks.passed; sign++) {
    const { bonus = 0, pierce = false } = kit.attacks[sign] ?? {};
    if (stand.showing(sign)) attack = Math.max(attack, 1, stand.total(stand.showing(sign)) + bonus);
    const tokens = stand.showing(sign, up) & loose;
    if (!tokens) continue;
    // Might counts for each attack, so each token makes its own.
    const damage = Math.max(1, stand.total(tokens, up, stacked) + bonus * (bonus > 0 ? singles(tokens).length : 1));
    deals += damage;
    if (pierce) pierces += damage;
  }
  const blocks = stand.total(stand.showing(SIGN.shield, up) & loose, up, stacked);
  const defence = marks.guard + stand.total(stand.showing(SIGN.shield));
  return { deals, hinders: hinders + powers.hinders, pierces, blocks, attack, defence, reserve };
});
