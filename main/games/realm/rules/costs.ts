import { meaning, type Vocabulary } from '#main/engine/cards/vocabulary.ts';
import type { Cost } from '#shared/cards/effects.ts';
import type { Reason } from '#shared/games/realm/advice.ts';
import type { Boon } from '#shared/games/realm/constants.ts';
import { COSTS } from '#shared/games/realm/language.ts';
import { gainFlasks } from './callings.ts';
import { gain, hurt, stat, trophyCount } from './hero.ts';
import { actorOf, heroScope, next, type Play, type Position, type RealmCards } from './play.ts';
import type { Hero } from './state.ts';

type Costs = Vocabulary<RealmCards>['costs'];

const costOf = (
  has: (position: Position, hero: Hero) => number,
  pay: (play: Play, hero: Hero, n: number) => void,
): Costs['gold'] => ({
  has: (position, scope) => has(position, actorOf(position, scope)),
  pay: (play, n, scope) => pay(play, actorOf(play, scope), n),
});

const held = (kind: 'gold' | Boon) =>
  costOf(
    (_, hero) => hero[kind],
    (play, hero, n) => gain(play, hero, kind, -n),
  );

export const costs: Costs = {
  gold: held('gold'),
  lore: held('lore'),
  allies: held('allies'),
  flasks: costOf(
    (_, { flasks }) => flasks,
    (play, hero, n) => gainFlasks(play, hero, -n),
  ),
  exert: costOf(
    (_, { hand }) => hand.length,
    (play, { seat }, count) => next(play, { step: 'exert', seat, count }),
  ),
  trophy: costOf(
    (_, hero) => trophyCount(hero),
    (play, { seat }, count) => next(play, { step: 'loseTrophy', seat, count }),
  ),
  damage: costOf((position, hero) => stat(position, hero, 'health') - hero.damage - 1, hurt),
};

export function cannotPay(position: Position, hero: Hero, cost: Cost | undefined): Reason | undefined {
  if (!cost || meaning(costs, cost.pay).has(position, heroScope(hero, hero.id)) >= cost.n) return undefined;
  return COSTS.find((kind) => kind === cost.pay);
}

/** A cost that takes a choice becomes the next step, so call this after queueing what it pays for. */
export function pay(play: Play, hero: Hero, cost: Cost | undefined): void {
  if (cost) meaning(costs, cost.pay).pay(play, cost.n, heroScope(hero, hero.id));
}
