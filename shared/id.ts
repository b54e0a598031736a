import { z } from 'zod';

/** Of a card, a figure or anything else in a game's content. */
export const idSchema = z.string().regex(/^[a-z][a-z0-9-]*$/, 'expected an id of small letters, digits and hyphens');
