import { expect, test } from 'vitest';
import { playOut } from '#main/cli/playouts.ts';
import { simulate } from '#main/cli/simulate.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { battle } from '#main/games/battle/index.ts';
import { builtIn } from './scene.ts';

const play = (seats, games, more) => simulate({ game: 'battle', seats, games, seed: 1, ...more });

function expectBetween(share, least, most) {
  expect(share).toBeGreaterThanOrEqual(least);
  expect(share).toBeLessThanOrEqual(most);
}

test('2,000 checked random games all finish', async () => {
  expect((await play(['random', 'random'], 2000, { check: true })).finished).toBe(2000);
});

test('normal beats random in 95% of 500 games', async () => {
  const { wins } = await play(['normal', 'random'], 500);
  expect(wins[0]).toBeGreaterThanOrEqual(475);
});

test('between normal bots each faction wins 40-60%, and under 5% of games reach the round limit', async () => {
  const { sides, endings } = await play(['normal', 'normal'], 1000);
  expect(Object.keys(sides)).toHaveLength(3);
  for (const { wins, games } of Object.values(sides)) expectBetween(wins / games, 0.4, 0.6);
  expect(endings.time ?? 0).toBeLessThan(50);
});

test('between normal bots the first player wins 42-58%, whatever the factions', () => {
  const ids = builtIn.factions.map(({ id }) => id);
  const games = ids.flatMap((south) => ids.map((north) => battle.create(builtIn, { factions: [south, north], quick: false })));
  let wins = 0;
  for (let seed = 0; seed < 900; seed++) {
    const match = Match.start(games[seed % games.length], seed);
    playOut(match, ['normal', 'normal'], Random.seeded(seed + 1000), { check: true });
    wins += Number(match.next.winners.includes(match.state.first));
  }
  console.info(`The first player won ${wins} of 900 games.`);
  expectBetween(wins / 900, 0.42, 0.58);
});

test('each few trials cost normal some wins, and the last can be won', async () => {
  const shares = [];
  for (const trial of [0, 3, 6, 10]) shares.push((await play(['normal', 'normal'], 400, { trial })).wins[0] / 400);
  expect(shares).toEqual(shares.toSorted((a, b) => b - a));
  expectBetween(shares[3], 0.05, 0.2);
});

test.for([
  ['gentle', 60, 0.62, 0.9],
  ['standard', 120, 0.4, 0.6],
  ['hard', 60, 0.1, 0.38],
])('on %s, the first seat wins its share of %i wars', async ([difficulty, wars, least, most]) => {
  const { wins } = await play(['normal', 'normal'], wars, { campaign: 'war', difficulty });
  expectBetween(wins[0] / (wins[0] + wins[1]), least, most);
});
