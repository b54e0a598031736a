import { must, sum } from '#main/engine/list.ts';
import type { Test as CardTest } from '#shared/cards/effects.ts';
import type { Test } from '#shared/games/realm/cards.ts';
import { ATTRIBUTES, type CardId } from '#shared/games/realm/constants.ts';
import { addLuck } from '#shared/luck.ts';
import { perk, stat } from './hero.ts';
import { drawFrom } from './piles.ts';
import { asks, DONE, heroAt, next, type Play, type Position, type RealmHandlers, tell } from './play.ts';
import type { Hero } from './state.ts';
import type { Step } from './steps.ts';

export const successesIn = ({ world }: Position, cards: readonly CardId[]): number =>
  sum(cards, (card) => Number(world.the('skill', card).success));

export const testOf = ({ using, modifier = 0 }: CardTest): Test => ({
  attribute: must(
    ATTRIBUTES.find((each) => each === using),
    'such attribute',
  ),
  modifier,
});

/** R22: how many cards the test draws. */
export function testSize(position: Position, hero: Hero, { attribute, modifier }: Test): number {
  return Math.max(0, stat(position, hero, attribute) + modifier + perk(position, hero, `test:${attribute}`));
}

function turnUp(play: Play, count: number): void {
  const test = must(play.state.test, 'test');
  const hero = heroAt(play, test.seat);
  const cards: CardId[] = [];
  while (cards.length < count) {
    const card = drawFrom(play, 'skill');
    if (!card) break;
    const success = play.world.the('skill', card).success;
    cards.push(card);
    test.drawn.push(card);
    test.successes += Number(success);
    addLuck(hero.luck.tests, success, play.world.successRate);
  }
  tell(play, hero, { type: 'tested', attribute: test.attribute, cards, successes: test.successes });
}

/** The hero may exert until it has `enough` successes. The step `then` must call `endTest`. */
export function beginTest(play: Play, hero: Hero, test: Test, enough: number, then: Step): void {
  play.state.test = { seat: hero.seat, attribute: test.attribute, drawn: [], successes: 0 };
  turnUp(play, testSize(play, hero, test));
  next(play, { step: 'test', enough }, then);
}

/** Discards the drawn cards, and returns the successes. */
export function endTest({ state }: Play): number {
  const { drawn, successes } = must(state.test, 'test');
  state.decks.skill.discards.push(...drawn);
  state.test = null;
  return successes;
}

export const testSteps = {
  test: {
    skip(position, { enough }) {
      const { seat, successes } = must(position.state.test, 'test');
      return successes >= enough || heroAt(position, seat).hand.length === 0;
    },
    ask({ state }) {
      const { seat, successes } = must(state.test, 'test');
      return asks(seat, 'test', [{ type: 'exert' }, DONE], { count: successes });
    },
    answer(play, step, action) {
      if (action.type === 'exert')
        next(play, { step: 'exert', seat: must(play.state.test, 'test').seat, count: 1 }, { step: 'testCard' }, step);
    },
  },
  testCard: { run: (play) => turnUp(play, 1) },
} satisfies Partial<RealmHandlers>;
