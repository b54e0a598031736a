import { effectSteps as stepsOf } from '#main/engine/cards/steps.ts';
import { at, must, remove } from '#main/engine/list.ts';
import { scopeOf } from '#shared/cards/play.ts';
import { HOUSE } from '#shared/game.ts';
import { mayWalkAway } from '#shared/games/realm/cards.ts';
import type { CardId, Colour } from '#shared/games/realm/constants.ts';
import { beginFight } from './combat/fight.ts';
import { cannotPay, pay } from './costs.ts';
import { cellOf } from './hero.ts';
import { discard, drawFrom } from './piles.ts';
import {
  asks,
  DONE,
  effectSteps,
  heroAt,
  heroScope,
  hexActions,
  legal,
  next,
  type Offering,
  type Play,
  type Position,
  type RealmHandlers,
  tell,
  triggered,
} from './play.ts';
import { layPurse } from './quests.ts';
import { drawSequel } from './sequels.ts';
import type { Hero } from './state.ts';
import type { Step } from './steps.ts';
import { beginTest, endTest } from './tests.ts';
import { keepTrophy } from './trophies.ts';

/** R17 */
export function adventure(play: Play, hero: Hero): void {
  const { hex, gem } = cellOf(play, hero);
  play.state.spentGems.push(hex);
  drawAdventure(play, hero, must(gem, 'gem'));
}

export function drawAdventure(play: Play, hero: Hero, colour: Colour): void {
  const card = drawSequel(play, hero, colour) ?? drawFrom(play, colour);
  if (!card) return;
  play.state.resolving.push(card);
  tell(play, hero, { type: 'adventured', colour, card });
  const facing = play.world.card(card).type === 'enemy' ? triggered(play, hero, 'facing') : [];
  next(play, ...omenSteps(play, card), ...facing, { step: 'adventureDrawn', seat: hero.seat, card });
}

/** R45 */
export function omenSteps({ world }: Position, card: CardId): Step[] {
  const drawn = world.card(card);
  return 'omens' in drawn ? stepsOf(scopeOf(HOUSE, card), drawn.omens) : [];
}

/** The hero meets an enemy or an event that is being resolved. */
export function meet(play: Play, hero: Hero, card: CardId): void {
  const met = play.world.card(card);
  if (met.type === 'enemy') beginFight(play, hero, met);
  else next(play, { step: 'event', seat: hero.seat, card });
}

/** R23 */
export function offerOptions(position: Position, hero: Hero, card: CardId, offer: Offering): void {
  const event = position.world.the('event', card);
  for (const [option, { if: condition, cost }] of event.options.entries()) {
    const isOpen = position.world.cards.holds(position, condition, heroScope(hero, card));
    offer({ type: 'option', option }, isOpen ? cannotPay(position, hero, cost) : 'condition');
  }
  if (mayWalkAway(event)) offer(DONE);
}

function endEvent(play: Play, { seat, card, option }: { seat: number; card: CardId; option: number }, success: boolean): void {
  const hero = heroAt(play, seat);
  const { test, reward, failure, discard: spent } = at(play.world.the('event', card).options, option);
  tell(play, hero, { type: 'eventEnded', card, option, success, ...(test && { tested: true }) });
  next(
    play,
    ...effectSteps(hero, card, success ? reward : failure),
    { step: 'finishCard', seat, card, trophy: success && !spent },
    ...(success ? triggered(play, hero, 'event') : []),
  );
}

export const adventureSteps = {
  adventureDrawn: {
    run(play, { seat, card }) {
      const [hero, { type }] = [heroAt(play, seat), play.world.card(card)];
      // The card's omens may have left the hero unable to meet it.
      if (hero.out || (hero.defeated && type === 'enemy')) return discard(play, play.state.resolving, card);
      if (type !== 'quest' && type !== 'kept') return meet(play, hero, card);
      remove(play.state.resolving, card);
      (type === 'quest' ? hero.quests : hero.kept).push(card);
      if (type === 'quest') layPurse(play, hero, card);
      tell(play, hero, { type: 'kept', card });
    },
  },
  event: {
    ask: (position, { seat, card }) =>
      asks(
        seat,
        'event',
        legal((offer) => offerOptions(position, heroAt(position, seat), card, offer)),
        { card },
      ),
    answer(play, { seat, card }, action) {
      const hero = heroAt(play, seat);
      if (action.type === 'option') {
        const { option } = action;
        tell(play, hero, { type: 'chose', card, option });
        next(play, { step: 'option', seat, card, option });
        pay(play, hero, at(play.world.the('event', card).options, option).cost);
      } else {
        tell(play, hero, { type: 'walkedAway' });
        next(play, { step: 'finishCard', seat, card, trophy: false });
      }
    },
  },
  option: {
    run(play, step) {
      const { test } = at(play.world.the('event', step.card).options, step.option);
      if (test) beginTest(play, heroAt(play, step.seat), test, 1, { ...step, step: 'optionTested' });
      else endEvent(play, step, true);
    },
  },
  optionTested: { run: (play, step) => endEvent(play, step, endTest(play) > 0) },
  finishCard: {
    run(play, { seat, card, trophy }) {
      const deck = play.world.deckOf(card);
      // A story card stays until every hero has faced it, and is never a trophy.
      if (deck === 'story' || deck === 'skill' || deck === 'asset') return;
      if (!trophy) return discard(play, play.state.resolving, card);
      remove(play.state.resolving, card);
      keepTrophy(play, heroAt(play, seat), deck, card, true);
    },
  },
  wakeGem: {
    skip: ({ state }) => state.spentGems.length === 0,
    ask: ({ state }, { seat }) => asks(seat, 'wakeGem', hexActions(state.spentGems)),
    answer({ state, referee }, _, action) {
      if (action.type !== 'hex') return;
      remove(state.spentGems, action.hex);
      referee.report({ type: 'gemsWoke', hexes: [action.hex] });
    },
  },
} satisfies Partial<RealmHandlers>;
