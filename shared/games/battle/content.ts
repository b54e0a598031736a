import { z } from 'zod';
import { PAINTS } from '../../figure';
import { idSchema } from '../../id';
import { musterFaults } from './army';
import { artSchema, commandSchema, loreSchema, scenarioSchema, unitSchema } from './cards';
import { halfOfCard } from './halves';
import { DEPLOYMENT_HEXES, GRAVEYARD, GROUND, LORE_DECK, MOST_COPIES, OPENING, SCENARIOS_DRAWN } from './words';

/** How many of each. */
const countsSchema = z.record(idSchema, z.int().min(1).max(16));
export type Counts = z.infer<typeof countsSchema>;

const factionSchema = z.strictObject({
  id: idSchema,
  art: artSchema,
  colour: z.enum(PAINTS),
  units: z.array(unitSchema).min(1),
  /** B26: how many an army may have. */
  graveyards: z.int().min(0).max(2),
  lists: z.array(z.strictObject({ id: idSchema, army: countsSchema })).min(1),
  lore: z.array(loreSchema),
  decks: z.array(z.strictObject({ id: idSchema, cards: countsSchema })).min(1),
  /** Lore cards that are in no deck until they are swapped in. */
  spares: countsSchema,
  scenarios: z.array(scenarioSchema).min(SCENARIOS_DRAWN),
});
export type Faction = z.infer<typeof factionSchema>;

const partsSchema = z.strictObject({ commands: z.array(commandSchema), factions: z.array(factionSchema).min(2) });
export type BattleContent = z.infer<typeof partsSchema>;

export const spread = (counts: Counts): string[] => Object.entries(counts).flatMap(([id, count]) => Array(count).fill(id));

function* faultsOf(faction: Faction): Generator<string> {
  const lore = new Set(faction.lore.map(({ id }) => id));
  for (const { id, army } of faction.lists)
    for (const { code } of musterFaults(faction, spread(army))) yield `the list "${id}" is illegal: ${code}`;
  for (const { id, cards } of faction.decks) {
    if (spread(cards).length !== LORE_DECK) yield `the deck "${id}" does not have ${LORE_DECK} cards`;
    if (Object.values(cards).some((copies) => copies > MOST_COPIES)) yield `the deck "${id}" has too many copies of a card`;
  }
  for (const id of [faction.spares, ...faction.decks.map(({ cards }) => cards)].flatMap(Object.keys))
    if (!lore.has(id)) yield `"${faction.id}" has no lore card "${id}"`;
  for (const card of faction.scenarios) {
    const { ground, deployment, banners } = halfOfCard(card, 0);
    if (deployment.length !== DEPLOYMENT_HEXES) yield `"${card.id}" does not have ${DEPLOYMENT_HEXES} deployment hexes`;
    if ([...deployment, ...banners.map(({ hex }) => hex)].some((hex) => ground.at(hex - 2 * ground.length) === GROUND.river))
      yield `"${card.id}" has a mark in a river`;
  }
}

export const contentSchema = partsSchema.superRefine(({ commands, factions }, context) => {
  const named = factions.flatMap((each) => [each, ...each.units, ...each.lists, ...each.lore, ...each.decks, ...each.scenarios]);
  const seen = new Set([GRAVEYARD]);
  for (const { id } of [...commands, ...named]) {
    if (seen.has(id)) context.addIssue(`two things have the id "${id}"`);
    seen.add(id);
  }
  if (commands.reduce((total, { copies }) => total + copies, 0) < 2 * OPENING.command.drawn)
    context.addIssue('there are too few command cards to deal');
  for (const faction of factions) for (const fault of faultsOf(faction)) context.addIssue(fault);
});

/** B40: how one battle of a war went. */
export const foughtSchema = z.strictObject({
  winner: z.int().min(0).max(1).nullable(),
  points: z.tuple([z.int().nonnegative(), z.int().nonnegative()]),
  scenarios: z.tuple([idSchema, idSchema]),
});
export type Fought = z.infer<typeof foughtSchema>;

export const optionsSchema = z.strictObject({
  /** Each seat's faction; null to be dealt one that the other seat does not have. */
  factions: z.tuple([idSchema.nullable(), idSchema.nullable()]),
  /** The whole set-up is done for both players. */
  quick: z.boolean().default(false),
  /** In a war, the battles before this one. */
  fought: z.array(foughtSchema).max(2).optional(),
});
export type BattleOptions = z.infer<typeof optionsSchema>;
