import { test } from 'vitest';
import { Random } from '../../../main/engine/random';
import { GAME_IDS } from '../../../shared/game';
import { invent } from '../../support/invent';
import { expectPlayable, expectWorded } from './invented';

test.for(GAME_IDS)(
  'made-up %s content that passes the validators is worded in each language, and plays to the end',
  async (game) => {
    const random = Random.seeded(1);
    const content = invent(game, random);
    await expectWorded(game, content);
    expectPlayable(game, content, random, 200);
  },
);
