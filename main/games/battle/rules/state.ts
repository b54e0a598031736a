import { z } from 'zod';
import { deckSchema } from '#main/engine/deck.ts';
import { cards, count, outcome } from '#main/engine/schema.ts';
import { savedArmySchema } from '#shared/games/battle/army.ts';
import { ENDINGS, FACES, PHASES, STAGES, USES } from '#shared/games/battle/constants.ts';
import { HEXES } from '#shared/games/battle/field.ts';
import { cardSchemas, seatSchema as seat, stepSchema } from './steps.ts';

const units = z.array(count);
const hex = count.max(HEXES - 1);

const unitSchema = z.strictObject({
  id: count,
  kind: z.string(),
  seat,
  /** Off the field once it has fallen. */
  hex: z.int().min(-1),
  health: count,
  panic: z.boolean(),
  poison: z.boolean(),
  stun: z.boolean(),
});
export type Unit = z.infer<typeof unitSchema>;

/** A seat's secret choices before the armies are revealed. */
const planSchema = z.strictObject({
  offered: cards,
  army: cards,
  deck: z.string(),
  swaps: savedArmySchema.shape.swaps,
  laid: z.array(z.strictObject({ kind: z.string(), hex })),
});
export type Plan = z.infer<typeof planSchema>;

const sideSchema = z.strictObject({
  faction: z.string(),
  scenario: z.string().nullable(),
  plan: planSchema.nullable(),
  deployed: z.boolean(),
  /** How many its army had when it was revealed. */
  graveyards: count.default(0),
  lore: count,
  commandHand: cards,
  loreHand: cards,
  loreDeck: deckSchema,
  /** The lore cards that its rival has seen, and so knows to be in the deck. */
  shown: cards,
  playedLore: z.boolean(),
  lastCommand: z.string().nullable(),
  tally: z.strictObject({ banners: count, scenario: count, kills: count, dice: count, hits: count, expected: z.number() }),
});
export type Side = z.infer<typeof sideSchema>;

const turnSchema = z.strictObject({
  seat,
  phase: z.enum(PHASES),
  card: z.string().nullable(),
  /** The card whose orders hold: null when `card` was discarded to order one unit. */
  as: z.string().nullable(),
  /** Those that the command card has ordered; lore may order more. */
  named: units,
  ordered: units,
  moved: units,
  /** Those that may still attack. */
  armed: units,
  /** B30: those of the ordered that had no friend beside them as the move step began. */
  alone: units,
  pursued: units,
  compelled: units,
  /** How many of the rival's units have been destroyed. */
  slain: count,
});
export type Turn = z.infer<typeof turnSchema>;

const combatSchema = z.strictObject({
  attacker: count,
  target: count,
  /** Where each stood as it began. */
  from: hex,
  at: hex,
  counter: z.boolean(),
  weak: z.boolean(),
  dice: z.array(z.strictObject({ face: z.enum(FACES), use: z.enum(USES).nullable() })),
  /** The damage that the target can still ignore. */
  cover: count,
  retreats: count,
  direction: count,
  countered: z.boolean(),
  influenced: units,
  /** Those destroyed or raised since it began, which take no further part even if they are back. */
  gone: units,
});
export type Combat = z.infer<typeof combatSchema>;

export const stateSchema = z.strictObject({
  stage: z.enum(STAGES),
  round: count,
  first: seat,
  turn: turnSchema.nullable(),
  sides: z.tuple([sideSchema, sideSchema]),
  ground: z.string().length(HEXES),
  /** The unit in each hex, or -1. */
  cells: z.array(z.int().min(-1)).length(HEXES),
  units: z.array(unitSchema),
  graveyards: z.array(z.strictObject({ hex, seat })),
  commands: deckSchema,
  /** A counter lies on top of the attack that it answers. */
  combats: z.array(combatSchema).max(2),
  ...cardSchemas.fields,
  steps: z.array(stepSchema),
  outcome: outcome(ENDINGS, seat),
});
export type State = z.infer<typeof stateSchema>;
