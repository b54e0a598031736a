import { z } from 'zod';
import { optionsSchema } from './content.ts';

export const sagaSchema = z.strictObject({
  /** The table's options, with the heroes once they are dealt, and what each held when the last part was won. */
  options: optionsSchema,
  /** The hero who won each part so far. */
  slayers: z.array(z.string()),
});
export type Saga = z.infer<typeof sagaSchema>;
