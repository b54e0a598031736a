import { draw } from '#main/engine/deck.ts';
import { remove } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import type { Ask, RealmAction } from '#shared/games/realm/actions.ts';
import type { CardId, DeckName } from '#shared/games/realm/constants.ts';
import { weighDamage } from './hero.ts';
import { asks, cardActions, heroAt, next, type Play, type Position, tell } from './play.ts';
import type { Hero } from './state.ts';

/** R6 */
export function drawFrom({ state, referee }: Play, deck: DeckName): CardId | undefined {
  return draw(state.decks[deck], referee, { type: 'reshuffled', deck });
}

/** R51, R52: a sequel or a prize leaves the game. */
export function toDiscards({ state, world }: Play, card: CardId): void {
  if (!world.loose.has(card)) state.decks[world.deckOf(card)].discards.push(card);
}

export function discard(play: Play, from: CardId[], card: CardId): void {
  remove(from, card);
  toDiscards(play, card);
}

/** Holds the hero to its limits after its cards have changed: R13, R19 and R39. */
export function review(play: Play, hero: Hero): void {
  hero.stowed = hero.stowed.filter((card) => hero.assets.includes(card));
  weighDamage(play, hero);
  next(play, { step: 'spareAsset', seat: hero.seat }, { step: 'forget', seat: hero.seat });
}

/** Discards a learned skill or an asset. */
export function giveUp(play: Play, hero: Hero, card: CardId): void {
  const isSkill = hero.skills.includes(card);
  discard(play, isSkill ? hero.skills : hero.assets, card);
  tell(play, hero, { type: isSkill ? 'forgot' : 'lostAsset', card });
  review(play, hero);
}

/** The handler of a step in which a hero gives up one of `candidates`, if there are any. */
export function giveUpOne(ask: Ask, candidates: (position: Position, hero: Hero) => CardId[]) {
  return {
    skip: (position: Position, { seat }: { seat: Seat }) => candidates(position, heroAt(position, seat)).length === 0,
    ask: (position: Position, { seat }: { seat: Seat }) =>
      asks(seat, ask, cardActions(candidates(position, heroAt(position, seat)))),
    answer(play: Play, { seat }: { seat: Seat }, action: RealmAction) {
      if (action.type === 'card') giveUp(play, heroAt(play, seat), action.card);
    },
  };
}
