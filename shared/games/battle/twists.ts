import { z } from 'zod';
import type { Seat } from '#shared/game.ts';
import { idSchema, prefixedIds } from '#shared/id.ts';
import type { TwistOptions } from '#shared/twists.ts';
import { artSchema } from './cards.ts';
import { SEATS } from './constants.ts';
import { language } from './language.ts';

const between = (least: number, most: number) => z.int().min(least).max(most).optional();

/** What is added to a seat's muster points, scenario cards drawn, command cards kept, and first lore and victory points. */
const setupSchema = z.strictObject({
  muster: between(1, 20),
  scenarios: between(-2, 4),
  commands: between(-2, 2),
  lore: between(1, 12),
  points: between(1, 8),
});
export const SETUP_WORDS = setupSchema.keyof().options;

/** B42 */
export const twistSchema = z.strictObject({
  id: idSchema,
  art: artSchema,
  /** Who holds it, if not the side on which it is laid. Its holder is its "you". */
  for: z.enum(['rival', 'both']).optional(),
  setup: setupSchema.optional(),
  abilities: z.array(language.ability).max(4).default([]),
});
export type Twist = z.infer<typeof twistSchema>;

/** As much of a match as says which twists it has. */
export interface Twisted {
  content: { twists: Twist[] };
  options: TwistOptions;
}

const holds = (twist: Twist, laidOn: Seat[], seat: Seat): boolean =>
  twist.for === 'both' || laidOn.includes(seat) !== (twist.for === 'rival');

/** A seat that is given one twist twice holds it once. */
export const twistsOf = ({ content, options: { twists: laid } }: Twisted, seat: Seat): Twist[] =>
  laid ? content.twists.filter((twist) => laid.some(({ id, seats }) => id === twist.id && holds(twist, seats, seat))) : [];

export const heldTwists = (match: Twisted) => SEATS.flatMap((seat) => twistsOf(match, seat).map((twist) => ({ seat, twist })));

export const setupChange = (match: Twisted, seat: Seat, word: (typeof SETUP_WORDS)[number]): number =>
  twistsOf(match, seat).reduce((total, { setup }) => total + (setup?.[word] ?? 0), 0);

/** What scopes and events call a twist. */
export const [twistCard, twistOfCard] = prefixedIds('twist');
