import { expect, test } from 'vitest';
import { simulate } from '#main/cli/simulate.ts';
import { sum } from '#main/engine/list.ts';
import { simulated } from '#test/support/command-line.ts';
import { asMisers } from './misers.ts';

const PLAN = { game: 'dungeon', campaign: 'what-the-fire-kept', seats: ['normal', 'normal', 'normal'], seed: 1 };

/** The nodes that can be the tenth chapter, the eleventh and the twelfth. */
const LAST_THREE = [
  ['bulls-maze', 'warden-wakes'],
  ['bell-below', 'last-rites', 'two-wards', 'queen-first'],
  ['queens-audience', 'mother-below', 'long-vigil'],
];

test('normal wins 50-85% of each chapter at the first try', () => {
  const { chapters } = simulated({ ...PLAN, games: 300 });
  for (const [id, { reached, wonAtFirstTry }] of Object.entries(chapters)) {
    expect.soft(wonAtFirstTry / reached, id).toBeGreaterThanOrEqual(0.5);
    expect.soft(wonAtFirstTry / reached, id).toBeLessThanOrEqual(0.85);
  }
});

test('a party that never spends or levels wins under 20% of each of the last three chapters', async () => {
  const { chapters } = await asMisers(() => simulate({ ...PLAN, games: 80 }));
  for (const ids of LAST_THREE) {
    const total = (part) => sum(ids, (id) => chapters[id]?.[part] ?? 0);
    expect.soft(total('wonAtFirstTry') / total('reached'), ids.join()).toBeLessThan(0.2);
  }
});
