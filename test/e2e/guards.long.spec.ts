import { GAME_IDS } from '#shared/game.ts';
import { test } from './fixtures.ts';
import { expectOffline } from './offline.ts';

test('a whole game of each makes no network request', ({ launch }) => expectOffline(launch, [...GAME_IDS]));
