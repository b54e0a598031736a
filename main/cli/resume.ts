import { Random } from '#main/engine/random.ts';
import { nextMatch } from '#main/storage/new-match.ts';
import { campaignOf, decodeSave, encodeSave, type Save } from '#main/storage/save.ts';
import { isOutcome } from '#shared/game.ts';
import { playOut } from './playouts.ts';

/** A lost chapter may be played again without end, so a campaign that takes more matches than this is reported as unfinished. */
const MOST_MATCHES = 200;

/** `normal` plays every seat to the end of the game or campaign, with the invariants checked and a save and load after each match. */
export function resume(first: Save) {
  const random = Random.seeded(first.match.record.seed);
  const levels = first.players.map(() => 'normal' as const);
  const result = { game: first.game, finished: false, matches: 0, decisions: 0 };
  for (let save = first; result.matches < MOST_MATCHES; ) {
    const { match } = save;
    const before = match.decisions;
    playOut(match, levels, random, { check: true });
    result.matches++;
    result.decisions += match.decisions - before;
    if (!isOutcome(match.next)) break;
    const ended = decodeSave(encodeSave(save));
    if (campaignOf(ended)?.status !== 'going') return { ...result, finished: true };
    save = nextMatch(ended, random.seed());
  }
  return result;
}
