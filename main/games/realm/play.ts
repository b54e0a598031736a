import type { Decision, Seat } from '../../../shared/game';
import { ASKS, type Ask, type RealmAction, type RealmPrompt } from '../../../shared/games/realm/actions';
import type { Reason } from '../../../shared/games/realm/advice';
import { actIn } from '../../../shared/games/realm/calendar';
import type { Effect } from '../../../shared/games/realm/effects';
import type { Deed, DeedEvent, RealmEvent } from '../../../shared/games/realm/events';
import type { Ending, Realm } from '../../../shared/games/realm/terms';
import { at } from '../../engine/list';
import { type Offer, unrefused } from '../../engine/play';
import type { Handlers } from '../../engine/steps';
import type { Table } from '../../engine/table';
import type { Hero, State } from './state';
import type { Step } from './steps';
import type { World } from './world';

export { cardActions, hexActions, next } from '../../engine/play';

/** What it takes to look at a game. */
export interface Reading {
  world: World;
  state: State;
}

/** What it takes to change one. */
export interface Play extends Reading {
  table: Table<RealmEvent>;
}

export type RealmHandlers = Handlers<Reading, Play, Step, Realm>;

export type Offering = Offer<RealmAction, Reason>;
export const legal = unrefused<RealmAction, Reason>;

export const DONE: RealmAction = { type: 'done' };

export type Details = Pick<RealmPrompt, 'count' | 'card' | 'ability'>;

export function asks(seat: Seat, ask: Ask, actions: RealmAction[], details?: Details): Decision<Realm> {
  const prompt: RealmPrompt = { ask, rule: ASKS[ask] };
  // A spread here would cost a twentieth of a game's time.
  if (details?.count !== undefined) prompt.count = details.count;
  if (details?.card !== undefined) prompt.card = details.card;
  if (details?.ability !== undefined) prompt.ability = details.ability;
  return { seat, prompt, actions };
}

export const heroAt = ({ state }: Reading, seat: Seat): Hero => at(state.heroes, seat);
export const actOf = ({ world, state }: Reading): 1 | 2 => actIn(world.calendar, state.round);

export const effectSteps = ({ seat }: Hero, effects: readonly Effect[]): Step[] =>
  effects.map((effect) => ({ step: 'effect', seat, effect }));

/** The deed itself becomes the event. */
export function tell({ table }: Play, { seat, hex }: Hero, deed: Deed): void {
  const event = deed as DeedEvent;
  event.seat = seat;
  event.hex = hex;
  table.report(event);
}

/** A game can end in the middle of any step: nothing pending happens. */
export function endGame({ state }: Play, ending: Ending, winners: Seat[] = []): void {
  state.outcome = { winners, ending };
  state.steps.length = 0;
  state.turn = null;
}
