import { z } from 'zod';
import { type SeatPlan, seatsSchema, switchSchema, withSeat } from '#renderer/play/setup/plan.ts';
import { DELVE, MOST_HEROES, MOST_SURGES, USUAL_SURGES } from '#shared/games/dungeon/constants.ts';
import type { DungeonContent } from '#shared/games/dungeon/content.ts';
import { isPickOf } from '#shared/games/dungeon/picks.ts';

/** The usual party: a person, and two companions. */
const USUAL = [
  ['person', 0],
  ['normal', 2],
  ['normal', 4],
] as const;

export function planSchema(content: DungeonContent) {
  const { heroes, adventures } = content;
  const usual = USUAL.reduce<SeatPlan[]>((all, [control, hero]) => withSeat(all, control, heroes[hero]?.id), []);
  return z.object({
    seats: seatsSchema({ sides: heroes, fewest: 1, most: MOST_HEROES, usual }),
    /** A hero that has none here takes its ready-made pick. */
    picks: z
      .array(z.object({ hero: z.string(), powers: z.array(z.string()) }))
      .catch([])
      .transform((picks) => picks.filter(({ hero, powers }) => isPickOf(content, hero, powers))),
    adventure: z.enum([...adventures.map(({ id }) => id), DELVE]).catch(adventures[0]?.id ?? DELVE),
    surges: z.int().min(0).max(MOST_SURGES).catch(USUAL_SURGES),
    handOver: switchSchema,
    ties: switchSchema,
    harsh: switchSchema,
    printed: switchSchema,
  });
}
