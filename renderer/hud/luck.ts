import type { Luck } from '#shared/luck.ts';

/** About two runs in three fall within one standard deviation of what was expected, and count as ordinary. */
export function verdictOf({ tries, got, expected }: Luck): 'lucky' | 'ordinary' | 'unlucky' {
  const deviation = tries > 0 ? Math.sqrt(expected * (1 - expected / tries)) : 0;
  if (Math.abs(got - expected) <= Math.max(deviation, 1)) return 'ordinary';
  return got > expected ? 'lucky' : 'unlucky';
}
