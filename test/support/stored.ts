import { playOut } from '#main/cli/playouts.ts';
import { Random } from '#main/engine/random.ts';
import { campaignOf, type Save } from '#main/storage/stored.ts';
import type { GameId } from '#shared/game.ts';
import { begun, toMatch } from './campaigns.ts';

/** The computer plays every seat, to the end or for as many decisions in all. */
export function playOn(save: Save, stopAfter?: number): Save {
  const levels = save.players.map(() => 'normal' as const);
  playOut(save.match, levels, Random.seeded(save.match.record.seed), { stopAfter });
  return save;
}

/** A campaign whose first match is won, and is still on the table. */
export function betweenChapters(game: GameId): Save {
  for (let seed = 1; seed <= 50; seed++) {
    const save = playOn(toMatch(begun(game, { seed })));
    if (campaignOf(save)?.progress.wins === 1) return save;
  }
  throw new Error(`nobody won the first match of ${game}'s campaign`);
}
