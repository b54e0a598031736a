import { copy } from '#main/engine/copy.ts';
import { at, range } from '#main/engine/list.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { type BotLevel, GAME_IDS, type GameId } from '#shared/game.ts';
import { benchSaves } from './bench-saves.ts';
import { benchSearch } from './bench-search.ts';
import { playOut } from './playouts.ts';
import { simulate } from './simulate.ts';

/** The median of five runs, in microseconds a call. */
function microseconds(calls: number, work: () => unknown): number {
  const runs = range(5).map(() => {
    const began = performance.now();
    for (let call = 0; call < calls; call++) work();
    return ((performance.now() - began) * 1000) / calls;
  });
  return Number(
    at(
      runs.sort((a, b) => a - b),
      2,
    ).toFixed(1),
  );
}

/** Games differ tenfold in length, so each is played for about the same number of decisions: once to warm up, and once timed. */
async function decisionsPerSecond(game: GameId, level: BotLevel, wanted: number): Promise<number> {
  const play = (count: number) => simulate({ game, seats: [level, level], games: count, seed: 1 });
  const count = Math.ceil((10 * wanted) / (await play(10)).decisions);
  await play(count);
  const { decisions, seconds } = await play(count);
  return Math.round(decisions / seconds);
}

async function benchGame(game: GameId) {
  const content = builtInContent(game);
  const { options } = at(games[game].scenarios(content, 2), 0);
  const match = Match.start(games[game].create(content, options), 1);
  const random = Random.seeded(1);
  const levels: BotLevel[] = ['normal', 'normal'];
  const randomDecisionsPerSecond = await decisionsPerSecond(game, 'random', 400_000);
  playOut(match, levels, random, { stopAfter: 300 });
  return {
    randomDecisionsPerSecond,
    normalDecisionsPerSecond: await decisionsPerSecond(game, 'normal', 10_000),
    copyMicroseconds: microseconds(2000, () => copy(match.state)),
    imagineMicroseconds: microseconds(1000, () => match.game.determinize(match.state, 0, random)),
    viewMicroseconds: microseconds(1000, () => match.game.view(match.state, 0)),
    ...benchSearch(match.game),
    ...(await benchSaves(game)),
  };
}

export async function bench() {
  const figures: Record<string, Awaited<ReturnType<typeof benchGame>>> = {};
  for (const game of GAME_IDS) figures[game] = await benchGame(game);
  return figures;
}
