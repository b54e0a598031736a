import { describe } from 'vitest';
import { GAME_IDS } from '#shared/game.ts';
import { testReleasedSaves } from './saves.ts';

describe.for(GAME_IDS)('the saves of %s', (game) => testReleasedSaves(game, 1));
