import type { Reading } from '../play';
import { noteOutlook } from './outlook';
import { noteParty } from './party-signs';
import { notePerils } from './peril-signs';
import { type Note, WEIGHTS } from './weights';

/** A won game, in HP of the party's: near even odds, one HP then counts for about one. */
const VICTORY = 27;
/** The log-odds beyond which more of them counts for little. */
const ASSURED = 3;

/** Notes every sign of a position. It returns how telling they are: the fewer turns are left, the less luck can undo. */
function noteSigns(reading: Reading, note: Note): number {
  const outlook = noteOutlook(reading, note);
  noteParty(reading, outlook, note);
  notePerils(reading, outlook, note);
  return Math.sqrt(14 / (4 + outlook.turns));
}

/** How well the party stands as a turn begins. */
export function evaluate(reading: Reading): number {
  const { outcome } = reading.state;
  if (outcome) return outcome.winners.length > 0 ? VICTORY : -VICTORY;
  let odds = 0;
  const telling = noteSigns(reading, (sign, amount) => {
    odds += WEIGHTS[sign] * amount;
  });
  return VICTORY * Math.tanh((odds * telling) / ASSURED);
}
