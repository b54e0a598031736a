import { z } from 'zod';
import { checkCode } from './validate.ts';

export const ID_PATTERN = /^[a-z][a-z0-9-]*$/;

/** Of a card, a figure or anything else in a game's content. */
export const idSchema = z
  .string()
  .max(60)
  .regex(ID_PATTERN)
  // Every object seems to have this key already.
  .refine((id) => id !== 'constructor', { error: checkCode('idReserved'), params: { id: 'constructor' } });

export const idsOf = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);

/** How a thing that is no card is named where a card's id is wanted, and how that name is read back. No id has a colon, so none clashes. */
export function prefixedIds(kind: string): [name: (id: string) => string, read: (card: string) => string | undefined] {
  const prefix = `${kind}:`;
  return [(id) => prefix + id, (card) => (card.startsWith(prefix) ? card.slice(prefix.length) : undefined)];
}
