import { must } from '#main/engine/list.ts';
import { type CardId, COLOURS, type Colour } from '#shared/games/realm/constants.ts';
import { trophyCount } from './hero.ts';
import { drawFrom, toDiscards } from './piles.ts';
import { asks, heroAt, next, type Play, type Position, type RealmHandlers, tell, triggered } from './play.ts';
import type { Hero } from './state.ts';

export function keepTrophy(play: Play, hero: Hero, colour: Colour, card: CardId, seen: boolean): void {
  hero.trophies[colour].push({ card, seen });
  tell(play, hero, { type: 'gainedTrophy', colour });
  next(play, ...triggered(play, hero, 'trophy'));
}

/** R26 */
export function gainTrophy(play: Play, hero: Hero, colour: Colour): void {
  const card = drawFrom(play, colour);
  if (card) keepTrophy(play, hero, colour, card, false);
}

export function discardTrophy(play: Play, hero: Hero, colour: Colour): void {
  const { card, seen } = must(hero.trophies[colour].pop(), 'trophy of that colour');
  if (!seen) play.referee.reveal();
  toDiscards(play, card);
}

const drawable = ({ state: { decks } }: Position) =>
  COLOURS.filter((colour) => decks[colour].cards.length + decks[colour].discards.length > 0);
const colourActions = (colours: Colour[]) => colours.map((colour) => ({ type: 'colour', colour }) as const);

export const trophySteps = {
  gainTrophy: {
    skip: (position) => drawable(position).length === 0,
    ask: (position, { seat }) => asks(seat, 'gainTrophy', colourActions(drawable(position))),
    answer(play, { seat }, action) {
      if (action.type === 'colour') gainTrophy(play, heroAt(play, seat), action.colour);
    },
  },
  loseTrophy: {
    skip: (position, { seat, count }) => count === 0 || trophyCount(heroAt(position, seat)) === 0,
    ask(position, { seat, count }) {
      const held = COLOURS.filter((colour) => heroAt(position, seat).trophies[colour].length > 0);
      return asks(seat, 'loseTrophy', colourActions(held), { count });
    },
    answer(play, step, action) {
      if (action.type !== 'colour') return;
      const hero = heroAt(play, step.seat);
      discardTrophy(play, hero, action.colour);
      tell(play, hero, { type: 'lostTrophy', colour: action.colour });
      next(play, { ...step, count: step.count - 1 });
    },
  },
} satisfies Partial<RealmHandlers>;
