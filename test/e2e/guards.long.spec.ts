import { GAME_IDS } from '../../shared/game';
import { test } from './fixtures';
import { expectOffline } from './offline';

test('a whole game of each makes no network request', ({ launch }) => expectOffline(launch, [...GAME_IDS]));
