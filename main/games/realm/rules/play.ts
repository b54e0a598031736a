import { effectSteps as stepsOf } from '#main/engine/cards/steps.ts';
import { at, missing } from '#main/engine/list.ts';
import { type Offer, unrefused } from '#main/engine/play.ts';
import type { Referee } from '#main/engine/referee.ts';
import type { Handlers } from '#main/engine/steps.ts';
import { type Scope, scopeOf } from '#shared/cards/play.ts';
import type { Decision, Seat } from '#shared/game.ts';
import { ASKS, type Ask, type RealmAction, type RealmPrompt } from '#shared/games/realm/actions.ts';
import type { Reason } from '#shared/games/realm/advice.ts';
import { actIn } from '#shared/games/realm/calendar.ts';
import type { CombatVerb } from '#shared/games/realm/combat-effects.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import type { Doing, DoingEvent, RealmEvent } from '#shared/games/realm/events.ts';
import type {
  COSTS,
  Effect,
  GROUPS,
  HeroVerb,
  LandVerb,
  MEASURES,
  Moment,
  PerkName,
  PieceVerb,
  TRAITS,
} from '#shared/games/realm/language.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { Piece } from './pieces.ts';
import type { Hero, State } from './state.ts';
import type { Step } from './steps.ts';
import type { World } from './world.ts';

export { cardActions, hexActions, next } from '#main/engine/play.ts';

/** What it takes to look at a game. */
export interface Position {
  world: World;
  state: State;
}

/** What it takes to change one. */
export interface Play extends Position {
  referee: Referee<RealmEvent>;
}

export interface RealmCards {
  game: Realm;
  position: Position;
  play: Play;
  piece: Piece;
  verb: HeroVerb | PieceVerb;
  /** `heal` and a few others of a fight's are a hero's verbs too. */
  seatVerb: LandVerb | Exclude<CombatVerb, { do: HeroVerb['do'] }>;
  group: (typeof GROUPS)[number];
  trait: (typeof TRAITS)[number];
  measure: (typeof MEASURES)[number] | 'combatRound' | 'ownDamage' | 'foeDamage' | 'ownTokens:' | 'foeTokens:';
  stat: PerkName;
  moment: Moment;
  replaceable: 'damage' | 'delay';
  cost: (typeof COSTS)[number];
}

export type RealmHandlers = Handlers<Position, Play, Step, Realm>;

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

export const heroAt = ({ state }: Position, seat: Seat): Hero => state.heroes[seat] ?? missing('such hero');
export const actOf = ({ world, state }: Position): 1 | 2 => actIn(world.calendar, state.round);

/** Of a card that a hero holds or meets. */
export const heroScope = ({ seat }: Hero, card: CardId): Scope => scopeOf(seat, card, seat, seat);

/** The hero whom a card calls “you”: its target, or else the one whose card it is. */
export const actorOf = ({ state: { heroes } }: Position, { target, seat }: Scope): Hero =>
  heroes[target ?? seat] ?? heroes[seat] ?? heroes.find(({ out }) => !out) ?? at(heroes, 0);

export const effectSteps = (hero: Hero, card: CardId, effects: readonly Effect[]): Step[] =>
  stepsOf(heroScope(hero, card), effects);

/** The steps of the abilities that wait for this to happen to the hero. */
export const triggered = (play: Play, { seat }: Hero, moment: Moment, other?: Hero): Step[] =>
  play.world.abilities.triggered(play, moment, { seat, target: seat, other: other?.seat });

/** The doing itself becomes the event. */
export function tell({ referee }: Play, { seat, hex }: Hero, doing: Doing): void {
  const event = doing as DoingEvent;
  event.seat = seat;
  event.hex = hex;
  referee.report(event);
}

/** A game can end in the middle of any step: nothing pending happens. */
export function endGame({ state }: Play, ending: string, winners: Seat[] = []): void {
  state.outcome = { winners, ending };
  state.steps.length = 0;
  state.turn = null;
}
