import { z } from 'zod';
import { idSchema } from '#shared/id.ts';
import { tokenSchema } from './token.ts';

/** R28 */
export const enemyTokensSchema = z.strictObject({ base: z.array(tokenSchema).min(1).max(6), master: tokenSchema });

/** R54 */
export const familySchema = z.strictObject({ id: idSchema, tokens: enemyTokensSchema.optional() });
