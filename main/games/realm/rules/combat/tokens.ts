import { at, subsets, sum } from '#main/engine/list.ts';
import type { TokenSymbol } from '#shared/games/realm/constants.ts';
import { type Face, facesOf } from '#shared/games/realm/token.ts';
import { addLuck } from '#shared/luck.ts';
import type { Play } from '../play.ts';
import type { Fighter, Side, Token } from '../state.ts';
import { fighterOn, heroOn, tellBlow } from './sides.ts';

export const faceUp = ({ token, up }: Token): Face => facesOf(token)[up];
export const faceDown = ({ token, up }: Token): Face => facesOf(token)[up === 0 ? 1 : 0];

/** The unspent tokens that lie under no other (R36), and show `symbol` if one is named. */
export function loose({ tokens }: Fighter, symbol?: TokenSymbol): number[] {
  const found: number[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = at(tokens, index);
    if (token.spent || (symbol && faceUp(token).symbol !== symbol)) continue;
    if (!tokens.some(({ on }) => on === index)) found.push(index);
  }
  return found;
}

/** R36: what the token would count for with this face up. */
export function worth(fighter: Fighter, token: Token, { symbol, value }: Face = faceUp(token)): number {
  return value * (token.on === null ? 1 : 2) * (fighter.empowered.includes(symbol) ? 2 : 1);
}

export const total = (fighter: Fighter, tokens: readonly number[]): number =>
  sum(tokens, (index) => worth(fighter, at(fighter.tokens, index)));

/** R37: each set of surges that pays the cost with no token to spare. */
export function waysToPay(fighter: Fighter, cost: number): number[][] {
  return subsets(loose(fighter, 'surge')).filter((tokens) => {
    const surplus = total(fighter, tokens) - cost;
    return surplus >= 0 && tokens.every((index) => total(fighter, [index]) > surplus);
  });
}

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

/** `side` turns over, recasts or removes tokens of `pool`. A spent token that is recast returns to the pool. */
export function handle(play: Play, side: Side, type: 'flipped' | 'recast' | 'removed', pool: Side, tokens: number[]): void {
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
