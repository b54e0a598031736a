import type { Boost, Effect, Option, Resolved, Test, Verb } from '#shared/cards/effects.ts';
import type { CardEvent, CardState, Scope } from '#shared/cards/play.ts';
import type { Decision, GameTypes, Seat } from '#shared/game.ts';
import type { CardAbilities } from './abilities.ts';
import type { CardStep } from './steps.ts';

/** The types and words with which one game speaks the card language. Each table of words must be complete. */
export interface CardTypes {
  game: GameTypes;
  position: { state: CardPlay['state'] };
  play: CardPlay;
  /** What cards act on: a fighter, a unit, a hero or a monster. */
  piece: object;
  /** The effects that act on the target, and those that need none. */
  verb: Verb;
  seatVerb: Verb;
  group: string;
  trait: string;
  measure: string;
  stat: string;
  moment: string;
  replaceable: string;
  cost: string;
}

export interface CardPlay {
  state: CardState & { steps: (CardStep | { step: string })[]; outcome: unknown };
  referee: { roll<Face>(faces: readonly Face[]): Face; report(event: CardEvent): void };
}

export type EffectOf<T extends CardTypes> = Effect<T['verb'] | T['seatVerb']>;

/** One entry for each verb, which is given only effects with that verb. */
export type VerbOf<V extends Verb, Name> = Resolved<V> & { do: Name };

/** A card in play, with the seat and the piece that have it. */
export interface Holder {
  abilities: CardAbilities;
  seat: Seat;
  self: number | null;
}

export interface PieceVerb<T extends CardTypes, V> {
  /** It acts on a piece that is not present, too. */
  absent?: boolean;
  /** Whether it would change anything. If not, it is passed over, and the piece is not offered as a target. */
  can?(position: T['position'], target: T['piece'], effect: V, scope: Scope): boolean;
  /** It would happen, but is no reason to play the card. */
  wasted?(position: T['position'], target: T['piece'], effect: V, scope: Scope): boolean;
  apply(play: T['play'], target: T['piece'], effect: V, scope: Scope): void;
}

/** What a game's words mean. */
export interface Vocabulary<T extends CardTypes> {
  /** Every piece that a group may hold, in the order in which they are affected and offered. */
  pieces(position: T['position']): readonly T['piece'][];
  piece(position: T['position'], id: number): T['piece'] | undefined;
  idOf(piece: T['piece']): number;
  /** The id by which `named` knows it. */
  cardOf(piece: T['piece'], position: T['position']): string;
  isPresent(piece: T['piece']): boolean;
  distance(position: T['position'], from: T['piece'], to: T['piece']): number;

  groups: Record<T['group'], (position: T['position'], piece: T['piece'], scope: Scope) => boolean>;
  traits: Record<T['trait'], (position: T['position'], piece: T['piece'], scope: Scope, argument: string) => boolean>;
  measures: Record<T['measure'], (position: T['position'], scope: Scope, argument: string) => number>;
  verbs: { [Name in T['verb']['do']]: PieceVerb<T, VerbOf<T['verb'], Name>> };
  seatVerbs: { [Name in T['seatVerb']['do']]: (play: T['play'], effect: VerbOf<T['seatVerb'], Name>, scope: Scope) => void };
  /** A payment that takes a choice pushes its step, which then comes before what it pays for. */
  costs: Record<
    T['cost'],
    { has(position: T['position'], scope: Scope): number; pay(play: T['play'], n: number, scope: Scope): void }
  >;

  /** The cards whose abilities hold, in the order in which their triggers happen. */
  inPlay(position: T['position']): Holder[];
  /** Whether an effect may happen at all. It may count what it allows, to keep a turn finite. */
  allows?(play: T['play'], effect: EffectOf<T>, scope: Scope): boolean;

  /** The most that a counter may hold, where the game limits it. */
  mostCounted?(position: T['position'], counter: string): number | undefined;

  /** Whether a trigger with no cost is put to its player too, as a question with one answer. */
  confirms?(position: T['position'], scope: Scope, ability: number | null): boolean;

  /** For a test that takes steps of its own: pushes them, with `then` after them. */
  beginTest?(play: T['play'], test: Test, scope: Scope, then: CardStep): void;
  /** Rolls, or reads what those steps came to. */
  testResult(play: T['play'], test: Test, scope: Scope): number;

  askTarget(position: T['position'], scope: Scope, pieces: T['piece'][], mayStop: boolean): Decision<T['game']>;
  askOption(position: T['position'], scope: Scope, offer: OptionOffer<T>): Decision<T['game']>;
  /** The piece or the option that an action takes; undefined for one that declines. */
  chosen(action: T['game']['action'], position: T['position']): number | undefined;

  reportBoost(play: T['play'], target: T['piece'], boost: Resolved<Boost>, scope: Scope): void;
  /** In place of the language's own event. `ability` is null for one that an effect left behind. */
  reportTrigger?(play: T['play'], scope: Scope, ability: number | null): void;
}

export interface OptionOffer<T extends CardTypes> {
  options: Option<T['verb'] | T['seatVerb']>[];
  /** The places of those that can be paid for. */
  open: number[];
  mayDecline: boolean;
  /** Where the one option is a trigger with a cost, its place on its card. */
  ability: number | null;
}

/** A word's entry in one of a game's tables. The schemas let no other word through. */
export function meaning<Word extends string, Entry>(table: Record<Word, Entry>, word: string): Entry {
  const entry: Entry | undefined = table[word as Word];
  if (entry === undefined) throw new Error(`the word "${word}" has no meaning here`);
  return entry;
}

/** A table of verbs, for looking up by an effect's own `do`, which is what makes each entry's narrower type hold. */
export const byVerb = <Entry>(table: object) => table as Record<string, Entry>;
