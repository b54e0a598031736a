import type { Position } from '../rules/play.ts';
import { noteOutlook } from './outlook.ts';
import { noteParty } from './party-signs.ts';
import { notePerils } from './peril-signs.ts';
import { takings } from './takings.ts';
import { type Note, WEIGHTS } from './weights.ts';

/** A won game, in HP of the party's: near even odds, one HP then counts for about one. */
const VICTORY = 27;
/** The log-odds beyond which more of them counts for little. */
const ASSURED = 3;

/** Notes every sign of a position. It returns how telling they are: the fewer turns are left, the less luck can undo. */
function noteSigns(position: Position, note: Note): number {
  const outlook = noteOutlook(position, note);
  noteParty(position, outlook, note);
  notePerils(position, outlook, note);
  return Math.sqrt(14 / (4 + outlook.turns));
}

/** How well the party stands as a turn begins. */
export function evaluate(position: Position): number {
  const { outcome } = position.state;
  if (outcome) return (outcome.winners.length > 0 ? VICTORY : -VICTORY) + takings(position);
  let odds = 0;
  const telling = noteSigns(position, (sign, amount) => {
    odds += WEIGHTS[sign] * amount;
  });
  return VICTORY * Math.tanh((odds * telling) / ASSURED) + takings(position);
}
