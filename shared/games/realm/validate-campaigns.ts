import { validateCampaigns } from '#shared/campaign/validate.ts';
import { idsOf } from '#shared/id.ts';
import { type Path, placed, type Refuse, validateDistinct, validateName } from '#shared/validate.ts';
import { HEARTLAND } from './constants.ts';
import type { RealmContent } from './content.ts';
import { isMeans, NEW_LAND, type RealmGraph, siteName } from './graph.ts';

export function validateSagas(content: RealmContent, refuse: Refuse): void {
  const lands = [HEARTLAND, ...idsOf(content.lands)];
  const places = idsOf(content.map.sites);
  const needs = (name: string | undefined, known: string[], ...path: Path) =>
    validateName(name, known, 'campaignNeeds', path, refuse);
  validateCampaigns<RealmGraph>(
    content,
    {
      play({ scenario, land }, path) {
        validateName(scenario, idsOf(content.scenarios), 'scenario', [...path, 'scenario'], refuse);
        needs(land, content.scenarios.some(({ id, map }) => id === scenario && map) ? [] : [...lands, NEW_LAND], ...path, 'land');
      },
      offers({ knacks }, path) {
        validateDistinct(placed(knacks, ...path, 'knacks'), refuse);
        for (const [id, at] of placed(knacks, ...path, 'knacks')) validateName(id, idsOf(content.twists), 'twist', at, refuse);
      },
      verb(verb, path) {
        if (isMeans(verb)) return;
        if (verb.do === 'prize') return needs(verb.prize, idsOf(content.prizes), ...path, 'prize');
        needs(verb.land, lands, ...path, 'land');
        needs(verb.place, places, ...path, 'place');
      },
      site: (site, path) =>
        needs(
          site,
          lands.flatMap((land) => places.map((place) => siteName({ land, place }))),
          ...path,
        ),
      figures: Object.keys(content.figures),
    },
    refuse,
  );
}
