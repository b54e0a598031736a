import { z } from 'zod';
import { optionsSchema } from './content.ts';

/** D34, D35. What goes from one adventure to the next: the table's options, which hold the party and its purse. */
export const carriedSchema = z.strictObject({ options: optionsSchema, losses: z.int().nonnegative() });
export type Carried = z.infer<typeof carriedSchema>;
