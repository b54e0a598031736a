import { test } from 'vitest';
import { expectFairLanding, seededThrow } from './throwing.ts';

test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])(
  '1,000 throws rest flat, in the tray, on the faces asked for: hundred %i',
  (hundred) => {
    for (let seed = hundred * 100; seed < (hundred + 1) * 100; seed++) expectFairLanding(seededThrow(seed), seed);
  },
);
