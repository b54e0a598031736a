import type { Hex } from './constants.ts';

/** The cheapest chain of neighbours from a hex to any that `arrives`. It is empty if every way has an infinite step. */
export function cheapestWay(
  neighbours: readonly Hex[][],
  from: Hex,
  arrives: (hex: Hex) => boolean,
  costOf: (to: Hex, from: Hex) => number,
): Hex[] {
  const open = [{ way: [from], hex: from, cost: 0 }];
  const least = new Map([[from, 0]]);
  for (let next = open.pop(); next; next = open.pop()) {
    if (arrives(next.hex)) return next.way;
    for (const hex of neighbours[next.hex] ?? []) {
      const cost = next.cost + costOf(hex, next.hex);
      if (cost >= (least.get(hex) ?? Number.POSITIVE_INFINITY)) continue;
      least.set(hex, cost);
      open.splice(open.findLastIndex((each) => each.cost > cost) + 1, 0, { way: [...next.way, hex], hex, cost });
    }
  }
  return [];
}

/** R57: the way of a ferry, over water from one harbour to the other. It keeps off the shore where it can. */
export function laneBetween(neighbours: readonly Hex[][], isWater: (hex: Hex) => boolean, from: Hex, to: Hex): Hex[] {
  const shores = (hex: Hex) => neighbours[hex]?.filter((each) => !isWater(each)).length ?? 0;
  return cheapestWay(
    neighbours,
    from,
    (hex) => hex === to,
    (hex) => (hex === to || isWater(hex) ? 1 + shores(hex) / 20 : Number.POSITIVE_INFINITY),
  );
}
