/** A message that content has, and what is shown if a pack does not give it. Only a name has words to stand in. */
export type Wording = [key: string, standIn: string, optional?: 'optional'];

/** How a game's content is written in files. */
export interface Format<Content = unknown> {
  /** The parts that a file may give a piece of, such as `scenarios.adventures`. Anything else is given whole. */
  groups: string[];
  /** The addresses, such as `skills.haggle`, of built-in things that are left out if a pack of an earlier format breaks them. */
  dispensable?: RegExp;
  messages(content: Content): Wording[];
}

type Things = readonly { id: string }[];

const spelt = (id: string) => id.replaceAll('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());

/** `key` has a star where the id goes. */
export const names = (key: string, things: Things): Wording[] => things.map(({ id }) => [key.replace('*', id), spelt(id)]);

export const prose = (key: string, things: Things, parts = ['']): Wording[] =>
  things.flatMap(({ id }) => parts.map((part): Wording => [key.replace('*', id) + part, '']));

/** A card may carry its own rules text, in place of that which is written from its data. */
export const ownWordings = (key: string, cards: Things): Wording[] =>
  cards.map(({ id }) => [key.replace('*', id), '', 'optional']);
