// R56
import { Fault } from '#shared/fault.ts';
import type { Laid } from './board.ts';
import { HEARTLAND } from './constants.ts';
import type { RealmContent, RealmOptions } from './content.ts';
import { Chance } from './generator/chance.ts';
import { shuffleGems } from './generator/gems.ts';
import { generate } from './generator/generate.ts';
import type { Scenario } from './scenario.ts';
import { suits } from './validate.ts';

export type LandOptions = Pick<RealmOptions, 'land' | 'landSeed' | 'shuffledGems'>;

function landOf({ map, lands }: RealmContent, id: string): Laid {
  const land = id === HEARTLAND ? map : lands.find((each) => each.id === id);
  if (!land) throw new Fault('unknownLand', { id });
  return land;
}

/** The lands on which a scenario can be played. One with a map of its own has none. */
export const landsFor = (content: RealmContent, scenario: Scenario): Laid[] =>
  scenario.map ? [] : [content.map, ...content.lands].filter((land) => suits(content, scenario, land));

/** R58: the seed picks the land to take after. Where that gives nothing, the next is tried. */
function newLand(models: Laid[], seed: number): Laid | undefined {
  const first = seed % Math.max(1, models.length);
  for (const model of [...models.slice(first), ...models.slice(0, first)]) {
    const made = generate(model, seed);
    if (made) return made;
  }
  return undefined;
}

/** The map of a match. A pack may have given a scenario places that a chosen land lacks, and it then stays at home. */
export function mapOf(content: RealmContent, scenario: Scenario, options: LandOptions & { laid?: Laid }): Laid {
  const { land, landSeed, laid = scenario.map } = options;
  if (laid) return laid;
  const home = landOf(content, scenario.land ?? HEARTLAND);
  if (land === undefined && landSeed === undefined) return home;
  const chosen = land === undefined ? undefined : landOf(content, land);
  const lands = landsFor(content, scenario).filter((each) => each === (chosen ?? each));
  return (landSeed === undefined ? lands[0] : newLand(lands, landSeed)) ?? home;
}

/** The options with which a match begins. They hold whatever map was made for it, so that no later version makes another. */
export function lay(content: RealmContent, { laid: _, ...options }: RealmOptions, seed: number): RealmOptions {
  const scenario = content.scenarios.find(({ id }) => id === options.scenario);
  if (!scenario || (options.landSeed === undefined && !options.shuffledGems)) return options;
  const map = mapOf(content, scenario, options);
  return { ...options, laid: options.shuffledGems ? shuffleGems(map, new Chance(seed)) : map };
}
