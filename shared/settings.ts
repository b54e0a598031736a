import { z } from 'zod';
import { ASKINGS, USUAL_ASKING } from './asking.ts';
import { GAME_IDS } from './game.ts';
import { LANGUAGES } from './language.ts';
import { packIdSchema } from './pack.ts';

export const SPEEDS = ['full', 'brisk', 'instant'] as const;
export const QUALITIES = ['auto', 'low', 'high'] as const;

/** Each field falls back alone, so one bad value never costs the others. */
export const settingsSchema = z.object({
  /** `system` follows the operating system's language. */
  language: z.enum(['system', ...LANGUAGES]).catch('system'),
  speed: z.enum(SPEEDS).catch('brisk'),
  quality: z.enum(QUALITIES).catch('auto'),
  volume: z.number().min(0).max(1).catch(0.5),
  textScale: z.number().min(0.8).max(1.5).catch(1),
  /** `system` follows the operating system's reduced-motion setting. */
  motion: z.enum(['system', 'reduced', 'full']).catch('system'),
  followAction: z.boolean().catch(true),
  /** By game and topic, where the player has chosen. */
  asking: z.partialRecord(z.enum(GAME_IDS), z.record(z.string(), z.enum(ASKINGS).catch(USUAL_ASKING))).catch({}),
  /** A fight that is fought out for the player stops when the chance of winning it falls below this. */
  fightLimit: z.number().min(0).max(1).catch(0.5),
  /** The packs last chosen for each game. One that has a mistake for now stays here, and is back once it is mended. */
  packs: z.partialRecord(z.enum(GAME_IDS), z.array(packIdSchema)).catch({}),
  /** What was last chosen on each game's set-up screen. That screen reads it against today's content. */
  setups: z.partialRecord(z.enum(GAME_IDS), z.record(z.string(), z.json()).catch({})).catch({}),
});

export type Settings = z.infer<typeof settingsSchema>;
export type Speed = Settings['speed'];
