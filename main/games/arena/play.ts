import type { Decision, Seat } from '../../../shared/game';
import { type ArenaAction, type ArenaPrompt, ASKS, type Ask } from '../../../shared/games/arena/actions';
import type { Reason } from '../../../shared/games/arena/advice';
import type { ArenaEvent } from '../../../shared/games/arena/events';
import type { Field, Hex } from '../../../shared/games/arena/field';
import type { Arena } from '../../../shared/games/arena/terms';
import type { Deed, FighterId } from '../../../shared/games/arena/words';
import { at, range } from '../../engine/list';
import { type Offer, unrefused } from '../../engine/play';
import type { Handlers } from '../../engine/steps';
import type { Table } from '../../engine/table';
import { type Fighter, NOWHERE, type Player, type State } from './state';
import type { Step } from './steps';
import type { World } from './world';

export { hexActions, next } from '../../engine/play';

/** What it takes to look at a game. */
export interface Reading {
  world: World;
  state: State;
  field: Field;
}

/** What it takes to change one. */
export interface Play extends Reading {
  table: Table<ArenaEvent>;
  /** The deeds of the step under way, which are reviewed together when it ends. */
  fresh: { seat: Seat; deed: Deed; by?: Fighter }[];
}

export type ArenaHandlers = Handlers<Reading, Play, Step, Arena>;

export const reading = (world: World, state: State): Reading => ({ world, state, field: world.field(state.boards) });

export const playing = (world: World, state: State, table: Play['table']): Play => ({
  world,
  state,
  field: world.field(state.boards),
  table,
  fresh: [],
});

export type Offering = Offer<ArenaAction, Reason>;
export const legal = unrefused<ArenaAction, Reason>;

export const fighterActions = (fighters: readonly Fighter[]): ArenaAction[] =>
  fighters.map(({ id }) => ({ type: 'fighter', fighter: id }));

export function asks(seat: Seat, ask: Ask, actions: ArenaAction[], details?: Partial<ArenaPrompt>): Decision<Arena> {
  const prompt = { ask, rule: ASKS[ask] };
  return { seat, prompt: details ? Object.assign(prompt, details) : prompt, actions };
}

/** `includes`, which costs more to call than these few hexes do to search. */
export function among(hexes: readonly Hex[], hex: Hex): boolean {
  for (let index = 0; index < hexes.length; index++) if (hexes[index] === hex) return true;
  return false;
}

export const playerAt = ({ state }: Reading, seat: Seat): Player => at(state.players, seat);
export const fighterAt = ({ state }: Reading, id: FighterId): Fighter => at(state.fighters, id);
export const stands = (fighter: Fighter): boolean => fighter.hex !== NOWHERE;
export const warbandOf = ({ state }: Reading, seat: Seat): Fighter[] =>
  state.fighters.filter((fighter) => fighter.seat === seat && stands(fighter));

export const seatAfter = ({ state }: Reading, seat: Seat): Seat => (seat + 1) % state.players.length;
export const roundTheTable = ({ state: { players } }: Reading, first: Seat): Seat[] =>
  range(players.length).map((place) => (first + place) % players.length);

export function did(play: Play, seat: Seat, deed: Deed, by?: Fighter): void {
  playerAt(play, seat).deeds[deed]++;
  play.fresh.push({ seat, deed, by });
}
