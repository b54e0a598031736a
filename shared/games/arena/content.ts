import { z } from 'zod';
import { campaignContent } from '#shared/campaign/graph.ts';
import { figureSchema } from '#shared/figure.ts';
import { idSchema } from '#shared/id.ts';
import { twistContent, twistOptions } from '#shared/twists.ts';
import { refinement } from '#shared/validate.ts';
import { type Card, type DeckCard, deckCardSchema, type Warband, warbandSchema } from './cards.ts';
import { DECK_SIZE, type DeckName, FEWEST_SEATS, MOST_SEATS } from './constants.ts';
import { boardSchema } from './field.ts';
import { campaignSchema } from './graph.ts';
import { twistSchema } from './twists.ts';
import { validateContent } from './validate.ts';

export const contentShape = z.strictObject({
  boards: z.array(boardSchema).min(MOST_SEATS).max(40),
  warbands: z.array(warbandSchema).min(1).max(40),
  universal: z.array(deckCardSchema).max(300),
  /** By a fighter's id, or by one that a campaign's picture names. */
  figures: z.record(idSchema, z.strictObject({ plain: figureSchema, inspired: figureSchema.optional() })),
  ...campaignContent(campaignSchema),
  ...twistContent(twistSchema),
});
export type ArenaContent = z.infer<typeof contentShape>;

export const allCards = ({ warbands, universal }: ArenaContent): Card[] => [
  ...warbands.flatMap(({ fighters, cards }) => [...fighters, ...cards]),
  ...universal,
];

export const contentSchema = contentShape.superRefine(refinement(validateContent));

/** A warband and the cards of its two decks, legal or not. */
export const deckListSchema = z.strictObject({ warband: idSchema, cards: z.array(idSchema).max(500) });
export type DeckList = z.infer<typeof deckListSchema>;

/** A4: all its cards, less the last objectives and gambits where it has more than a deck may hold. */
export function readyMade({ id, cards }: Warband): DeckList {
  const upgrades = cards.filter(({ type }) => type === 'upgrade').length;
  const room = { objective: DECK_SIZE.objectives, gambit: upgrades, upgrade: upgrades };
  return { warband: id, cards: cards.filter(({ type }) => room[type]-- > 0).map((card) => card.id) };
}

export const deckOf = ({ type }: DeckCard): DeckName => (type === 'objective' ? 'objectives' : 'power');

export const optionsSchema = z.strictObject({
  /** Round the table. Without cards a warband plays its ready-made deck; null is dealt a warband that nobody has. */
  sides: z
    .array(deckListSchema.partial({ cards: true }).nullable())
    .min(FEWEST_SEATS)
    .max(MOST_SEATS),
  /** The set-up is played for everyone, but for the redraw. */
  quick: z.boolean().default(false),
  /** Only in a save of format 1, whose quick start played the redraw too. */
  quickRedraw: z.literal(true).optional(),
  /** Only in a save of format 1, whose ladder gave its prizes as the next match opened. */
  prizes: z.boolean().optional(),
  ...twistOptions,
});
export type ArenaOptions = z.infer<typeof optionsSchema>;
