import type { Candidate } from '#main/engine/heuristics.ts';
import { at } from '#main/engine/list.ts';
import { remember } from '#main/engine/remember.ts';
import type { Route } from '#shared/games/realm/advice.ts';
import type { Board } from '#shared/games/realm/board.ts';
import type { Asset } from '#shared/games/realm/cards.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import { FERRYING, surveyor } from '#shared/games/realm/effort.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { tradesAt } from '../rules/assets.ts';
import { coldAhead } from '../rules/cold.ts';
import { hexOf, stat } from '../rules/hero.ts';
import { DONE } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';
import type { Bot, Plan } from './bot.ts';

const tables = new WeakMap<Board, { survey: ReturnType<typeof surveyor>; table: number[][] }>();

/** For each hex, the effort of the way from it to the goal. */
export function effortsTo(board: Board, goal: Hex): number[] {
  const { survey, table } = tables.get(board) ?? remember(tables, board, { survey: surveyor(board), table: [] });
  table[goal] ??= survey([goal]);
  return table[goal];
}

/** The actions that a hero of this speed can expect to spend on a way of this effort. */
export const actionsFor = (effort: number, speed: number): number =>
  effort === 0 ? 0 : Math.max(0.9, 0.4 + (effort * 3) / speed) + effort / 50;

export const actionsBetween = (board: Board, from: Hex, goal: Hex, speed: number): number =>
  actionsFor(at(effortsTo(board, goal), from), speed);

/** The hex to choose for a goal: the end of a ferry that is on the best way there, or else the goal's own. */
export function headingFor(board: Board, from: Hex, goal: Hex): Hex {
  const efforts = effortsTo(board, goal);
  return board.cell(from).ferries.find(({ to }) => at(efforts, to) + FERRYING <= at(efforts, from) + 1e-6)?.to ?? goal;
}

/** R57: a plan in which a move that ends the turn in the cold promises less. */
export const mindingCold = (bot: Bot, hero: Hero, plan: Plan): Plan => ({
  ...plan,
  promise: (hex) => plan.promise(hex) * (1 - 0.05 * coldAhead(bot, hero, hex)),
});

/** The actions that the hero can expect to spend on its way to a hex. */
export const wayOf = (bot: Bot, hero: Hero, hex: Hex): number =>
  actionsBetween(bot.world.board, hexOf(hero), hex, stat(bot, hero, 'speed'));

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
