import { remember } from '#main/engine/remember.ts';
import { filterOf } from '#shared/cards/terms.ts';
import { effectsIn } from '#shared/cards/validate.ts';
import type { Effect } from '#shared/games/dungeon/language.ts';

/** What an action is for, whatever the position. */
interface Gist {
  squares: number;
  attacksAgain: boolean;
  guards: boolean;
  /** The HP that it gives back to its user, and to the heroes about it, who are taken to be two. */
  ownHealing: number;
  sharedHealing: number;
}

/** What a counted amount is taken to be. */
const USUAL_AMOUNT = 2;

function workOut(effects: readonly Effect[]): Gist {
  const gist: Gist = { squares: 0, attacksAgain: false, guards: false, ownHealing: 0, sharedHealing: 0 };
  for (const { effect, target = 'self', inside } of effectsIn(effects)) {
    if ((target !== 'self' && target !== 'heroes') || inside.some((outer) => outer.do === 'test')) continue;
    const n = 'n' in effect && typeof effect.n === 'number' ? effect.n : USUAL_AMOUNT;
    const toAll = inside.some((outer) => outer.do === 'each' && filterOf(outer.of).who === 'heroes');
    if (effect.do === 'shift') gist.squares += n;
    if (effect.do === 'again') gist.attacksAgain = true;
    if (effect.do === 'boost' && effect.stat === 'defence' && n > 0) gist.guards = true;
    if (effect.do === 'heal') gist[target === 'self' ? 'ownHealing' : 'sharedHealing'] += toAll ? 2 * n : n;
  }
  return gist;
}

const known = new WeakMap<readonly Effect[], Gist>();

export const gistOf = (effects: readonly Effect[]): Gist => known.get(effects) ?? remember(known, effects, workOut(effects));

/** In HP, of what a villain's end may bring one hero. An amount counts for each point. */
const SPOILS: Partial<Record<Effect['do'], number>> = {
  treasure: 1.5,
  surge: 5,
  recharge: 2,
  heal: 0.8,
  cure: 0.3,
  experience: 0.6,
  boost: 0.7,
  damage: -1,
  strike: -1,
  monster: -1.2,
};

/** What a party of this size gains by effects, whatever the position. */
export function spoilsOf(effects: readonly Effect[] | undefined, heroes: number): number {
  let total = 0;
  for (const { effect, target, inside } of effectsIn(effects)) {
    const n = 'n' in effect ? (typeof effect.n === 'number' ? effect.n : USUAL_AMOUNT) : 1;
    const toAll = inside.some((outer) => outer.do === 'each' && filterOf(outer.of).who === 'heroes');
    const onFoes = target === 'monsters' || target === 'foes' || target === 'fixtures';
    total += (SPOILS[effect.do] ?? 0) * n * (toAll ? heroes : 1) * (onFoes ? -1 : 1);
  }
  return total;
}
