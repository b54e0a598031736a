import type { DungeonAdvice } from '#shared/games/dungeon/advice.ts';
import type { CardId, FoeId } from '#shared/games/dungeon/constants.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { cell, type Driver, type Turn } from './driver.ts';

const foeCell = ({ view }: Turn<Dungeon>, foe: FoeId) => cell(view.foes.find(({ id }) => id === foe)?.square);
const handCard = (card: CardId) => `[data-hand] [data-card-id="${card}"]`;

const expected = ({ targets }: DungeonAdvice['attacks'][number]) =>
  targets.reduce((sum, { chance, damage }) => sum + chance * damage, 0);

/** A click on a foe uses the at-will power with the most expected damage, unless another card is made ready. */
function usualCard({ content, advice }: Turn<Dungeon>, foe: FoeId): CardId | undefined {
  const atWill = (card: CardId) => content.powers.some(({ id, kind }) => id === card && kind === 'atWill');
  return advice.attacks.filter((each) => each.foe === foe && atWill(each.card)).sort((a, b) => expected(b) - expected(a))[0]
    ?.card;
}

async function play(turn: Turn<Dungeon>): Promise<void> {
  const { action, decision, view, click } = turn;
  const button = `[data-action="${Object.values(action).toSorted().join(' ')}"]`;
  switch (action.type) {
    case 'square':
      return click(cell(action.square));
    case 'attack':
      if (usualCard(turn, action.foe) !== action.card) await click(handCard(action.card));
      return click(foeCell(turn, action.foe));
    case 'foe':
      return click(foeCell(turn, action.foe));
    case 'hero':
      return click(button, cell(view.heroes[action.seat]?.square));
    case 'use':
      return click(decision.prompt.ask === 'hero' ? handCard(action.card) : button);
    case 'option':
      return click(`[data-option="${action.option}"]`);
    default:
      return click(button);
  }
}

export const dungeon: Driver<Dungeon> = {
  async answer(turn) {
    await play(turn);
    return undefined;
  },
};
