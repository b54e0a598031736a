import { useMemo } from 'react';
import { HEARTLAND } from '#shared/games/realm/constants.ts';
import { optionsSchema, type RealmContent } from '#shared/games/realm/content.ts';
import { type LandOptions, landsFor, mapOf } from '#shared/games/realm/lands.ts';
import type { Scenario } from '#shared/games/realm/scenario.ts';

/** For the remembered set-up. */
export const landOptionsSchema = optionsSchema.pick({ land: true, landSeed: true, shuffledGems: true }).catch({});

/** What was wished for, as far as the scenario allows it, and the map that it gives. */
export function useLandOptions(content: RealmContent, scenario: Scenario, { land, landSeed, shuffledGems }: LandOptions) {
  return useMemo(() => {
    const lands = landsFor(content, scenario).map(({ id = HEARTLAND }) => id);
    const where = landSeed !== undefined && lands.length > 0 ? { landSeed } : land && lands.includes(land) ? { land } : {};
    return { options: shuffledGems ? { ...where, shuffledGems } : where, map: mapOf(content, scenario, where) };
  }, [content, scenario, land, landSeed, shuffledGems]);
}
