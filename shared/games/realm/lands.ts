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

const landOf = ({ map, lands }: RealmContent, id: string): Laid | undefined =>
  id === HEARTLAND ? map : lands.find((land) => land.id === id);

/** The lands on which a scenario can be played. One with a map of its own has none. */
export const landsFor = (content: RealmContent, scenario: Scenario): Laid[] =>
  scenario.map ? [] : [content.map, ...content.lands].filter((land) => suits(content, scenario, land));

/** R58: the seed picks the land to take after, unless one is chosen. Where that gives nothing, the next is tried. */
function newLand(content: RealmContent, scenario: Scenario, land: string | undefined, seed: number): Laid {
  const models = landsFor(content, scenario).filter(({ id = HEARTLAND }) => id === (land ?? id));
  const first = seed % Math.max(1, models.length);
  for (const model of [...models.slice(first), ...models.slice(0, first)]) {
    const made = generate(model, seed);
    if (made) return made;
  }
  throw new Fault('noNewLand');
}

/** The map of a match. */
export function mapOf(content: RealmContent, scenario: Scenario, options: LandOptions & { laid?: Laid }): Laid {
  const fixed = options.laid ?? scenario.map;
  if (fixed) return fixed;
  if (options.landSeed !== undefined) return newLand(content, scenario, options.land, options.landSeed);
  const id = options.land ?? scenario.land ?? HEARTLAND;
  const land = landOf(content, id);
  if (!land || (options.land && !suits(content, scenario, land))) throw new Fault('unknownLand', { id });
  return land;
}

/** The options with which a match begins. They hold whatever map was made for it, so that no later version makes another. */
export function lay(content: RealmContent, { laid: _, ...options }: RealmOptions, seed: number): RealmOptions {
  const scenario = content.scenarios.find(({ id }) => id === options.scenario);
  if (!scenario || (options.landSeed === undefined && !options.shuffledGems)) return options;
  const map = mapOf(content, scenario, options);
  return { ...options, laid: options.shuffledGems ? shuffleGems(map, new Chance(seed)) : map };
}
