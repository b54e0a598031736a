// What the card language adds to a game's state, prompts and events.
import type { Seat } from '../game.ts';
import type { Ability, Option, Verb } from './effects.ts';

/** Whose effect it is, and what its references stand for. Pieces go by the game's own numbers. */
export interface Scope {
  seat: Seat;
  card: string;
  self: number | null;
  target: number | null;
  other: number | null;
  /** What else the moment is about, where the game has a use for it: the hex where a unit fell, or the range of an attack. */
  detail: number | null;
}

export const scopeOf = (
  seat: Seat,
  card: string,
  self: number | null = null,
  target: number | null = null,
  other: number | null = null,
  detail: number | null = null,
): Scope => ({ seat, card, self, target, other, detail });

export const aimedAt = ({ seat, card, self, other, detail }: Scope, target: number | null): Scope =>
  scopeOf(seat, card, self, target, other, detail);

/** An ability that an effect has left on its scope's `self`, or on its seat. */
export interface Ongoing<V extends Verb = Verb> {
  scope: Scope;
  ability: Ability<V>;
  until: string | null;
  once: boolean;
}

export interface CardState<V extends Verb = Verb> {
  ongoing: Ongoing<V>[];
  /** By `counterKey`. */
  counters: Record<string, number>;
}

export const counterKey = ({ counter, own }: { counter: string; own?: boolean }, seat: Seat): string =>
  own ? `${counter}:${seat}` : counter;

/** Its number is the option's place in the prompt's `options`. */
export type OptionAction = { type: 'option'; option: number };
export interface OptionsPrompt<V extends Verb = Verb> {
  options?: Option<V>[];
}

/** What a card does that none of the game's verbs reports. */
export type CardEvent = { type: 'cardActed'; seat: Seat; card: string } & (
  | { how: 'triggered' }
  | { how: 'granted' }
  | { how: 'prevented'; of: string; n: number }
  | { how: 'rolled'; sides: number; n: number }
  | { how: 'counted'; counter: string; n: number }
);
