import { test } from 'vitest';
import { Random } from '#main/engine/random.ts';
import { GAME_IDS } from '#shared/game.ts';
import { invent } from '#test/support/invent.ts';
import { expectPlayable, expectWorded } from './invented.ts';

test.for(GAME_IDS)(
  'made-up %s content that passes the validators is worded in each language, and plays to the end',
  async (game) => {
    const random = Random.seeded(1);
    const content = invent(game, random, 80);
    await expectWorded(game, content);
    expectPlayable(game, content, random, 200);
  },
);
