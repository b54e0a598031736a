import type { DungeonAction } from '../../../shared/games/dungeon/actions';
import { type CardId, EXPERIENCE_COST } from '../../../shared/games/dungeon/words';
import { at, must, remove, sum } from '../../engine/list';
import { asks, DONE, type DungeonHandlers, heroAt, leader, next, type Play, type Reading } from './play';
import { prevent } from './reactions';
import { isStanding } from './space';

export const worthOf = ({ world }: Reading, card: CardId): number => world.the(card, 'monster', 'villain').experience;
export const experienceOf = (reading: Reading): number => sum(reading.state.experience, (card) => worthOf(reading, card));

/** D20. Each way to pay in whole cards, none of which could be left out. */
function payments(reading: Reading): DungeonAction[] {
  const worths = reading.state.experience.map((card) => worthOf(reading, card)).sort((a, b) => b - a);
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
export function discardExperience({ world, state }: Play, card: CardId): void {
  remove(state.experience, card);
  if (world.card(card).type === 'monster') state.decks.monster.discards.push(card);
}

function pay(play: Play, values: number[]): void {
  for (const value of values) {
    const card = play.state.experience.find((each) => worthOf(play, each) === value);
    discardExperience(play, must(card, 'such experience'));
  }
  play.table.report({ type: 'paid', seat: leader(play), n: sum(values, (value) => value) });
}

export const experienceSteps: DungeonHandlers<'payCancel' | 'payLevel'> = {
  payCancel: {
    moot: (reading) => experienceOf(reading) < EXPERIENCE_COST,
    ask: (reading, { seat, card }) => asks(leader(reading), 'payCancel', [...payments(reading), DONE], { card, hero: seat }),
    answer(play, _, action) {
      if (action.type !== 'pay') return;
      pay(play, action.values);
      prevent(play);
    },
  },

  /** D21. */
  payLevel: {
    moot(reading, { seat }) {
      const hero = heroAt(reading, seat);
      return hero.level > 1 || !isStanding(hero) || experienceOf(reading) < EXPERIENCE_COST;
    },
    ask: (reading, { seat }) => asks(leader(reading), 'payLevel', [...payments(reading), DONE], { hero: seat }),
    answer(play, { seat }, action) {
      if (action.type !== 'pay') return;
      pay(play, action.values);
      const hero = heroAt(play, seat);
      hero.level = 2;
      hero.hp += 2;
      play.table.report({ type: 'levelled', seat });
      next(play, { step: 'pick', seat, ask: 'learn' });
    },
  },
};
