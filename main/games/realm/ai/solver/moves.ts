import { at } from '#main/engine/list.ts';
import { bitsOf } from '#main/engine/mask.ts';
import { attackDamage } from '../../rules/combat/formulas.ts';
import { SYMBOL } from '../../rules/combat/pool.ts';
import { allBefore, before, type Instruction, type Pending } from './node.ts';
import { flipGain, tokenWorth } from './potential.ts';
import { memoized, type SideState } from './state.ts';
import { takesAnySurges } from './worth.ts';

/** A combat action: the side's state once it is paid for, and what then happens. */
export interface Move {
  state: SideState;
  pending: Pending;
  price: number;
}

export const NEXT_ACTION = before(undefined, { op: 'nextAction' });

const RECAST_FOE: Instruction = { op: 'changeChosen', ask: 'recastFoe' };

export const move = (state: SideState, then?: Instruction): Move => ({
  state,
  pending: then ? before(NEXT_ACTION, then) : NEXT_ACTION,
  price: 0,
});

/** R33 */
export function attacking(state: SideState, tokens: number): Move {
  const { bonus, pierce } = at(state.combatant.attacks, state.symbol(tokens & -tokens));
  return move(state.spend(tokens), { op: 'damage', n: attackDamage(state.total(tokens), bonus), pierce, attack: true });
}

/** R37 */
export function invoking(state: SideState, index: number, paid: number): Move {
  const { operations = [], price = 0 } = state.combatant.abilities[index] ?? {};
  const after = state.spend(paid).with('used', state.status.used | (1 << index));
  return { state: after, pending: allBefore(NEXT_ACTION, operations, after.spent & ~state.spent, state.total(paid)), price };
}

export const passing = (state: SideState): Move => move(state.with('passed', true));

/** The actions that are searched, the likeliest first. It attacks with one token or with all, and turns none over to a blank. */
export const movesOf = memoized((state: SideState): Move[] => {
  const { abilities, attacks } = state.combatant;
  const found: { each: Move; gain: number }[] = [];
  const add = (each: Move, gain: number) => found.push({ each, gain });
  for (let symbol = 0; symbol < attacks.length; symbol++) {
    const tokens = state.showing(symbol);
    if (tokens) add(attacking(state, tokens), 0.3);
    if (tokens & (tokens - 1)) for (const token of bitsOf(tokens)) add(attacking(state, token), 0.1);
  }
  for (const agility of bitsOf(state.showing(SYMBOL.agility))) {
    const after = state.spend(agility);
    add(move(after, RECAST_FOE), 0.4);
    for (const token of bitsOf(after.loose & ~after.showing(SYMBOL.blank, ~after.up)))
      add(move(after.flip(token)), flipGain(after, token));
  }
  for (const onto of bitsOf(state.freeDoubles))
    for (const token of bitsOf(state.doublable)) add(move(state.double(token, onto)), tokenWorth(state, token) / 2);
  for (let index = 0; index < abilities.length; index++) {
    if (state.status.used & (1 << index)) continue;
    const ability = at(abilities, index);
    const ways = state.waysToPay(ability.surges);
    const surges = state.showing(SYMBOL.surge);
    if (ways.length > 0 && takesAnySurges(ability) && !ways.includes(surges)) ways.push(surges);
    for (const paid of ways) add(invoking(state, index, paid), ability.onceAFight || ability.price > 0 ? 0.05 : 0.45);
  }
  add(passing(state), 0);
  return found.sort((a, b) => b.gain - a.gain).map(({ each }) => each);
});
