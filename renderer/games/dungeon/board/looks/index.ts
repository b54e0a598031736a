import type { Adventure } from '#shared/games/dungeon/adventures.ts';
import type { Look } from '#shared/games/dungeon/constants.ts';
import type { DungeonContent } from '#shared/games/dungeon/content.ts';
import { regionOf } from '#shared/games/dungeon/regions.ts';
import type { Fabric } from '../works.ts';
import { caverns } from './caverns.ts';
import { crypts } from './crypts.ts';
import { halls } from './halls.ts';

const FABRICS: Record<Look, Fabric> = { halls, crypts, caverns };

/** D38. The fabric of the region that an adventure or a tile belongs to. */
export const fabricOf = (content: DungeonContent, placed: Pick<Adventure, 'region'>): Fabric =>
  FABRICS[regionOf(content, placed)?.look ?? 'halls'];
