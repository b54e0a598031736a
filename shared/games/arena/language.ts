// Arena's words in the card language.
import { z } from 'zod';
import { type Effect as AnyEffect, effectSchemas } from '#shared/cards/effects.ts';
import { termSchemas } from '#shared/cards/terms.ts';
import { DEEDS, MAGIC_SYMBOLS, STANDINGS, STATS } from './constants.ts';

export const GROUPS = ['friends', 'enemies', 'fighters', 'fallen'] as const;
// biome-ignore format: a list of words reads best filled
export const FIGHTER_TRAITS = [
  'wounded', 'holding', 'engaged', 'leader', 'follower', 'charged', 'melee', 'inspired', 'guarding', 'away',
] as const;
export const MEASURES = [...DEEDS, ...STANDINGS, 'wounds', 'glory', 'round'] as const;
export const MOMENTS = ['round', 'roundEnd', 'targeted', 'hit', 'slew', 'missed', 'struck', 'defended'] as const;
/** Whichever it is, it ends with the round's activations at the latest. */
export const DURATIONS = ['attack', 'activation', 'round'] as const;
export const SEAT_VERBS = ['draw', 'glory'] as const;

export const terms = termSchemas({ groups: GROUPS, traits: FIGHTER_TRAITS, measures: MEASURES });

const n = terms.amount(9);
const fighterVerbs = [
  z.strictObject({ do: z.enum(['damage', 'heal', 'push']), n }),
  z.strictObject({ do: z.enum(['guard', 'inspire', 'tire', 'refresh', 'recall', 'attack']) }),
] as const;
const seatVerb = z.strictObject({ do: z.enum(SEAT_VERBS), n });

export const language = effectSchemas(
  terms,
  {
    stats: STATS,
    change: [-3, 3],
    moments: MOMENTS,
    durations: DURATIONS,
    replaceable: ['damage'],
    costs: ['glory'],
    tests: MAGIC_SYMBOLS,
  },
  [...fighterVerbs, seatVerb],
);

export type FighterVerb = z.infer<(typeof fighterVerbs)[number]>;
export type SeatVerb = z.infer<typeof seatVerb>;
export type Verb = FighterVerb | SeatVerb;
export type Effect = AnyEffect<Verb>;
