import type { Candidate } from '#main/engine/heuristics.ts';
import { at } from '#main/engine/list.ts';
import { remember } from '#main/engine/remember.ts';
import type { Route } from '#shared/games/realm/advice.ts';
import type { Board, Cell, Edge } from '#shared/games/realm/board.ts';
import type { Asset } from '#shared/games/realm/cards.ts';
import type { Hex, Terrain } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { tradesAt } from '../rules/assets.ts';
import { hexOf } from '../rules/hero.ts';
import { DONE } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';
import type { Plan } from './bot.ts';

/** The share of a three-dice move that it takes to enter a hex, allowing for the dice that fail to show it. */
const ENTERING: Record<Terrain, number> = { plains: 0.4, forest: 0.47, hills: 0.47, mountain: 0.65, water: 0.65 };

function crossing(from: Cell, edge: Edge, to: Cell): number {
  if (edge.river && !edge.road) return 0.95;
  return to.site?.kind === 'city' || (from.road && to.road) ? 0.33 : ENTERING[to.terrain];
}

const tables = new WeakMap<Board, number[][]>();

function survey(board: Board, goal: Hex): number[] {
  const efforts = board.cells.map(({ hex }) => (hex === goal ? 0 : Number.POSITIVE_INFINITY));
  const open = [goal];
  for (const hex of open) {
    for (const edge of board.cell(hex).edges) {
      const effort = at(efforts, hex) + crossing(board.cell(edge.to), edge, board.cell(hex));
      if (effort >= at(efforts, edge.to) - 1e-9) continue;
      efforts[edge.to] = effort;
      open.push(edge.to);
    }
  }
  return efforts;
}

/** For each hex, the effort of the way from it to the goal. */
export function effortsTo(board: Board, goal: Hex): number[] {
  const table = tables.get(board) ?? remember(tables, board, []);
  table[goal] ??= survey(board, goal);
  return table[goal];
}

/** The actions that a hero of this speed can expect to spend on a way of this effort. */
export const actionsFor = (effort: number, speed: number): number =>
  effort === 0 ? 0 : Math.max(0.9, 0.4 + (effort * 3) / speed) + effort / 50;

export const actionsBetween = (board: Board, from: Hex, goal: Hex, speed: number): number =>
  actionsFor(at(effortsTo(board, goal), from), speed);

type Trade = NonNullable<Asset['trade']>;
const buyers = new WeakMap<Board, Map<Trade, Hex[]>>();

/** The hexes at which goods can be traded. */
export function buyersOf(board: Board, trade: Trade): Hex[] {
  const known = buyers.get(board) ?? remember(buyers, board, new Map());
  const find = () => board.cells.filter((cell) => tradesAt(cell, trade)).map(({ hex }) => hex);
  return known.get(trade) ?? remember(known, trade, find());
}

export const orStaying = (hero: Hero, routes: Route[]): Route[] => [
  { hex: hexOf(hero), path: [], dice: [], actions: [] },
  ...routes,
];

/** The best route toward each goal, best first. Staying is always among them. */
export function routeMoves(hero: Hero, routes: Route[], plan: Plan, worth: (route: Route) => number): Candidate<Realm>[] {
  const goals = new Set<Hex | undefined>();
  const ranking = orStaying(hero, routes).map((route) => ({ route, worth: worth(route) }));
  return ranking
    .sort((a, b) => b.worth - a.worth)
    .filter(({ route }) => route.path.length === 0 || goals.size < goals.add(plan.goalFrom(route.hex)?.hex).size)
    .map(({ route, worth }) => ({ move: route.path.length === 0 ? [DONE] : route.actions, worth }));
}
