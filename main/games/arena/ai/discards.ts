import { type Candidate, ranked } from '#main/engine/heuristics.ts';
import { sum } from '#main/engine/list.ts';
import type { Decision } from '#shared/game.ts';
import { type CardId, HAND_SIZE } from '#shared/games/arena/constants.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { type Position, playerAt } from '../rules/play.ts';
import { assess, chanceIn, pairOf } from './assessment.ts';
import { scorer } from './normal.ts';

/** An immediate objective also brings a new card as soon as it is scored. */
const NEW_CARD = 0.35;

/** A19: an objective goes when the deck's are likely to bring more in the next round. Power cards go as `normal` has it. */
export function discards(position: Position, decision: Decision<Arena>): Candidate<Arena>[] {
  const { hand, cards } = playerAt(position, decision.seat).objectives;
  const assessment = assess(position);
  const next = pairOf(assessment.next, decision.seat);
  const yieldOf = (card: CardId) => {
    const objective = position.world.objective(card);
    return (objective.glory + (objective.when === 'immediate' ? NEW_CARD : 0)) * chanceIn(assessment, next, objective);
  };
  const fresh = hand.length + cards.length > HAND_SIZE.objectives ? sum(cards, yieldOf) / cards.length : 0;
  const usual = scorer(position, decision);
  return ranked<Arena>(decision.actions, (action) =>
    action.type === 'discard' && hand.includes(action.card) ? fresh - yieldOf(action.card) : usual(action),
  );
}
