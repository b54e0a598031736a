export const clamp = (n: number, least: number, most: number): number => Math.max(least, Math.min(most, n));

/** The chance that has these log-odds. */
export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** The number of ways to choose `some` of `all`. */
export function choose(all: number, some: number): number {
  let ways = 1;
  for (let chosen = 0; chosen < some; chosen++) ways = (ways * (all - chosen)) / (chosen + 1);
  return ways;
}
