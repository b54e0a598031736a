import { percent } from '#renderer/hud/Odds.tsx';
import { i18next } from '#renderer/i18n.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { DungeonAdvice, Offer, Route } from '#shared/games/dungeon/advice.ts';
import type { CardId, FoeId } from '#shared/games/dungeon/constants.ts';
import type { Laid, Square } from '#shared/games/dungeon/squares.ts';
import { squarePoint } from '../board/places.ts';
import { cardName, say } from './names.ts';

/** Every prompt names some fifty squares, in the same few ways. */
const walks = new Map<string, string>();

export function walkText(tiles: readonly Laid[], from: Square, to: Square, explores = false, twice = false): string {
  const { x, z } = squarePoint(tiles, to).sub(squarePoint(tiles, from));
  const key = [i18next.language, x, z, explores, twice].join();
  const known = walks.get(key);
  if (known) return known;
  const ways = [
    z && say(z < 0 ? 'board.north' : 'board.south', { count: Math.abs(z) }),
    x && say(x < 0 ? 'board.west' : 'board.east', { count: Math.abs(x) }),
  ];
  const text = say(`board.${explores ? 'explore' : 'move'}${twice ? 'Twice' : ''}`, { ways: ways.filter(Boolean) });
  walks.set(key, text);
  return text;
}

export const routeText = (tiles: readonly Laid[], { square, path, explores, via }: Route): string =>
  walkText(tiles, path[0] ?? square, square, explores, via !== undefined);

export function attackText({ card, foe, targets }: Offer, target: CardId): string {
  const { chance = 0, damage = 0 } = targets.find((each) => each.foe === foe) ?? {};
  return say('board.attack', {
    foe: cardName(target),
    card: cardName(card),
    percent: percent(chance),
    damage,
    count: targets.length,
  });
}

/** Why a click on a foe would not attack it. */
export function unreachedText({ attacks }: DungeonAdvice, foe: FoeId, armed: CardId | null, attacksLeft: number): string {
  const cards = attacks.filter((offer) => offer.foe === foe).map(({ card }) => cardName(card));
  if (attacksLeft === 0) return say('board.noAttack');
  if (armed) return say('board.beyondArmed', { card: cardName(armed) });
  return cards.length > 0 ? say('board.onlyWith', { cards }) : say('board.beyond');
}

export const priceOf = (action: DungeonAction): number =>
  action.type === 'pay' ? action.values.reduce((sum, value) => sum + value) : 0;

/** The ways to pay experience, the cheapest first. */
export const paymentsIn = (actions: DungeonAction[]) =>
  actions.filter((action) => action.type === 'pay').toSorted((a, b) => priceOf(a) - priceOf(b));
