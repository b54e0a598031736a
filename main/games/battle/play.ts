import type { Decision, Seat } from '../../../shared/game';
import { ASKS, type Ask, type BattleAction, type BattlePrompt } from '../../../shared/games/battle/actions';
import type { BattleEvent } from '../../../shared/games/battle/events';
import type { Battle } from '../../../shared/games/battle/terms';
import { footingOf } from '../../../shared/games/battle/war';
import { type Ending, WINNING_POINTS } from '../../../shared/games/battle/words';
import { at, distinct, must } from '../../engine/list';
import type { Handlers } from '../../engine/steps';
import type { Table } from '../../engine/table';
import type { Combat, Side, State, Turn } from './state';
import type { Step } from './steps';
import type { World } from './world';

export { hexActions, next } from '../../engine/play';

/** What it takes to look at a game. */
export interface Reading {
  world: World;
  state: State;
}

/** What it takes to change one. */
export interface Play extends Reading {
  table: Table<BattleEvent>;
}

export type BattleHandlers = Handlers<Reading, Play, Step, Battle>;

export const DONE: BattleAction = { type: 'done' };
export const ACCEPT: BattleAction = { type: 'accept' };
export const cardActions = (cards: readonly string[]): BattleAction[] => distinct(cards).map((card) => ({ type: 'card', card }));

export function asks(seat: Seat, ask: Ask, actions: BattleAction[], details?: Partial<BattlePrompt>): Decision<Battle> {
  return { seat, prompt: { ask, rule: ASKS[ask], ...details }, actions };
}

export const rivalOf = (seat: Seat): Seat => 1 - seat;
export const sideOf = ({ state }: Reading, seat: Seat): Side => at(state.sides, seat);
export const factionOf = (reading: Reading, seat: Seat) => reading.world.faction(sideOf(reading, seat).faction);
export const halfOfSeat = (reading: Reading, seat: Seat) =>
  reading.world.half(must(sideOf(reading, seat).scenario, 'scenario'), seat);
export const pointsToMuster = ({ world }: Reading, seat: Seat): number => footingOf(world.options, seat).points;
export const turnOf = ({ state }: Reading): Turn => must(state.turn, 'turn');
export const combatOf = ({ state }: Reading): Combat => must(state.combats.at(-1), 'combat');
export const pointsOf = ({ tally }: Side): number => tally.banners + tally.scenario;

/** A loss stops at an empty pool. */
export function changeLore(play: Play, seat: Seat, wanted: number): void {
  const side = sideOf(play, seat);
  const n = Math.max(wanted, -side.lore);
  if (n === 0) return;
  side.lore += n;
  play.table.report({ type: 'lore', seat, n });
}

export function leaders({ state: { sides } }: Reading): Seat[] {
  const lead = pointsOf(sides[0]) - pointsOf(sides[1]);
  return lead === 0 ? [] : [lead > 0 ? 0 : 1];
}

/** B13: the seat that wins if a round ends as things stand. */
export const winningSeat = (reading: Reading): Seat | null =>
  leaders(reading).find((seat) => pointsOf(sideOf(reading, seat)) >= WINNING_POINTS) ?? null;

/** A game can end in the middle of any step: nothing pending happens. */
export function endGame({ state }: Play, ending: Ending, winners: Seat[]): void {
  state.outcome = { winners, ending };
  state.steps.length = 0;
  state.combats.length = 0;
  state.turn = null;
}
