import { at, distinct, must } from '#main/engine/list.ts';
import type { Referee } from '#main/engine/referee.ts';
import type { Handlers } from '#main/engine/steps.ts';
import type { Decision, Seat } from '#shared/game.ts';
import { ASKS, type Ask, type BattleAction, type BattlePrompt } from '#shared/games/battle/actions.ts';
import { type Ending, type Stat, WINNING_POINTS } from '#shared/games/battle/constants.ts';
import type { BattleEvent } from '#shared/games/battle/events.ts';
import { footingOf } from '#shared/games/battle/footing.ts';
import type { GROUPS, MEASURES, Moment, REPLACEABLE, SeatVerb, Trait, UnitVerb } from '#shared/games/battle/language.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import type { Combat, Side, State, Turn, Unit } from './state.ts';
import type { Step } from './steps.ts';
import type { World } from './world.ts';

export { hexActions, next } from '#main/engine/play.ts';

/** What it takes to look at a game. */
export interface Position {
  world: World;
  state: State;
}

/** What it takes to change one. */
export interface Play extends Position {
  referee: Referee<BattleEvent>;
}

export type BattleHandlers = Handlers<Position, Play, Step, Battle>;

export interface BattleCards {
  game: Battle;
  position: Position;
  play: Play;
  piece: Unit;
  verb: UnitVerb;
  seatVerb: SeatVerb;
  group: (typeof GROUPS)[number];
  trait: Trait;
  measure: (typeof MEASURES)[number];
  stat: Stat;
  moment: Moment;
  replaceable: (typeof REPLACEABLE)[number];
  cost: 'lore';
}

export const DONE: BattleAction = { type: 'done' };
export const ACCEPT: BattleAction = { type: 'accept' };
export const cardActions = (cards: readonly string[]): BattleAction[] => distinct(cards).map((card) => ({ type: 'card', card }));

export function asks(seat: Seat, ask: Ask, actions: BattleAction[], details?: Partial<BattlePrompt>): Decision<Battle> {
  return { seat, prompt: { ask, rule: ASKS[ask], ...details }, actions };
}

export const rivalOf = (seat: Seat): Seat => 1 - seat;
export const sideOf = ({ state }: Position, seat: Seat): Side => at(state.sides, seat);
export const factionOf = (position: Position, seat: Seat) => position.world.faction(sideOf(position, seat).faction);
export const halfOfSeat = (position: Position, seat: Seat) =>
  position.world.half(must(sideOf(position, seat).scenario, 'scenario'), seat);
export const pointsToMuster = ({ world }: Position, seat: Seat): number => footingOf(world, seat).points;
export const turnOf = ({ state }: Position): Turn => must(state.turn, 'turn');
export const combatOf = ({ state }: Position): Combat => must(state.combats.at(-1), 'combat');
export const pointsOf = ({ tally }: Side): number => tally.banners + tally.scenario;

export function cancel({ state: { steps } }: Play, isCancelled: (step: Step) => boolean): void {
  for (let index = steps.length - 1; index >= 0; index--) if (isCancelled(at(steps, index))) steps.splice(index, 1);
}

/** Sets off the abilities that wait for a moment of a unit's. Their steps come before all that is pending. */
export function trigger(play: Play, moment: Moment, { seat, id }: Unit, other?: Unit): void {
  play.world.abilities.trigger(play, moment, { seat, target: id, other: other?.id });
}

/** A loss stops at an empty pool. */
export function changeLore(play: Play, seat: Seat, wanted: number): void {
  const side = sideOf(play, seat);
  const n = Math.max(wanted, -side.lore);
  if (n === 0) return;
  side.lore += n;
  play.referee.report({ type: 'lore', seat, n });
}

export function leaders({ state: { sides } }: Position): Seat[] {
  const lead = pointsOf(sides[0]) - pointsOf(sides[1]);
  return lead === 0 ? [] : [lead > 0 ? 0 : 1];
}

/** B13: the seat that wins if a round ends as things stand. */
export const winningSeat = (position: Position): Seat | null =>
  leaders(position).find((seat) => pointsOf(sideOf(position, seat)) >= WINNING_POINTS) ?? null;

/** A game can end in the middle of any step: nothing pending happens. */
export function endGame({ state }: Play, ending: Ending, winners: Seat[]): void {
  state.outcome = { winners, ending };
  state.steps.length = 0;
  state.combats.length = 0;
  state.ongoing.length = 0;
  state.turn = null;
}
