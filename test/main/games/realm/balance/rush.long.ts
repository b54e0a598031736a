import { expect, test, vi } from 'vitest';
import { playOut } from '#main/cli/playouts.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { realm } from '#main/games/realm/index.ts';
import { content } from '#test/support/realm-cards.ts';
import { GAMES } from './figures.ts';

/** The hero in this seat is `normal`, except that any chance against the villain will do for it. */
const rushing = vi.hoisted(() => ({ seat: -1 }));

vi.mock('#main/games/realm/ai/readiness.ts', async (original) => {
  const readiness = await original();
  const chanceWanted = (position, hero, ...rest) =>
    hero.seat === rushing.seat ? 0 : readiness.chanceWanted(position, hero, ...rest);
  return { ...readiness, chanceWanted };
});

/** The games won by the seat that may rush, and by the other. The seats take turns at going first. */
function wins(heroes, rushes) {
  const game = realm.create(
    content,
    realm.optionsSchema.parse({ scenario: 'return-of-margath', heroes: Array(heroes).fill(null) }),
  );
  const won = { own: 0, rival: 0 };
  for (let seed = 0; seed < GAMES; seed++) {
    const [match, seat] = [Match.start(game, seed), seed % heroes];
    rushing.seat = rushes ? seat : -1;
    playOut(match, Array(heroes).fill('normal'), Random.seeded(GAMES + seed));
    for (const winner of match.next.winners) won[winner === seat ? 'own' : 'rival']++;
  }
  return won;
}

test('R42 a hero who rushes Margath and retries wins less often than normal, alone and against it', () => {
  const [rushed, patient, race] = [wins(1, true), wins(1, false), wins(2, true)];
  console.info({ rushed, patient, race });
  expect(rushed.own).toBeLessThan(patient.own);
  expect(race.own).toBeLessThan(race.rival);
});
