import { must } from '#main/engine/list.ts';
import type { Cell } from '#shared/games/realm/board.ts';
import type { Asset } from '#shared/games/realm/cards.ts';
import { type CardId, isPersonal } from '#shared/games/realm/constants.ts';
import { gain, perk } from './hero.ts';
import { discard, drawFrom, giveUp, giveUpOne, review } from './piles.ts';
import { effectSteps, next, type Play, type Position, type RealmHandlers, tell, triggered } from './play.ts';
import type { Hero } from './state.ts';

export function gainAsset(play: Play, hero: Hero, card: CardId): void {
  hero.assets.push(card);
  tell(play, hero, { type: 'gainedAsset', card });
  review(play, hero);
}

/** R52: from wherever it is. */
export function gainPrize(play: Play, hero: Hero, card: CardId): void {
  const holder = play.state.heroes.find(({ assets }) => assets.includes(card));
  if (holder === hero) return;
  if (holder) giveUp(play, holder, card);
  gainAsset(play, hero, card);
}

/** R52: the assets that the hero can sell, barter or lose. */
export const belongings = ({ world }: Position, hero: Hero): CardId[] =>
  hero.assets.filter((card) => !isPersonal(world.the('asset', card).kind));

export function findAsset(play: Play, hero: Hero): void {
  const card = drawFrom(play, 'asset');
  if (card) gainAsset(play, hero, card);
}

/** R13: the assets of the first kind of which the hero holds more than one. */
export function rivalAssets({ world }: Position, hero: Hero): CardId[] {
  const kinds = hero.assets.map((card) => world.the('asset', card).kind);
  const twice = kinds.find((kind, index) => kinds.indexOf(kind) < index);
  return twice ? hero.assets.filter((_, index) => kinds[index] === twice) : [];
}

export const tradesAt = ({ site, region }: Cell, { at }: NonNullable<Asset['trade']>): boolean =>
  typeof at === 'string' ? site?.kind === at : site?.id === at.place || region === at.place;

/** R14 */
export function trade(play: Play, hero: Hero, card: CardId): void {
  const { gold, effects } = must(play.world.the('asset', card).trade, 'trade value');
  const value = gold + perk(play, hero, 'trade');
  discard(play, hero.assets, card);
  tell(play, hero, { type: 'traded', card });
  gain(play, hero, 'gold', value);
  next(play, ...effectSteps(hero, card, effects), ...triggered(play, hero, 'traded'));
  review(play, hero);
}

export const assetSteps = {
  spareAsset: giveUpOne('spareAsset', rivalAssets),
  loseAsset: giveUpOne('loseAsset', belongings),
} satisfies Partial<RealmHandlers>;
