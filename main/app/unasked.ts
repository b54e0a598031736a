import { Random } from '#main/engine/random.ts';
import type { Save } from '#main/storage/stored.ts';
import { type AskingOf, USUAL_ASKING } from '#shared/asking.ts';
import { same } from '#shared/game.ts';

/** A tutorial's steps are written for these. */
export const usualAsking: AskingOf = () => USUAL_ASKING;

/** Has the match answer for its people what they do not wish to be asked. */
export function followPreferences({ match, players }: Pick<Save, 'match' | 'players'>, askingOf: AskingOf): void {
  const { game } = match;
  match.unasked = (decision) => {
    if (!game.unasked || players[decision.seat]?.control !== 'person') return undefined;
    // Whether a seat is asked must not tell it what is hidden. The seed is fixed, so that a redone move goes the same way.
    const state = game.determinize(match.state, decision.seat, Random.seeded(1));
    const answer = game.unasked(state, decision, askingOf, match.passing[decision.seat] === 'never');
    return answer && decision.actions.find((legal) => same(legal, answer));
  };
}
