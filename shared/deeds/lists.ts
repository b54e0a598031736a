import arena from '#assets/deeds/arena.json' with { type: 'json' };
import battle from '#assets/deeds/battle.json' with { type: 'json' };
import dungeon from '#assets/deeds/dungeon.json' with { type: 'json' };
import realm from '#assets/deeds/realm.json' with { type: 'json' };
import type { GameId } from '../game.ts';
import { type Deed, deedsSchema } from './language.ts';

const WRITTEN: Record<GameId, unknown> = { realm, dungeon, arena, battle };
const parsed: Partial<Record<GameId, Deed[]>> = {};

/** A game's deeds, in the order in which they are shown. They are no part of a save's content, so older games earn them too. */
export function deedsOf(game: GameId): Deed[] {
  parsed[game] ??= deedsSchema.parse(WRITTEN[game]);
  return parsed[game];
}
