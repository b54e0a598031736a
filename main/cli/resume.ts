import { Random } from '#main/engine/random.ts';
import type { Stored } from '#main/storage/stored.ts';
import { playThrough } from './play-campaign.ts';
import { playOut } from './playouts.ts';

/** `normal` plays every seat to the end of the game or campaign, with the invariants checked. */
export function resume(first: Stored) {
  const random = Random.seeded(first.match ? first.match.record.seed : Random.restored(first.campaign.random).seed());
  const levels = first.players.map(() => 'normal' as const);
  const played = { matches: 0, decisions: 0 };
  const { finished } = playThrough(first, 'normal', random, ({ match }) => {
    const before = match.decisions;
    playOut(match, levels, random, { check: true });
    played.matches++;
    played.decisions += match.decisions - before;
  });
  return { game: first.game, finished, ...played };
}
