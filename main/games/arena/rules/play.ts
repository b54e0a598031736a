import { missing, range } from '#main/engine/list.ts';
import { type Offer, unrefused } from '#main/engine/play.ts';
import type { Referee } from '#main/engine/referee.ts';
import type { Handlers } from '#main/engine/steps.ts';
import type { Decision, Seat } from '#shared/game.ts';
import { type ArenaAction, type ArenaPrompt, ASKS, type Ask } from '#shared/games/arena/actions.ts';
import type { Reason } from '#shared/games/arena/advice.ts';
import type { Deed, FighterId, Stat } from '#shared/games/arena/constants.ts';
import type { ArenaEvent } from '#shared/games/arena/events.ts';
import type { Field, Hex } from '#shared/games/arena/field.ts';
import type { FIGHTER_TRAITS, FighterVerb, GROUPS, MEASURES, MOMENTS, SeatVerb } from '#shared/games/arena/language.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { type Fighter, NOWHERE, type Player, type State } from './state.ts';
import type { Step } from './steps.ts';
import type { World } from './world.ts';

export { hexActions, next } from '#main/engine/play.ts';

/** What it takes to look at a game. */
export interface Position {
  world: World;
  state: State;
  field: Field;
}

/** What it takes to change one. */
export interface Play extends Position {
  referee: Referee<ArenaEvent>;
  /** The deeds of the step under way, which are reviewed together when it ends. */
  fresh: { seat: Seat; deed: Deed; by?: Fighter }[];
}

export interface ArenaCards {
  game: Arena;
  position: Position;
  play: Play;
  piece: Fighter;
  verb: FighterVerb;
  seatVerb: SeatVerb;
  group: (typeof GROUPS)[number];
  trait: (typeof FIGHTER_TRAITS)[number];
  measure: (typeof MEASURES)[number];
  stat: Stat;
  moment: (typeof MOMENTS)[number];
  replaceable: 'damage';
  cost: 'glory';
}

export type ArenaHandlers = Handlers<Position, Play, Step, Arena>;

export const position = (world: World, state: State): Position => ({ world, state, field: world.field(state.boards) });

export const playing = (world: World, state: State, referee: Play['referee']): Play => ({
  world,
  state,
  field: world.field(state.boards),
  referee,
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

export const playerAt = ({ state }: Position, seat: Seat): Player => state.players[seat] ?? missing('such player');
export const fighterAt = ({ state }: Position, id: FighterId): Fighter => state.fighters[id] ?? missing('such fighter');
export const stands = (fighter: Fighter): boolean => fighter.hex !== NOWHERE;
export const warbandOf = ({ state }: Position, seat: Seat): Fighter[] =>
  state.fighters.filter((fighter) => fighter.seat === seat && stands(fighter));

export const seatAfter = ({ state }: Position, seat: Seat): Seat => (seat + 1) % state.players.length;
export const roundTheTable = ({ state: { players } }: Position, first: Seat): Seat[] =>
  range(players.length).map((place) => (first + place) % players.length);

export function did(play: Play, seat: Seat, deed: Deed, by?: Fighter): void {
  playerAt(play, seat).deeds[deed]++;
  play.fresh.push({ seat, deed, by });
}
