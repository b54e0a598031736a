import type { Test } from '../../../shared/games/realm/cards';
import type { CardId } from '../../../shared/games/realm/words';
import { addLuck } from '../../../shared/luck';
import { must, sum } from '../../engine/list';
import { perk, stat } from './hero';
import { drawFrom } from './piles';
import { asks, DONE, heroAt, next, type Play, type Reading, type RealmHandlers, tell } from './play';
import type { Hero } from './state';
import type { Step } from './steps';

export const successesIn = ({ world }: Reading, cards: readonly CardId[]): number =>
  sum(cards, (card) => Number(world.the('skill', card).success));

/** R22: how many cards the test draws. */
export function testSize(reading: Reading, hero: Hero, { attribute, modifier }: Test): number {
  return Math.max(0, stat(reading, hero, attribute) + modifier + perk(reading, hero, `test:${attribute}`));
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
    moot(reading, { enough }) {
      const { seat, successes } = must(reading.state.test, 'test');
      return successes >= enough || heroAt(reading, seat).hand.length === 0;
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
