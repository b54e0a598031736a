// The card language's selectors, amounts and conditions. docs/content/cards.md describes them for authors.

import { type ZodType, z } from 'zod';
import { idSchema } from '../id.ts';
import { checkCode } from '../validate.ts';

/** The card's own piece, the piece being acted on, and the other party to what set the card off. */
export const REFERENCES = ['self', 'target', 'other'] as const;
export type Reference = (typeof REFERENCES)[number];
export const isReference = (who: string): who is Reference => who === 'self' || who === 'target' || who === 'other';

export interface Filter {
  /** One of the game's groups, or a reference. */
  who: string;
  /** Traits, all of which a piece must have. */
  with?: string[];
  /** Ids of cards, one of which must be the piece's. */
  named?: string[];
  within?: number;
  /** Where `within` is measured from; `self` when absent. */
  from?: Reference;
  except?: Reference;
}
/** A word alone stands for `{ who }`. */
export type Selector = string | Filter;
export const filterOf = (selector: Selector): Filter => (typeof selector === 'string' ? { who: selector } : selector);

/** With `own`, each seat has its own counter of that name. A flag is a counter that is not 0. */
export interface Counter {
  counter: string;
  own?: boolean;
}

/** `most` limits what is counted, before `times` multiplies it. */
export type Variable = ({ count: Selector } | { measure: string } | Counter | { roll: number }) & {
  times?: number;
  most?: number;
};
export type Amount = number | Variable;

export const COMPARISONS = ['atLeast', 'atMost', 'moreThan', 'lessThan'] as const;
export interface Comparison {
  is: (typeof COMPARISONS)[number];
  of: Amount;
  n: Amount;
}

/** A word alone is a trait of the target. */
export type Condition =
  | string
  | Comparison
  | { is: 'trait'; trait: string; of: Reference }
  | { is: 'any' | 'none'; of: Selector }
  | { is: 'all'; of: Selector; trait: string }
  | { is: 'and' | 'or'; of: Condition[] }
  | { is: 'not'; of: Condition }
  | ({ is: 'flag' } & Counter);

/** A game's nouns. A trait or measure that ends in a colon takes an id or a number, as in `token:3`. */
export interface Nouns {
  groups: readonly string[];
  traits: readonly string[];
  measures: readonly string[];
}

/** A trait or measure as the game lists it, and what follows its colon. */
export function splitWord(word: string): [name: string, argument: string] {
  const end = word.indexOf(':') + 1 || word.length;
  return [word.slice(0, end), word.slice(end)];
}

function wordSchema(words: readonly string[]): ZodType<string> {
  const open = words.filter((word) => word.endsWith(':'));
  const plain = z.enum(words.filter((word) => !open.includes(word)));
  return open.length > 0
    ? z.union([
        plain,
        z.string().regex(new RegExp(`^(${open.join('|')})[a-z0-9-]{1,60}$`), { error: checkCode('wordArgument'), abort: true }),
      ])
    : plain;
}

export const counterShape = { counter: idSchema, own: z.boolean().optional() };

export function termSchemas({ groups, traits, measures }: Nouns) {
  const trait = wordSchema(traits);
  const reference = z.enum(REFERENCES);

  function selectorOf(words: readonly string[]): ZodType<Selector> {
    const who = z.enum(words);
    const filter = z.strictObject({
      who,
      with: z.array(trait).min(1).max(3).optional(),
      named: z.array(idSchema).min(1).max(6).optional(),
      within: z.int().min(0).max(20).optional(),
      from: reference.optional(),
      except: reference.optional(),
    });
    return z.union([who, filter]);
  }
  const group = selectorOf(groups);

  const most = z.int().min(1).max(99).optional();
  function variablesOf(least: number) {
    const scale = { times: z.int().min(least).max(9).optional(), most };
    const known = [
      z.strictObject({ count: group, ...scale }),
      z.strictObject({ measure: wordSchema(measures), ...scale }),
      z.strictObject({ ...counterShape, ...scale }),
    ] as const;
    return { known: z.union(known), rolled: z.union([...known, z.strictObject({ roll: z.int().min(2).max(20), ...scale })]) };
  }
  const [positive, signed] = [variablesOf(1), variablesOf(-9)];
  const compared = z.union([z.int().min(0).max(999), positive.known]);

  const condition: ZodType<Condition> = z.lazy(() =>
    z.union([
      trait,
      z.discriminatedUnion('is', [
        z.strictObject({ is: z.enum(COMPARISONS), of: positive.known, n: compared }),
        z.strictObject({ is: z.literal('trait'), trait, of: reference }),
        z.strictObject({ is: z.enum(['any', 'none']), of: group }),
        z.strictObject({ is: z.literal('all'), of: group, trait }),
        z.strictObject({ is: z.enum(['and', 'or']), of: z.array(condition).min(2).max(4) }),
        z.strictObject({ is: z.literal('not'), of: condition }),
        z.strictObject({ is: z.literal('flag'), ...counterShape }),
      ]),
    ]),
  );

  return {
    /** Pieces of a group. */
    group,
    /** Those, or a reference. */
    selector: selectorOf([...groups, ...REFERENCES]),
    condition,
    /** An effect's `n`: a constant from 1 to `limit`, or a variable. */
    amount: (limit: number): ZodType<Amount> => z.union([z.int().min(1).max(limit), positive.rolled]),
    /** A change that is counted, and may be a loss. */
    counted: signed.known as ZodType<Variable>,
    /** What is added to a number. It is read again and again, so it is never rolled. */
    change: (least: number, limit: number): ZodType<Amount> => z.union([z.int().min(least).max(limit), signed.known]),
  };
}
export type TermSchemas = ReturnType<typeof termSchemas>;
