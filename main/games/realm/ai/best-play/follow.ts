import { at, range } from '#main/engine/list.ts';
import { remember } from '#main/engine/remember.ts';
import type { RoundGraph } from './graph.ts';
import type { Axis, Cell } from './grid.ts';

/** How a combat round ends: the damage taken and dealt, and the chance of that. */
type Result = [taken: number, dealt: number, chance: number];

/** For each health, the indexes of those of the axis that lie just below and above it. */
const around = ({ healths }: Axis): [number, number][] =>
  range(at(healths, healths.length - 1) + 1).map((health) => [
    healths.findLastIndex((each) => each <= Math.max(1, health)),
    healths.findIndex((each) => each >= health),
  ]);

/**
 * The hero's exact chance when both sides choose as they do in a nearby cell of the grid. A grid that leaves healths out blurs
 * the chances, but hardly the choices, and what one side loses by a poor choice the other mostly gives back.
 */
export function followGrid(graph: RoundGraph, hero: Axis, enemy: Axis, cells: Cell[][]): number {
  const { edgesEnd, heads, tails, damage, casts } = graph;
  const [rows, columns] = [around(hero), around(enemy)];
  // A health is rounded up and down by turns, so that misjudging which blow is the last favours neither side.
  const cellAt = (health: number, foe: number) => at(at(cells, at(at(rows, health), foe % 2)), at(at(columns, foe), health % 2));

  function resultsFrom(health: number, foe: number): Result[] {
    const width = enemy.reach + 1;
    const chances = new Float64Array((hero.reach + 1) * width);
    function walk(from: number, takenSoFar: number, dealtSoFar: number, share: number): void {
      let [node, taken, dealt, chance] = [from, takenSoFar, dealtSoFar, share];
      for (let { picks } = cellAt(health - taken, foe - dealt); node > 0; ) {
        const edge = (edgesEnd[node - 1] ?? 0) + (picks[node] ?? 0);
        const blow = damage[edge] ?? 0;
        node = heads[edge] ?? 0;
        if (tails[edge] !== node) {
          chance /= 2;
          walk(tails[edge] ?? 0, taken, dealt, chance);
        }
        if (blow === 0) continue;
        if (blow > 0) dealt += blow;
        else taken -= blow;
        if (taken >= health || dealt >= foe) break;
        picks = cellAt(health - taken, foe - dealt).picks;
      }
      chances[taken * width + dealt] = (chances[taken * width + dealt] ?? 0) + chance;
    }
    for (const [node, share] of casts) walk(node, 0, 0, share);
    const results: Result[] = [];
    for (let index = 1; index < chances.length; index++) {
      if (chances[index]) results.push([Math.floor(index / width), index % width, chances[index] ?? 0]);
    }
    return results;
  }

  /** Where no round can be the last, one health stands for those around it. */
  const typical = ({ healths, reach }: Axis, indexes: [number, number][]) =>
    indexes.map(([, index], health) => (health <= reach ? health : Math.max(reach + 1, at(healths, index))));
  const [ownTypical, foeTypical] = [typical(hero, rows), typical(enemy, columns)];
  const known = new Map<number, Result[]>();
  const width = columns.length;
  const chances = new Float64Array(rows.length * width);
  for (let health = 1; health < rows.length; health++) {
    for (let foe = 1; foe < width; foe++) {
      const key = at(ownTypical, health) * width + at(foeTypical, foe);
      const results = known.get(key) ?? remember(known, key, resultsFrom(at(ownTypical, health), at(foeTypical, foe)));
      let [wins, all] = [0, 0];
      for (const [taken, dealt, chance] of results) {
        all += chance;
        if (taken < health) wins += chance * (dealt >= foe ? 1 : (chances[(health - taken) * width + foe - dealt] ?? 0));
      }
      // Where the end is certain all choices are alike, and those that were picked may hurt nobody.
      chances[health * width + foe] = all > 0 ? wins / all : cellAt(health, foe).chance;
    }
  }
  return chances.at(-1) ?? 0;
}
