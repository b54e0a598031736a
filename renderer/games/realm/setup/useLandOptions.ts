import { useMemo } from 'react';
import { Fault } from '#shared/fault.ts';
import { optionsSchema, type RealmContent } from '#shared/games/realm/content.ts';
import { type LandOptions, mapOf } from '#shared/games/realm/lands.ts';
import type { Scenario } from '#shared/games/realm/scenario.ts';

/** For the remembered set-up. */
export const landOptionsSchema = optionsSchema.pick({ land: true, landSeed: true, shuffledGems: true }).catch({});

/** What was wished for, as far as the scenario allows it, and the map that it gives. */
export function useLandOptions(content: RealmContent, scenario: Scenario, { land, landSeed, shuffledGems }: LandOptions) {
  return useMemo(() => {
    const giving = (where: LandOptions) => ({
      options: shuffledGems ? { ...where, shuffledGems } : where,
      map: mapOf(content, scenario, where),
    });
    try {
      return giving(scenario.map ? {} : landSeed === undefined ? (land ? { land } : {}) : { landSeed });
    } catch (error) {
      if (error instanceof Fault) return giving({});
      throw error;
    }
  }, [content, scenario, land, landSeed, shuffledGems]);
}
