import type { Vector3 } from 'three';
import { optionButton } from '#renderer/play/cards/Options.tsx';
import type { Asked, Hinted } from '#renderer/play/hinted.ts';
import { same } from '#shared/game.ts';
import type { Ask, DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { DungeonAdvice } from '#shared/games/dungeon/advice.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { type Square, tileOf } from '#shared/games/dungeon/squares.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { pointBeyond } from '../board/beyond.ts';
import { doorPoint, edgePoint, foePoint, squarePoint } from '../board/places.ts';
import { nameAt } from '../log/lines.ts';
import { actionKey } from '../panels/actionKey.ts';
import { libraryOf } from '../state.ts';
import { attackText, priceOf, walkText } from '../text/moves.ts';
import { cardName, say } from '../text/names.ts';

/** Where a move has got to. */
interface Moment {
  ask: Ask;
  /** The card that the prompt is about. */
  card?: CardId;
  square: Square | null;
  explores: boolean;
}

const exploresFrom = ({ routes, doubleMoves }: DungeonAdvice, from: Square): boolean =>
  [...routes, ...doubleMoves].some(({ square, explores }) => explores && square === from);

/** The prompt at which a later action of a move is made, as told by the action before it. */
function askAfter(before: DungeonAction, { type }: DungeonAction, shopping: boolean): Ask {
  if (type === 'hero') return before.type === 'card' ? 'owner' : 'ally';
  if (type === 'card' && before.type === 'pay') return 'learn';
  if (type === 'card' && before.type === 'use') return 'recharge';
  return shopping ? 'shop' : 'hero';
}

function wordsOf(asked: Asked<Dungeon>, action: DungeonAction, { ask, card, square, explores }: Moment): string {
  const { view, advice, decision } = asked;
  const { hero } = decision.prompt;
  const tell = (key: string, more = {}) =>
    say(`hint.${key}`, { card: card && cardName(card), hero: hero !== undefined && nameAt(asked, hero), ...more });
  const target = 'foe' in action ? (view.foes.find(({ id }) => id === action.foe)?.card ?? '') : '';
  switch (action.type) {
    case 'square': {
      if (ask === 'drop') return tell('dropAt');
      if (ask === 'land' || square === null) return tell('land');
      return walkText(view.tiles, square, action.square, exploresFrom(advice, action.square));
    }
    case 'attack': {
      const offer = advice.attacks.find((each) => each.card === action.card && each.foe === action.foe);
      if (offer && offer.from === undefined && square === view.heroes[decision.seat]?.square) return attackText(offer, target);
      return tell('attack', { foe: cardName(target), card: cardName(action.card) });
    }
    case 'foe':
      return tell('smite', { foe: cardName(target) });
    case 'hero':
      return tell(ask, { hero: nameAt(asked, action.seat) });
    case 'side':
      return tell(`side.${action.side}`);
    case 'pay':
      return tell(ask, { count: priceOf(action), values: action.values.map(String) });
    case 'card':
      return tell(ask === 'hero' ? 'card.other' : `card.${ask}`, { card: cardName(action.card) });
    case 'use':
      return tell(`use.${ask}`, { card: cardName(action.card) });
    case 'done':
      return tell(`done.${ask === 'hero' && explores ? 'explore' : ask}`);
    default:
      return tell(action.type, 'card' in action ? { card: cardName(action.card) } : {});
  }
}

function placesOf({ content, view, advice }: Asked<Dungeon>, action: DungeonAction, { square }: Moment): Vector3[] {
  const { tiles } = view;
  const at = (squares: (Square | null | undefined)[]) =>
    squares.flatMap((each) => (typeof each === 'number' ? squarePoint(tiles, each) : []));
  switch (action.type) {
    case 'square': {
      const path = advice.routes.find((each) => each.square === action.square)?.path ?? [];
      return at(path[0] === square ? path : [action.square]);
    }
    case 'attack':
    case 'foe': {
      const foes = view.foes.filter(({ id }) => id === action.foe);
      return [...at([square]), ...foes.map((foe) => foePoint(libraryOf(content), tiles, foe))];
    }
    case 'hero':
      return at([view.heroes[action.seat]?.square]);
    case 'open':
    case 'unlock':
      return [doorPoint(tiles, action.tile)];
    case 'side': {
      const laid = tiles[tileOf(square ?? 0)];
      return laid ? [edgePoint(laid, action.side, 0.8)] : [];
    }
    default:
      return [];
  }
}

function thingOf(action: DungeonAction): string {
  if (action.type === 'option') return optionButton(action);
  const button = `[data-action="${actionKey(action)}"]`;
  if (action.type !== 'attack' && action.type !== 'use') return button;
  return `[data-hand] [data-card-id="${action.card}"], ${button}`;
}

/** A move in words, a sentence for each of its actions, and on the things that it is made with. */
export function describeMove(asked: Asked<Dungeon>, move: DungeonAction[]): Hinted & { words: string } {
  const { view, advice, decision } = asked;
  const { ask, card } = decision.prompt;
  const now: Moment = { ask, card, square: view.heroes[decision.seat]?.square ?? null, explores: advice.explores };
  const [sentences, places]: [string[], Vector3[]] = [[], []];
  for (const [index, action] of move.entries()) {
    const before = move[index - 1];
    if (before) now.ask = askAfter(before, action, view.phase === 'shop');
    sentences.push(wordsOf(asked, action, now));
    places.push(...placesOf(asked, action, now));
    if ('card' in action) now.card = action.card;
    if (action.type !== 'square') continue;
    now.square = action.square;
    now.explores = exploresFrom(advice, action.square);
  }
  // Where one click beyond an edge makes the whole move, the trail ends there.
  const edge = move.length > 1 && advice.explorations.find((each) => same(each.move, move));
  if (edge) places.push(pointBeyond(view.tiles, edge.square, edge.side));
  // A button that a later action needs would, if pressed now, do something else.
  const things = move.filter(({ type }, index) => index === 0 || type === 'attack' || type === 'use').map(thingOf);
  return { words: sentences.join(' '), places, things: things.join(', ') };
}
