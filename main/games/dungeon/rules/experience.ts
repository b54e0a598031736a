import { at, best, must, remove, sum } from '#main/engine/list.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import { type CardId, EXPERIENCE_COST } from '#shared/games/dungeon/constants.ts';
import { asks, DONE, type DungeonHandlers, heroAt, leader, next, type Play, type Position } from './play.ts';
import { prevent } from './reactions.ts';
import { isStanding } from './space.ts';

const worthOf = ({ world }: Position, card: CardId): number => world.the(card, 'monster', 'villain').experience;
export const experienceOf = (position: Position): number => sum(position.state.experience, (card) => worthOf(position, card));

/** D20. Each way to pay in whole cards, none of which could be left out. */
function payments(position: Position): DungeonAction[] {
  const worths = position.state.experience.map((card) => worthOf(position, card)).sort((a, b) => b - a);
  const ways: DungeonAction[] = [];
  const extend = (values: number[], total: number, from: number) => {
    if (total >= EXPERIENCE_COST) return void ways.push({ type: 'pay', values });
    for (let index = from; index < worths.length; index++) {
      const worth = at(worths, index);
      if (index === from || worth !== worths[index - 1]) extend([...values, worth], total + worth, index + 1);
    }
  };
  extend([], 0, 0);
  return ways;
}

/** A villain's card leaves the game. */
function discardExperience({ world, state }: Play, card: CardId): void {
  remove(state.experience, card);
  if (world.card(card).type === 'monster') state.decks.monster.discards.push(card);
}

/** The party's lowest card goes. */
export function loseExperience(play: Play): void {
  const { experience } = play.state;
  if (experience.length === 0) return;
  const card = best(experience, (each) => -worthOf(play, each));
  discardExperience(play, card);
  play.referee.report({ type: 'forgotten', card });
}

function pay(play: Play, values: number[]): void {
  for (const value of values) {
    const card = play.state.experience.find((each) => worthOf(play, each) === value);
    discardExperience(play, must(card, 'such experience'));
  }
  play.referee.report({ type: 'paid', seat: leader(play), n: sum(values, (value) => value) });
}

export const experienceSteps: DungeonHandlers<'payCancel' | 'payLevel'> = {
  payCancel: {
    skip: (position) => experienceOf(position) < EXPERIENCE_COST,
    ask: (position, { seat, card }) => asks(leader(position), 'payCancel', [...payments(position), DONE], { card, hero: seat }),
    answer(play, _, action) {
      if (action.type !== 'pay') return;
      pay(play, action.values);
      prevent(play);
    },
  },

  /** D21. */
  payLevel: {
    skip(position, { seat }) {
      const hero = heroAt(position, seat);
      return hero.level > 1 || !isStanding(hero) || experienceOf(position) < EXPERIENCE_COST;
    },
    ask: (position, { seat }) => asks(leader(position), 'payLevel', [...payments(position), DONE], { hero: seat }),
    answer(play, { seat }, action) {
      if (action.type !== 'pay') return;
      pay(play, action.values);
      const hero = heroAt(play, seat);
      hero.level = 2;
      hero.hp += 2;
      play.referee.report({ type: 'levelled', seat });
      next(play, { step: 'pick', seat, ask: 'learn' });
    },
  },
};
