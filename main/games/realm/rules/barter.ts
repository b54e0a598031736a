import { copy } from '#main/engine/copy.ts';
import { must, toggle } from '#main/engine/list.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { Reason } from '#shared/games/realm/advice.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import { belongings } from './assets.ts';
import { cellOf } from './hero.ts';
import { review } from './piles.ts';
import { asks, DONE, heroAt, next, type Play, type Position, type RealmHandlers, tell } from './play.ts';
import { holderOf, takeQuest } from './rivalry.ts';
import { standing } from './sites.ts';
import type { Hero } from './state.ts';

const offerKey = (rival: Hero) => `offer:${rival.seat}`;

function parties(position: Position) {
  const offer = must(position.state.offer, 'offer');
  return { offer, from: heroAt(position, offer.from), to: heroAt(position, offer.to) };
}

/** Where the content has `rivalry`, a hero with actions left can send a carrier from any site. */
export const canReach = (position: Position, hero: Hero, rival: Hero): boolean =>
  rival.hex === hero.hex ||
  (position.world.content.rivalry !== undefined &&
    Boolean(position.state.turn?.actions) &&
    rival.hex !== null &&
    standing(position, cellOf(position, hero)) !== undefined);

/** The cards that the hero can put into an offer. A contested quest is not for sale. */
export function wares(position: Position, hero: Hero): CardId[] {
  const isFree = (quest: CardId) => position.state.heroes.every(({ contests }) => contests !== quest);
  return belongings(position, hero).concat(position.world.content.rivalry ? hero.quests.filter(isFree) : []);
}

export function cannotBarter(position: Position, hero: Hero, rival: Hero): Reason | undefined {
  if (hero.used.includes(offerKey(rival))) return 'alreadyOffered';
  return [hero, rival].every((each) => each.gold + wares(position, each).length === 0) ? 'nothingToBarter' : undefined;
}

/** R20 */
export function barter(play: Play, hero: Hero, rival: Hero): void {
  play.state.offer = { from: hero.seat, to: rival.seat, gold: 0, assets: [] };
  next(play, { step: 'offer' });
}

export const barterSteps = {
  offer: {
    ask(position) {
      const { offer, from, to } = parties(position);
      const actions: RealmAction[] = [from, to]
        .flatMap((hero) => wares(position, hero))
        .map((card) => ({ type: 'offerAsset', card }));
      for (let gold = 0 - to.gold; gold <= from.gold; gold++) if (gold !== offer.gold) actions.push({ type: 'offerGold', gold });
      if (offer.gold !== 0 || offer.assets.length > 0) actions.push({ type: 'accept' });
      return asks(from.seat, 'offer', [...actions, DONE]);
    },
    answer(play, step, action) {
      const { offer, from, to } = parties(play);
      if (action.type === 'done') play.state.offer = null;
      else if (action.type === 'accept') {
        from.used.push(offerKey(to));
        from.offeredIn = play.state.round;
        tell(play, from, { type: 'offered', offer: copy(offer) });
        next(play, { step: 'answer' });
      } else {
        if (action.type === 'offerGold') offer.gold = action.gold;
        if (action.type === 'offerAsset') toggle(offer.assets, action.card);
        next(play, step);
      }
    },
  },
  answer: {
    ask: (position) => asks(parties(position).to.seat, 'answer', [{ type: 'accept' }, DONE]),
    answer(play, _, action) {
      const { offer, from, to } = parties(play);
      play.state.offer = null;
      if (action.type !== 'accept') return tell(play, to, { type: 'declined', offer });
      from.gold -= offer.gold;
      to.gold += offer.gold;
      for (const card of offer.assets) {
        const holder = holderOf(play, card);
        if (holder) takeQuest(play, holder === from ? to : from, card);
        else for (const hero of [from, to]) toggle(hero.assets, card);
      }
      tell(play, to, { type: 'bartered', offer });
      review(play, to);
      review(play, from);
    },
  },
} satisfies Partial<RealmHandlers>;
