// R51
import { must, remove } from '#main/engine/list.ts';
import type { CardId, Colour } from '#shared/games/realm/constants.ts';
import { type Play, type Position, tell } from './play.ts';
import type { Hero } from './state.ts';

export const colourOf = ({ world }: Position, sequel: CardId): Colour => must(world.sequels.get(sequel), 'such sequel');

/** A sequel is told once in a game, and only where its place is on the map. */
export const canForeshadow = ({ world, state }: Position, card: CardId): boolean =>
  world.sequels.has(card) && !state.foreshadowed.includes(card);

export function foreshadow(play: Play, hero: Hero, card: CardId): void {
  if (!canForeshadow(play, card)) return;
  play.state.foreshadowed.push(card);
  hero.sequels.push({ card, due: false });
  tell(play, hero, { type: 'foreshadowed', card, colour: colourOf(play, card) });
}

/** The hero's oldest sequel of a colour, as if it were shuffled with the deck's top card: it comes now, or next time. */
export function drawSequel(play: Play, hero: Hero, colour: Colour): CardId | undefined {
  const waiting = hero.sequels.find(({ card }) => colourOf(play, card) === colour);
  if (!waiting) return undefined;
  if (!waiting.due && play.referee.roll([false, true])) {
    waiting.due = true;
    return undefined;
  }
  remove(hero.sequels, waiting);
  return waiting.card;
}
