import { at } from '#main/engine/list.ts';
import { blow, type Deed } from './kit.ts';
import { tokenWorth, turning } from './outlook.ts';
import { kept, SIGN, type Stand, singles } from './stand.ts';
import { takesAnyNumber } from './yields.ts';

/** A step of the fight that is no ability's. `swap` hands what follows to the other side. */
export type Chore = { do: 'nextAction' | 'initiative' | 'swap' } | { do: 'toss' | 'tossFoe'; tokens: number };

/** What is still to happen before the next combat action. `paid` and `surges` are what its ability cost. */
export interface Task {
  deed: Deed | Chore;
  paid: number;
  surges: number;
  rest: Task | undefined;
}

/** A moment of a combat round, as the side that is doing something sees it. With no task, that side takes an action. */
export interface FightNode {
  own: Stand;
  foe: Stand;
  health: number;
  foeHealth: number;
  task: Task | undefined;
}

/** A combat action: the stand once it is paid for, and what then happens. */
export interface Ploy {
  stand: Stand;
  task: Task;
  price: number;
}

export const tasks = (deeds: readonly (Deed | Chore)[], rest: Task, paid = 0, surges = 0): Task =>
  deeds.reduceRight((after: Task, deed) => ({ deed, paid, surges, rest: after }), rest);

export const only = (deed: Chore): Task => ({ deed, paid: 0, surges: 0, rest: undefined });

const NEXT_ACTION = only({ do: 'nextAction' });

const RECAST_FOE = tasks([{ do: 'recastFoe' }], NEXT_ACTION);

export const ploy = (stand: Stand, deed?: Deed | Chore): Ploy => ({
  stand,
  task: deed ? { deed, paid: 0, surges: 0, rest: NEXT_ACTION } : NEXT_ACTION,
  price: 0,
});

/** R33 */
export function attacking(stand: Stand, tokens: number): Ploy {
  const { bonus, pierce } = at(stand.kit.attacks, stand.sign(tokens & -tokens));
  return ploy(stand.spend(tokens), blow(Math.max(1, stand.total(tokens) + bonus), true, pierce));
}

/** R37 */
export function invoking(stand: Stand, index: number, paid: number): Ploy {
  const { deeds = [], price = 0 } = stand.kit.powers[index] ?? {};
  const after = stand.spend(paid).mark('used', stand.marks.used | (1 << index));
  return { stand: after, task: tasks(deeds, NEXT_ACTION, after.spent & ~stand.spent, stand.total(paid)), price };
}

export const passing = (stand: Stand): Ploy => ploy(stand.mark('passed', true));

/** A stand's actions, the likeliest first. It attacks with one token or with all, and turns none over to a blank. */
export const ploys = kept((stand: Stand): Ploy[] => {
  const { kit, loose, stacked, marks } = stand;
  const found: Ploy[] = [];
  const gains: number[] = [];
  const add = (each: Ploy, gain: number) => {
    let place = found.length;
    for (; place > 0 && (gains[place - 1] ?? 0) < gain; place--) {
      found[place] = at(found, place - 1);
      gains[place] = gains[place - 1] ?? 0;
    }
    found[place] = each;
    gains[place] = gain;
  };
  for (let sign = 0; sign < kit.attacks.length; sign++) {
    const tokens = stand.showing(sign);
    if (tokens) add(attacking(stand, tokens), 0.3);
    if (tokens & (tokens - 1)) for (const token of singles(tokens)) add(attacking(stand, token), 0.1);
  }
  for (const agility of singles(stand.showing(SIGN.agility))) {
    const after = stand.spend(agility);
    add({ stand: after, task: RECAST_FOE, price: 0 }, 0.4);
    for (const token of singles(after.loose & ~after.showing(SIGN.blank, ~after.up)))
      add(ploy(after.turn(token)), turning(after, token));
  }
  const doubles = stand.showing(SIGN.double) & ~stacked;
  for (const onto of singles(doubles)) {
    for (const token of singles(loose & ~stacked & ~doubles)) add(ploy(stand.double(token, onto)), tokenWorth(stand, token) / 2);
  }
  for (let index = 0; index < kit.powers.length; index++) {
    if (marks.used & (1 << index)) continue;
    const power = at(kit.powers, index);
    const ways = stand.waysToPay(power.surges);
    const surges = stand.showing(SIGN.surge);
    if (ways.length > 0 && takesAnyNumber(power) && !ways.includes(surges)) ways.push(surges);
    for (const paid of ways) add(invoking(stand, index, paid), power.onceAFight || power.price > 0 ? 0.05 : 0.45);
  }
  add(passing(stand), 0);
  return found;
});
