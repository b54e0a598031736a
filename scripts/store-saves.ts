// Stores a save of each game and campaign, a tutorial and a game with a pack in today's format, for the tests of every later version. It replaces none.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { tutorialGame } from '../main/app/tutorials';
import { stockOf } from '../main/cli/content';
import { Match } from '../main/engine/match';
import { games } from '../main/games/registry';
import { campaignOf, FORMAT, type Save, writeSave } from '../main/storage/save';
import { GAME_IDS } from '../shared/game';
import { passingOf } from '../shared/ipc';
import { arranged } from '../test/support/arranged';
import { betweenChapters, nextMatch, playOn, STORED } from '../test/support/stored';

const DECISIONS = 40;

async function store(name: string, begin: () => Save | Promise<Save>, decisions = DECISIONS): Promise<void> {
  const path = join(STORED, `${name}-format-${FORMAT}.hexhall`);
  if (existsSync(path)) return;
  await writeSave(path, playOn(await begin(), decisions));
  console.log(path);
}

for (const game of GAME_IDS) {
  await store(game, () => arranged({ game }));
  if (!games[game].campaigns) continue;
  await store(`${game}-campaign`, () => {
    const save = betweenChapters(game);
    const campaign = campaignOf(save);
    if (!campaign) throw new Error('the save has no campaign');
    return nextMatch(save, campaign, 1);
  });
}

await store('arena-tutorial', () => tutorialGame('arena'), 0);
await store('battle-pack', async () => {
  const stock = await stockOf('battle', [join(import.meta.dirname, '../docs/example-pack')]);
  const table = { ...arranged({ game: 'battle' }), ...stock };
  return { ...table, match: Match.start(games.battle.create(table.content, table.options), 1, passingOf(table.players)) };
});
