import { z } from 'zod';
import { duel, seatsSchema, switchSchema } from '#renderer/play/setup/plan.ts';
import { LENGTHS } from '#shared/games/realm/calendar.ts';
import { MOST_HEROES, type RealmContent } from '#shared/games/realm/content.ts';
import { landOptionsSchema } from './useLandOptions.ts';

export function planSchema({ heroes, scenarios }: RealmContent) {
  const tales = scenarios.map(({ id }) => id);
  return z.object({
    seats: seatsSchema({ sides: heroes, fewest: 1, most: MOST_HEROES, usual: duel(heroes) }),
    tale: z.enum(tales).catch(tales[0] ?? ''),
    length: z.enum(LENGTHS).catch('full'),
    lands: landOptionsSchema,
    together: switchSchema,
    rout: z.boolean().catch(true),
    lastStand: switchSchema,
    ruthless: switchSchema,
    playersControlEnemies: switchSchema,
  });
}
