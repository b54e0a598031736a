import { at, range, sum } from '#main/engine/list.ts';
import { clamp } from '#main/engine/numbers.ts';
import type { RoundGraph } from './graph.ts';

/** The healths of one side at which the round is solved, rising from 1. */
export interface Axis {
  healths: number[];
  /** The most that the side can take in one combat round. */
  reach: number;
}

/** The solution for one pair of healths. */
export interface Cell {
  /** The hero's, between rounds. */
  chance: number;
  /** The edge that is picked at each node, counted from its first. */
  picks: Uint16Array;
}

/**
 * Where one cell's edges lead, by their damage plus `middle`: to a mix of the values that begin at `below` and at `above`, which
 * are those of the two healths around what is left.
 */
interface Aftermath {
  middle: number;
  below: Int32Array;
  above: Int32Array;
  /** The share of `above`, and the share that stays in the cell. */
  shares: Float64Array;
  stays: Float64Array;
}

/** A round's value is found when it moves by no more than this share of the gap between its neighbours. */
const SETTLED = 0.08;
/** A first guess keeps this share of that gap from either neighbour. At a neighbour's value, a wound would seem to cost nothing. */
const APART = 0.01;

/** `count` of the healths up to `health`, closer together near the end of the fight. */
export function axis(health: number, count: number, reach: number): Axis {
  const healths = [1];
  for (let left = Math.min(count, health) - 1; left > 0; left--) {
    const last = at(healths, healths.length - 1);
    healths.push(Math.max(last + 1, Math.round((last + 1) * ((health + 1) / (last + 1)) ** (1 / left) - 1)));
  }
  return { healths, reach };
}

/** Values each node of the cell that begins at `here`, and notes how much each leans on the value of node 0. */
function sweep(graph: RoundGraph, values: Float32Array, here: number, leans: Float32Array, picks: Uint16Array, after: Aftermath) {
  const { chooser, edgesEnd, heads, tails, damage } = graph;
  const { middle, below, above, shares, stays } = after;
  for (let node = 1, first = 0; node < chooser.length; node++) {
    const end = edgesEnd[node] as number;
    const sign = chooser[node] === 0 ? 1 : -1;
    let most = -2;
    let picked = first;
    for (let edge = first; edge < end; edge++) {
      const head = heads[edge] as number;
      const blow = middle + (damage[edge] as number);
      let value = values[(above[blow] as number) + head] as number;
      if (blow !== middle || tails[edge] !== head) {
        const low = values[(below[blow] as number) + (tails[edge] as number)] as number;
        value = low + (shares[blow] as number) * (value - low);
      }
      if (value * sign > most) {
        most = value * sign;
        picked = edge;
      }
    }
    values[here + node] = most * sign;
    picks[node] = picked - first;
    const lean = ((leans[heads[picked] as number] as number) + (leans[tails[picked] as number] as number)) / 2;
    leans[node] = lean * (stays[middle + (damage[picked] as number)] as number);
    first = end;
  }
}

/** A round may end as it began, so its value is the least that it gives back unchanged. Newton's method finds it. */
function settle(round: (again: number) => { value: number; lean: number }, least: number, most: number, hunch: number) {
  const enough = SETTLED * Math.abs(most - least) + 1e-5;
  for (let [guess, low, high, tries] = [hunch, least, most, 1]; ; tries++) {
    const { value, lean } = round(guess);
    // Nobody is ever hurt: that is no win, however good it is guessed to be.
    const chance = clamp(lean > 1 - 1e-6 ? least : guess + (value - guess) / (1 - lean), 0, 1);
    if (Math.abs(chance - guess) <= enough || high - low <= enough || tries === 8) return { guess, chance };
    if (chance > guess) low = guess;
    else high = guess;
    guess = chance >= low && chance <= high && tries < 4 ? chance : (low + high) / 2;
  }
}

/** `startOf` gives where the values begin for the healths of the axes by their indexes, with -1 for a side that has fallen. */
function aftermath(
  hero: Axis,
  enemy: Axis,
  row: number,
  column: number,
  startOf: (row: number, column: number) => number,
): Aftermath {
  const here = startOf(row, column);
  const mixes = range(hero.reach + enemy.reach + 1).map((blow) => {
    const dealt = blow - hero.reach;
    if (dealt === 0) return { below: here, above: here, share: 1 / 2, stays: 1 };
    const { healths } = dealt > 0 ? enemy : hero;
    const left = at(healths, dealt > 0 ? column : row) - Math.abs(dealt);
    const start = (index: number) => (dealt > 0 ? startOf(row, index) : startOf(index, column));
    if (left <= 0) return { below: start(-1), above: start(-1), share: 1, stays: 0 };
    const index = healths.findIndex((each) => each >= left);
    const floor = healths[index - 1] ?? 0;
    const share = (left - floor) / (at(healths, index) - floor);
    return { below: start(share < 1 ? index - 1 : index), above: start(index), share, stays: start(index) === here ? share : 0 };
  });
  return {
    middle: hero.reach,
    below: Int32Array.from(mixes, ({ below }) => below),
    above: Int32Array.from(mixes, ({ above }) => above),
    shares: Float64Array.from(mixes, ({ share }) => share),
    stays: Float64Array.from(mixes, ({ stays }) => stays),
  };
}

/** Solves the round at each pair of healths, the hero's first. It is exact where the axes leave no health out. */
export function solveGrid(graph: RoundGraph, hero: Axis, enemy: Axis): Cell[][] {
  const size = graph.chooser.length;
  const width = enemy.healths.length;
  /** Each node's chance: when the fight is lost, when it is won, and then in each cell. */
  const values = new Float32Array(size * (2 + hero.healths.length * width)).fill(1, size, 2 * size);
  const startOf = (row: number, column: number) => size * (row < 0 ? 0 : column < 0 ? 1 : 2 + row * width + column);
  const chanceAt = (row: number, column: number) => values[startOf(row, column)] ?? 0;
  const leans = new Float32Array(size).fill(1);
  const casts = [...graph.casts];
  /** Where a cell's chance lies between those of its two neighbours, which is much the same along a diagonal. */
  const between = (row: number, column: number) =>
    (chanceAt(row, column) - chanceAt(row - 1, column)) / (chanceAt(row, column - 1) - chanceAt(row - 1, column));

  return hero.healths.map((_, row) =>
    enemy.healths.map((_, column): Cell => {
      const here = startOf(row, column);
      const after = aftermath(hero, enemy, row, column, startOf);
      const picks = new Uint16Array(size);
      const round = (again: number) => {
        values[here] = again;
        sweep(graph, values, here, leans, picks, after);
        return {
          value: sum(casts, ([node, share]) => share * (values[here + node] ?? 0)),
          lean: sum(casts, ([node, share]) => share * (leans[node] ?? 0)),
        };
      };
      const [least, most] = [chanceAt(row - 1, column), chanceAt(row, column - 1)];
      const place = between(Math.max(0, row - 1), Math.max(0, column - 1)) || 0;
      const { guess, chance } = settle(round, least, most, least + (most - least) * clamp(place, APART, 1 - APART));
      for (let node = 0; node < size; node++)
        values[here + node] = (values[here + node] as number) + (leans[node] as number) * (chance - guess);
      return { chance, picks };
    }),
  );
}
