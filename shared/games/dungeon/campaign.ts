import { z } from 'zod';
import type { Seat } from '#shared/game.ts';
import { idSchema } from '#shared/id.ts';
import type { CardId, Level } from './constants.ts';
import { type DungeonContent, type Member, optionsSchema } from './content.ts';
import type { DungeonGraph } from './graph.ts';

const count = z.int().nonnegative();

/** D34, D35. What goes from one adventure to the next: the table's options, which hold the party and its purse. */
export const carriedSchema = z.strictObject({
  options: optionsSchema,
  losses: count,
  /** D43. */
  renown: count.default(0),
  /** How many have been slain, and how many met, in adventures that were won. */
  villains: count.default(0),
  sideGoals: count.default(0),
});
export type Carried = z.infer<typeof carriedSchema>;

export const stockSchema = z.strictObject({ items: z.array(idSchema) });
export type Stock = z.infer<typeof stockSchema>;

export type CampAction =
  /** `seat` gets the item. One that is given comes from another hero, or from the stash. */
  | { type: 'buy' | 'give'; seat: Seat; card: CardId }
  | { type: 'sell' | 'stash'; card: CardId }
  /** `card` is the power that comes with the level, unless the hero has none left to learn. */
  | { type: 'train'; seat: Seat; level: Level; card?: CardId }
  | { type: 'swap'; seat: Seat; card: CardId; old: CardId };

export interface DungeonCampaign extends DungeonGraph {
  carried: Carried;
  stock: Stock;
  action: CampAction;
}

export const goldOf = ({ options }: Carried): number => options.purse?.gold ?? 0;
export const stashOf = ({ options }: Carried): CardId[] => options.purse?.stash ?? [];
export const itemsOf = (carried: Carried): CardId[] => [
  ...carried.options.party.flatMap(({ items = [] }) => items),
  ...stashOf(carried),
];

/** D44. How many items a hero can carry. */
export const packOf = ({ growth }: DungeonContent): number => growth?.pack ?? Infinity;
export const hasRoom = (content: DungeonContent, { items = [] }: Member): boolean => items.length < packOf(content);

/** There is one of each item, so one that the party has found since the last visit is no longer for sale. */
export const forSale = (carried: Carried, { items }: Stock): CardId[] => items.filter((card) => !itemsOf(carried).includes(card));

export const itemsIn = ({ treasure }: DungeonContent) => treasure.filter((card) => card.type === 'item');
export const priceOf = (content: DungeonContent, card: CardId): number =>
  itemsIn(content).find(({ id }) => id === card)?.price ?? 0;

export const dearestFirst = (content: DungeonContent, items: CardId[]): CardId[] =>
  items.toSorted((a, b) => priceOf(content, b) - priceOf(content, a));

/** D36. */
export const resaleOf = (content: DungeonContent, card: CardId): number => Math.floor(priceOf(content, card) / 2);
