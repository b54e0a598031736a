/**
 * The cheapest way from `start` to a goal, with both ends, or none. Costs are whole numbers. `least` is at most what is
 * still to pay from a step, and only hastens the search.
 */
export function cheapestWay(
  start: number,
  isGoal: (step: number) => boolean,
  onward: (step: number) => [next: number, cost: number][],
  least: (step: number) => number = () => 0,
): number[] {
  const best = new Map<number, { paid: number; from?: number }>([[start, { paid: 0 }]]);
  const done = new Set<number>();
  const waiting: number[][] = [[start]];
  for (let price = 0; price < waiting.length; price++) {
    for (const step of waiting[price] ?? []) {
      if (done.has(step)) continue;
      done.add(step);
      if (isGoal(step)) {
        const way = [];
        for (let at: number | undefined = step; at !== undefined; at = best.get(at)?.from) way.unshift(at);
        return way;
      }
      for (const [next, cost] of onward(step)) {
        const paid = (best.get(step)?.paid ?? 0) + cost;
        if (paid >= (best.get(next)?.paid ?? Infinity)) continue;
        best.set(next, { paid, from: step });
        const due = Math.max(price, paid + least(next));
        if (!waiting[due]?.push(next)) waiting[due] = [next];
      }
    }
  }
  return [];
}
