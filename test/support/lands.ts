import { expect } from 'vitest';
import { buildBoard, laidSchema } from '#shared/games/realm/board.ts';
import { figuresOf, flawOf } from '#shared/games/realm/generator/checks.ts';
import { mapOf } from '#shared/games/realm/lands.ts';
import { validateMap } from '#shared/games/realm/validate-map.ts';
import { distance } from '#shared/hex.ts';
import { content } from './realm-cards.ts';

export const LANDS = [content.map, ...content.lands];
export const landFrom = (landSeed: number) => mapOf(content, content.scenarios[0], { landSeed });

function outlineOf(map) {
  const { cellAt, cells } = buildBoard(map);
  return {
    sites: map.sites.map(({ id, kind, at }) => [id, kind, cellAt(at).terrain === 'water']),
    regions: map.regions.map(({ id, scenery, hexes }) => [
      id,
      scenery,
      hexes.length === 1,
      [...new Set(hexes.map((at) => cellAt(at).site ?? cellAt(at).terrain))],
    ]),
    gems: Object.values(map.gems).map(({ length }) => length),
    badGems: cells.filter(({ gem, site, edges }) => gem && (site || edges.some(({ to }) => cells[to].gem))).length,
    paths: map.paths.map(({ id, hexes }) => [
      id,
      hexes.length,
      distance(hexes[0], hexes.at(-1)),
      ...[0, -1].map((end) => cellAt(hexes.at(end)).site.id),
    ]),
  };
}

const usual = new Map(LANDS.map((land) => [land.id, figuresOf(land)]));
const HEARTLAND = outlineOf(content.map);

/** It is a valid map with all that the first has, and passes its checks. */
export function expectSound(land) {
  const refusals = [];
  validateMap(laidSchema.parse(land), [], (...refusal) => refusals.push(refusal));
  expect(refusals).toEqual([]);
  expect(outlineOf(land)).toEqual(HEARTLAND);
  expect(flawOf(figuresOf(land), usual.get(land.id))).toBeUndefined();
}
