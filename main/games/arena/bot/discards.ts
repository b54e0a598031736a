import type { Decision } from '../../../../shared/game';
import type { Arena } from '../../../../shared/games/arena/terms';
import { type CardId, HAND_SIZE } from '../../../../shared/games/arena/words';
import { sum } from '../../../engine/list';
import { type Candidate, ranked } from '../../../engine/wits';
import { playerAt, type Reading } from '../play';
import { scorer } from './normal';
import { chanceIn, pairOf, surveyOf } from './survey';

/** An immediate objective also brings a new card as soon as it is scored. */
const NEW_CARD = 0.35;

/** A19: an objective goes when the deck's are likely to bring more in the next round. Power cards go as `normal` has it. */
export function discards(reading: Reading, decision: Decision<Arena>): Candidate<Arena>[] {
  const { hand, cards } = playerAt(reading, decision.seat).objectives;
  const survey = surveyOf(reading);
  const next = pairOf(survey.next, decision.seat);
  const yieldOf = (card: CardId) => {
    const objective = reading.world.objective(card);
    return (objective.glory + (objective.when === 'immediate' ? NEW_CARD : 0)) * chanceIn(survey, next, objective);
  };
  const fresh = hand.length + cards.length > HAND_SIZE.objectives ? sum(cards, yieldOf) / cards.length : 0;
  const usual = scorer(reading, decision);
  return ranked<Arena>(decision.actions, (action) =>
    action.type === 'discard' && hand.includes(action.card) ? fresh - yieldOf(action.card) : usual(action),
  );
}
