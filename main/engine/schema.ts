// The pieces from which each game builds the schema of its state.
import { z } from 'zod';

export const count = z.int().nonnegative();
export const cards = z.array(z.string());
export const luck = z.strictObject({ tries: count, got: count, expected: z.number() });

/** One kind of pending step. Saves hold steps by name, so renaming one changes the format. */
export const step = <const Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.strictObject({ step: z.literal(name), ...shape });

/** Null until the game is over. */
export const outcome = <const Endings extends readonly string[]>(endings: Endings, seat = count) =>
  z.strictObject({ winners: z.array(seat), ending: z.enum(endings) }).nullable();
