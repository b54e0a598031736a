import { GAME_IDS } from '#shared/game.ts';
import { SCENES } from '../../scripts/scenes.ts';
import { expect, test } from './fixtures.ts';
import { englishOn } from './foreign.ts';

const PROMPTS = 30;

for (const [seed, language] of (['ja', 'ru'] as const).entries()) {
  test(`random play of each game in ${language} shows no raw key and no English`, async ({ launch }) => {
    const app = await launch({ settings: { language } });
    const found = new Set<string>();
    for (const game of GAME_IDS) {
      const { playing, clicker } = SCENES[game];
      await app.open(playing(seed + 1));
      const answer = clicker(app.page, seed);
      for (let prompts = 0; prompts < PROMPTS && (await answer()); prompts++)
        for (const line of await englishOn(app.page)) found.add(line);
    }
    expect([...found]).toEqual([]);
  });
}
