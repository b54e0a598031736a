import { z } from 'zod';
import { prefixedIds } from '#shared/id.ts';
import type { Adventure } from './adventures.ts';
import { pictured } from './cards.ts';
import { abilitiesSchema, MOST_AMOUNT } from './language.ts';

/** D37. Its abilities hold as an environment's do, and the rest changes the set-up. */
export const twistSchema = z.strictObject({
  ...pictured,
  abilities: abilitiesSchema,
  surges: z.int().min(-2).max(2).optional(),
  /** How many tiles deeper each of the adventure's sites lies. */
  deeper: z.int().min(-5).max(5).optional(),
  /** Monster cards for the experience pile. */
  experience: z.int().min(1).max(5).optional(),
});
export type Twist = z.infer<typeof twistSchema>;

/** The name under which a twist acts, where an effect or an event names its card. */
export const [cardOfTwist, twistOfCard] = prefixedIds('twist');

export const totalOf = (twists: Twist[], part: 'surges' | 'deeper' | 'experience'): number =>
  twists.reduce((total, twist) => total + (twist[part] ?? 0), 0);

/** The adventure with its sites as deep as these twists, and `more` tiles, put them. */
export function deepened(adventure: Adventure, twists: Twist[], more: number): Adventure {
  const by = totalOf(twists, 'deeper') + more;
  if (by === 0) return adventure;
  const moved = (depth: number) => Math.min(Math.max(1, depth + by), MOST_AMOUNT);
  return {
    ...adventure,
    sites: adventure.sites.map((site) => ({ ...site, depth: [moved(site.depth[0]), moved(site.depth[1])] })),
  };
}
