import { z } from 'zod';
import { duel, seatsSchema, switchSchema } from '#renderer/play/setup/plan.ts';
import type { BattleContent } from '#shared/games/battle/content.ts';

export const planSchema = ({ factions }: BattleContent) =>
  z.object({
    seats: seatsSchema({ sides: factions, fewest: 2, most: 2, usual: duel(factions) }),
    quick: switchSchema,
  });
