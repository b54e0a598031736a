import type { GameTypes } from '#shared/game.ts';

/** What a field holds: a number, true or false, an id of the game's content, or one of some words. */
export type Field = 'number' | 'boolean' | 'id' | readonly string[];

type FieldFor<Value> = Value extends number
  ? 'number'
  : Value extends boolean
    ? 'boolean'
    : Value extends string
      ? string extends Value
        ? 'id'
        : Value
      : never;
type WordsOrKind<Value> = Extract<FieldFor<Value>, 'number' | 'boolean' | 'id'> | readonly Extract<Value, string>[];

type EventOf<Event, Type> = Event extends { type: infer Types } ? (Type extends Types ? Event : never) : never;
type FieldsOf<Event> = { [Name in keyof Event]?: WordsOrKind<Event[Name]> };

/**
 * The events that a game's deeds may name, with the fields of each. It does not compile if it lists an event, a field or a word
 * that the game does not have. `Notes` are the fields that the game's `notes` add.
 */
export type DeedEvents<Event extends { type: string }, Notes> = {
  [Type in Event['type']]?: FieldsOf<EventOf<Event, Type> & Notes>;
};

/** What a game gives the language of deeds. */
export interface DeedKit<State = unknown, T extends GameTypes = GameTypes> {
  events: Record<string, Record<string, Field>>;
  /** The game's own fields of a match, and how they are read from its options. */
  match?: { fields: Record<string, Field>; of(options: T['options']): object };
  /** For each event, the fields that the log leaves out, such as the type of its card or its fighter's `seat`. `state` is the last. */
  notes(content: T['content'], log: T['event'][], state: State): (object | undefined)[];
}
