// D39, D40. How a game is fitted to its party's size, and to the danger that a campaign has reached.
import { z } from 'zod';
import type { Adventure } from './adventures.ts';
import { MOST_DANGER, MOST_HEROES, MOST_SURGES } from './constants.ts';
import type { DungeonContent, DungeonOptions } from './content.ts';

const bySize = (least: number, most: number) => z.array(z.int().min(least).max(most)).length(MOST_HEROES).optional();

/** Each list has a number for every size of party, from one hero to five. */
export const scalingSchema = z.strictObject({
  heroHp: bySize(-20, 20),
  captiveHp: bySize(0, 20),
  /** How many tiles deeper each site lies. */
  deeper: bySize(-10, 10),
  surges: bySize(-MOST_SURGES, MOST_SURGES),
  villainHp: bySize(-20, 20),
  danger: bySize(-MOST_DANGER, MOST_DANGER),
});
export type Scale = Record<keyof z.infer<typeof scalingSchema>, number>;

const VILLAIN_HP_FOR_DANGER = 2;

export function scaleOf(
  { scaling }: DungeonContent,
  adventure: Adventure | null | undefined,
  { party, printed, danger = 0 }: Pick<DungeonOptions, 'printed' | 'danger'> & { party: readonly unknown[] },
): Scale {
  const [size, tables] = [party.length - 1, printed ? [] : [scaling, adventure?.scaling]];
  const total = (part: keyof Scale) => tables.reduce((sum, table) => sum + (table?.[part]?.[size] ?? 0), 0);
  return {
    heroHp: Math.max(0, total('heroHp')),
    captiveHp: total('captiveHp'),
    deeper: total('deeper'),
    surges: total('surges'),
    villainHp: Math.max(0, total('villainHp') + VILLAIN_HP_FOR_DANGER * danger),
    danger: Math.max(0, total('danger') + danger),
  };
}
