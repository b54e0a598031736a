import { z } from 'zod';
import type { Seat } from '#shared/game.ts';
import { idSchema } from '#shared/id.ts';
import type { CardId } from './constants.ts';
import { type DungeonContent, optionsSchema } from './content.ts';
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

/** `card` is an item or, in training, the daily power that is learnt. */
export interface CampAction {
  type: 'buy' | 'sell' | 'train';
  seat: Seat;
  card: CardId;
}

export interface DungeonCampaign extends DungeonGraph {
  carried: Carried;
  stock: Stock;
  action: CampAction;
}

export const goldOf = ({ options }: Carried): number => options.purse?.gold ?? 0;
export const itemsOf = ({ options }: Carried): CardId[] => options.party.flatMap(({ items = [] }) => items);

/** There is one of each item, so one that the party has found since the last visit is no longer for sale. */
export const forSale = (carried: Carried, { items }: Stock): CardId[] => items.filter((card) => !itemsOf(carried).includes(card));

export const itemsIn = ({ treasure }: DungeonContent) => treasure.filter((card) => card.type === 'item');
export const priceOf = (content: DungeonContent, card: CardId): number =>
  itemsIn(content).find(({ id }) => id === card)?.price ?? 0;

/** D36. */
export const resaleOf = (content: DungeonContent, card: CardId): number => Math.floor(priceOf(content, card) / 2);
