import type { GameId } from '../../shared/game';
import type { GameKit } from '../engine/game';
import { arena } from './arena';
import { battle } from './battle';
import { realm } from './realm';

export const games: Record<GameId, GameKit> = { realm, arena, battle };

export const builtInContent = (game: GameId): unknown => games[game].contentSchema.parse(games[game].builtIn);
