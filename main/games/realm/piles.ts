import type { Seat } from '../../../shared/game';
import type { Ask, RealmAction } from '../../../shared/games/realm/actions';
import type { CardId, DeckName } from '../../../shared/games/realm/words';
import { draw } from '../../engine/deck';
import { remove } from '../../engine/list';
import { weighDamage } from './hero';
import { asks, cardActions, heroAt, next, type Play, type Reading, tell } from './play';
import type { Hero } from './state';

/** R6 */
export function drawFrom({ state, table }: Play, deck: DeckName): CardId | undefined {
  return draw(state.decks[deck], table, { type: 'reshuffled', deck });
}

export function discard({ state, world }: Play, from: CardId[], card: CardId): void {
  remove(from, card);
  state.decks[world.deckOf(card)].discards.push(card);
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
export function giveUpOne(ask: Ask, candidates: (reading: Reading, hero: Hero) => CardId[]) {
  return {
    moot: (reading: Reading, { seat }: { seat: Seat }) => candidates(reading, heroAt(reading, seat)).length === 0,
    ask: (reading: Reading, { seat }: { seat: Seat }) => asks(seat, ask, cardActions(candidates(reading, heroAt(reading, seat)))),
    answer(play: Play, { seat }: { seat: Seat }, action: RealmAction) {
      if (action.type === 'card') giveUp(play, heroAt(play, seat), action.card);
    },
  };
}
