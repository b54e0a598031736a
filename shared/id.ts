import { z } from 'zod';

export const ID_PATTERN = /^[a-z][a-z0-9-]*$/;

/** Of a card, a figure or anything else in a game's content. */
export const idSchema = z
  .string()
  .max(60)
  .regex(ID_PATTERN, 'expected an id of small letters, digits and hyphens')
  // Every object seems to have this key already.
  .refine((id) => id !== 'constructor', 'expected another id, since "constructor" is reserved');

export const idsOf = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);
