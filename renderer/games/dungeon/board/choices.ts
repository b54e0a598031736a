import type { Cell } from '#renderer/play/board/grid.ts';
import { sharedMemo } from '#renderer/play/lookUp.ts';
import type { Shown } from '#renderer/play/playback.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { DungeonAdvice, Offer, Route } from '#shared/games/dungeon/advice.ts';
import { isAtWill } from '#shared/games/dungeon/cards.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import type { Side, Square } from '#shared/games/dungeon/squares.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import type { DungeonView } from '#shared/games/dungeon/view.ts';
import { act, dungeonNow, libraryOf, usePrompt, useSelection } from '../state.ts';
import { cellBeyond } from './beyond.ts';

/** What choosing a cell does: walk there, pick or attack the figure on it, or explore into it. */
export interface Choice {
  cell: Cell;
  /** The cell itself or, for one beyond an edge, the square on that edge. */
  square: Square;
  move: DungeonAction[];
  /** The walk with which the move begins. */
  route?: Route;
  offer?: Offer;
  /** The edge that it explores. */
  side?: Side;
}

const stepTo = (square: Square): DungeonAction => ({ type: 'square', square });
const nearestFirst = (routes: Route[]) => routes.toSorted((a, b) => a.path.length - b.path.length);

function attackChoice({ routes }: DungeonAdvice, square: Square, offer: Offer): Choice {
  const { card, foe, from } = offer;
  const attack: DungeonAction = { type: 'attack', card, foe };
  const route = routes.find((each) => each.square === from);
  return { cell: square, square, offer, route, move: route ? [stepTo(route.square), attack] : [attack] };
}

function walkChoice(route: Route): Choice {
  const { square, via } = route;
  return { cell: square, square, route, move: via === undefined ? [stepTo(square)] : [stepTo(via), stepTo(square)] };
}

/** Where two tiles border one cell, it takes the nearer edge. */
function edgeChoices({ tiles }: DungeonView, { explorations, routes, doubleMoves }: DungeonAdvice): Choice[] {
  const ways = new Map([...routes, ...doubleMoves].map((route) => [route.square, route]));
  return explorations
    .map(({ square, side, move }) => ({ cell: cellBeyond(tiles, square, side), square, side, move, route: ways.get(square) }))
    .sort((a, b) => (a.route?.path.length ?? 0) - (b.route?.path.length ?? 0))
    .filter(({ cell }, index, all) => all.findIndex((other) => other.cell === cell) === index);
}

type Scene = Pick<Shown<Dungeon>, 'content' | 'view' | 'decision' | 'advice'>;

/** A foe is offered with the card that is armed or, with none, the best at-will power. */
export function choicesOf({ content, view, decision, advice }: Scene, armed: CardId | null): Choice[] {
  if (!decision || !advice) return [];
  const offers = advice.attacks.filter(({ card }) => (armed ? card === armed : isAtWill(libraryOf(content).card(card))));
  const pick = (square: Square, action: DungeonAction): Choice => ({ cell: square, square, move: [action] });
  const foes = view.foes.flatMap(({ id, square }): Choice[] => {
    const offer = offers.find(({ foe }) => foe === id);
    if (offer) return [attackChoice(advice, square, offer)];
    return decision.actions.filter((action) => action.type === 'foe' && action.foe === id).map((action) => pick(square, action));
  });
  const heroes = decision.actions.flatMap((action) => {
    const square = action.type === 'hero' ? view.heroes[action.seat]?.square : null;
    return typeof square === 'number' ? pick(square, action) : [];
  });
  return [
    ...foes.toSorted((a, b) => (a.route?.path.length ?? 0) - (b.route?.path.length ?? 0)),
    ...heroes,
    ...[...nearestFirst(advice.routes), ...nearestFirst(advice.doubleMoves)].map(walkChoice),
    ...edgeChoices(view, advice),
  ];
}

const memo = sharedMemo<Choice[]>();

/** The board, its marks and every card in the hand ask for the same list. */
const remembered = (scene: Scene, armed: CardId | null): Choice[] =>
  memo([scene.view, scene.decision, scene.advice, armed], () => choicesOf(scene, armed));

export const choicesNow = (): Choice[] => remembered(dungeonNow(), useSelection.getState().armed);

const NONE: Choice[] = [];

export function useChoices(): Choice[] {
  const decision = usePrompt((held) => (held.decision?.actions.length ? held.decision : null));
  const advice = usePrompt((held) => decision && held.advice);
  const armed = useSelection((selection) => selection.armed);
  return decision ? remembered({ ...dungeonNow(), decision, advice }, armed) : NONE;
}

export function choose(cell: Cell | null): void {
  const choice = choicesNow().find((each) => each.cell === cell);
  if (choice) act(...choice.move);
}
