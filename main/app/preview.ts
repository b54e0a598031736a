import { summaryOf } from '#main/storage/summary.ts';
import type { Preview } from '#shared/codes.ts';
import type { Request } from '#shared/ipc.ts';
import type { CombinedContent } from '#shared/pack.ts';
import { type TwistContent, type TwistOptions, trialOf } from '#shared/twists.ts';
import { newGame } from './new-game.ts';

/** Lays the table for a set-up, to tell what it would be. Nothing is saved. */
export function previewOf(wanted: Request<'start'>, seed: number, combined?: CombinedContent): Preview {
  const save = newGame(wanted, seed, combined);
  const trial = save.match ? trialOf(save.content as TwistContent, save.options as TwistOptions) : 0;
  return { wanted, trial, summary: { id: '', savedAt: 0, game: save.game, players: save.players, ...summaryOf(save) } };
}
