import { at } from '#main/engine/list.ts';
import { indexesOf } from '#main/engine/mask.ts';
import type { TokenChange } from '#shared/games/realm/combat-primitives.ts';
import { type Face, facesOf } from '#shared/games/realm/token.ts';
import { addLuck } from '#shared/luck.ts';
import type { Play, Position } from '../play.ts';
import type { Fighter, Side, Token } from '../state.ts';
import { Pool, SYMBOL, TokenSet } from './pool.ts';
import { fighterOn, heroOn, tellBlow } from './sides.ts';

export const faceUp = ({ token, up }: Token): Face => facesOf(token)[up];

export function poolOn(position: Position, side: Side): Pool {
  const fighter = fighterOn(position, side);
  let set = TokenSet.EMPTY;
  let [unspent, up, onTop, beneath, empowered] = [0, 0, 0, 0, 0];
  for (const token of fighter.tokens) {
    const bit = set.all + 1;
    set = set.with(token.token);
    if (!token.spent) unspent |= bit;
    if (token.up) up |= bit;
    if (token.on === null) continue;
    onTop |= bit;
    beneath |= 1 << token.on;
  }
  for (const symbol of fighter.empowered) empowered |= 1 << SYMBOL[symbol];
  return new Pool(set, unspent & ~beneath, up, onTop | beneath, empowered);
}

/** Sets of tokens, which a pool lists from the largest down, as actions name them and in the order in which they are offered. */
export const asChoices = (masks: number[]): number[][] => masks.map(indexesOf).reverse();

/** A token on a double is spent together with it. */
export function spend({ tokens }: Fighter, spent: readonly number[]): void {
  for (const index of spent) {
    const token = at(tokens, index);
    token.spent = true;
    if (token.on !== null) at(tokens, token.on).spent = true;
    token.on = null;
  }
}

/** R31 */
export function toss(play: Play, pool: Side, token: Token): void {
  const hero = heroOn(play, pool);
  token.up = play.referee.roll([0, 1] as const);
  if (hero) addLuck(hero.luck.tokens, token.up === 0, 1 / 2);
}

/** `side` changes tokens of `pool`. */
export function changeTokens(play: Play, side: Side, type: TokenChange, pool: Side, tokens: number[]): void {
  if (tokens.length === 0) return;
  const fighter = fighterOn(play, pool);
  if (type === 'removed') spend(fighter, tokens);
  for (const index of tokens) {
    const token = at(fighter.tokens, index);
    if (type === 'flipped') token.up = token.up === 0 ? 1 : 0;
    if (type === 'recast') {
      token.spent = false;
      toss(play, pool, token);
    }
  }
  tellBlow(play, side, { type, pool, tokens });
}
