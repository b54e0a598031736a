import type { Figure } from '../../../shared/figure';

const STRANGER: Figure = {
  plan: 'humanoid',
  build: 'sturdy',
  pose: 'stand',
  head: 'shade',
  skin: 'ash',
  helm: ['hood', 'slate'],
  torso: ['robe', 'slate'],
  legs: ['robe', 'slate'],
};

/** A content pack need not sculpt all its cards: the rest are hooded strangers. */
export const figureOrStandIn = (figure: Figure | undefined): Figure => figure ?? STRANGER;
