// Battle's words in the card language.
import { z } from 'zod';
import { type Effect as AnyEffect, effectSchemas } from '#shared/cards/effects.ts';
import { termSchemas } from '#shared/cards/terms.ts';
import { FACES, MARKERS, STATS, TERRAINS, TROOPS } from './constants.ts';

export const GROUPS = ['friends', 'enemies', 'units'] as const;
// biome-ignore format: a list of words reads best filled
export const TRAITS = [
  ...TROOPS, 'minion', 'hurt', 'weak', 'panicked', 'poisoned', 'stunned', 'ordered', 'fighting',
  ...TERRAINS, 'banner', 'invading', 'engaged', 'near', 'alone', 'threatening',
] as const;
export type Trait = (typeof TRAITS)[number];
export const MEASURES = ['health', 'lost', 'slain', 'lore', 'points', 'round'] as const;
// biome-ignore format: a list of words reads best filled
export const MOMENTS = ['turn', 'foeTurn', 'score', 'ordered', 'moved', 'targeted', 'rolled', 'fought', 'slew', 'fell'] as const;
export type Moment = (typeof MOMENTS)[number];
export const REPLACEABLE = ['damage', 'retreat'] as const;
export const SEAT_VERBS = ['gainLore', 'drainLore', 'drawLore', 'points', 'reroll', 'forceReroll'] as const;

/** How many hexes from a foe a `near` unit may be. */
export const NEAR = 3;
/** A test rolls so many dice, and counts one face. */
export const TEST_DICE = 6;

const terms = termSchemas({ groups: GROUPS, traits: TRAITS, measures: MEASURES });

const n = terms.amount(12);
const unitVerbs = [
  z.strictObject({ do: z.enum(['heal', 'damage', 'blast', 'shift']), n }),
  z.strictObject({ do: z.literal('mark'), marker: z.enum(MARKERS) }),
  z.strictObject({ do: z.enum(['cleanse', 'order', 'strike', 'raise', 'assault']) }),
] as const;
const seatVerb = z.strictObject({ do: z.enum(SEAT_VERBS), n });

export const language = effectSchemas(
  terms,
  {
    stats: STATS,
    change: [-6, 12],
    moments: MOMENTS,
    durations: ['combat', 'turn', 'round'],
    replaceable: REPLACEABLE,
    costs: ['lore'],
    tests: FACES,
  },
  [...unitVerbs, seatVerb],
);

export type UnitVerb = z.infer<(typeof unitVerbs)[number]>;
export type SeatVerb = z.infer<typeof seatVerb>;
export type Verb = UnitVerb | SeatVerb;
export type Effect = AnyEffect<Verb>;
