// A deed is something worth doing in one match, written as a condition on the match and its events. See docs/deeds.md.
import { type ZodType, z } from 'zod';
import { idSchema } from '../id.ts';

type Value = string | number | boolean;
/** A value, any of several, or bounds on a number. */
export type Wanted = Value | Value[] | { atLeast?: number; atMost?: number };
export type Where = Record<string, Wanted>;

export interface Pattern {
  event: string;
  /** The player's own, unless it says otherwise. */
  whose?: 'rival' | 'any';
  where?: Where;
}

export type Amount =
  number | { count: Pattern } | { sum: string; of: Pattern } | { different: string; of: Pattern } | { plus: Amount[] };

/** `soFar` runs from the start of the match to the end of a round. */
const PERIODS = ['turn', 'round', 'soFar'] as const;
export type Span = (typeof PERIODS)[number] | { same: string };

export type Condition =
  | 'won'
  | { is: 'match'; where: Where }
  | { is: 'any' | 'none'; of: Pattern }
  | { is: 'atLeast' | 'atMost'; of: Amount; n: Amount }
  | { is: 'some'; span: Span; of: Condition }
  | { is: 'and' | 'or'; of: Condition[] }
  | { is: 'not'; of: Condition };

const name = z.string().min(1);
const value = z.union([z.string(), z.number(), z.boolean()]);
const bounds = z.strictObject({ atLeast: z.number().optional(), atMost: z.number().optional() });
const where = z.record(name, z.union([value, z.array(value).min(2), bounds]));
const pattern = z.strictObject({ event: name, whose: z.enum(['rival', 'any']).optional(), where: where.optional() });

const amount: ZodType<Amount> = z.lazy(() =>
  z.union([
    z.int(),
    z.strictObject({ count: pattern }),
    z.strictObject({ sum: name, of: pattern }),
    z.strictObject({ different: name, of: pattern }),
    z.strictObject({ plus: z.array(amount).min(2) }),
  ]),
);

const condition: ZodType<Condition> = z.lazy(() =>
  z.union([
    z.literal('won'),
    z.discriminatedUnion('is', [
      z.strictObject({ is: z.literal('match'), where }),
      z.strictObject({ is: z.enum(['any', 'none']), of: pattern }),
      z.strictObject({ is: z.enum(['atLeast', 'atMost']), of: amount, n: amount }),
      z.strictObject({ is: z.literal('some'), span: z.union([z.enum(PERIODS), z.strictObject({ same: name })]), of: condition }),
      z.strictObject({ is: z.enum(['and', 'or']), of: z.array(condition).min(2) }),
      z.strictObject({ is: z.literal('not'), of: condition }),
    ]),
  ]),
);

/** `art` names its icon. Its name and its sentence are the messages `deeds:<game>.<id>.name` and `.text`. */
export const deedsSchema = z.array(z.strictObject({ id: idSchema, art: z.tuple([idSchema]), if: condition }));
export type Deed = z.infer<typeof deedsSchema>[number];
