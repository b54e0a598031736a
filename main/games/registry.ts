import type { GameKit } from '#main/engine/game.ts';
import type { GameId } from '#shared/game.ts';
import { arena } from './arena/index.ts';
import { battle } from './battle/index.ts';
import { dungeon } from './dungeon/index.ts';
import { realm } from './realm/index.ts';

export const games: Record<GameId, GameKit> = { realm, dungeon, arena, battle };

export const builtInContent = (game: GameId): unknown => games[game].contentShape.parse(games[game].builtIn);
