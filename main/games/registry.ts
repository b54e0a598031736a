import type { GameId } from '../../shared/game';
import type { GameKit } from '../engine/game';
import { arena } from './arena';
import { battle } from './battle';
import { dungeon } from './dungeon';
import { realm } from './realm';

export const games: Record<GameId, GameKit> = { realm, dungeon, arena, battle };

export const builtInContent = (game: GameId): unknown => games[game].contentShape.parse(games[game].builtIn);
