import type { BattleEvent } from '../../../../shared/games/battle/events';
import type { Round } from '../../../hud/Rounds';
import type { Line } from '../../../hud/Sentence';
import { lineOf } from './lines';
import type { Name } from './names';

export interface Entry {
  event: BattleEvent;
  /** For an attack, how it went. */
  details: BattleEvent[];
}

const DETAILS: BattleEvent['type'][] = [
  'rolled',
  'committed',
  'missed',
  'damaged',
  'shielded',
  'held',
  'healed',
  'marked',
  'lore',
];

function isDetail(event: BattleEvent): boolean {
  if (event.type === 'damaged') return event.cause !== 'spell';
  return event.type === 'moved' ? event.gait === 'retreat' : DETAILS.includes(event.type);
}

/** The log by rounds and turns, with each combat folded into its attack. */
export function roundsOf(log: BattleEvent[]): Round<Entry>[] {
  const rounds: Round<Entry>[] = [{ round: 0, turns: [{ seat: null, entries: [] }] }];
  let combat: Entry | undefined;
  for (const event of log) {
    // A lore card's boon, or a unit's end, comes in the middle of a combat; anything else ends it.
    const within = event.type === 'played' || event.type === 'boon' || event.type === 'destroyed' || event.type === 'risen';
    if (event.type === 'turn') {
      if (rounds.at(-1)?.round !== event.round) rounds.push({ round: event.round, turns: [] });
      rounds.at(-1)?.turns.push({ seat: event.seat, entries: [] });
    } else if (combat && isDetail(event)) {
      combat.details.push(event);
      continue;
    } else if (event.type !== 'ordered' && (event.type !== 'drew' || (event.card !== undefined && rounds.length > 1))) {
      const entry = { event, details: [] };
      rounds.at(-1)?.turns.at(-1)?.entries.push(entry);
      if (event.type === 'attacked') {
        combat = entry;
        continue;
      }
    }
    if (!within) combat = undefined;
  }
  return rounds;
}

/** An entry in one line: for an attack, its result so far. */
export function headline({ event, details }: Entry): Line<Name> {
  const line = lineOf(event);
  if (event.type !== 'attacked' || details.every(({ type }) => type === 'rolled')) return line;
  const count = details.reduce((total, each) => total + (each.type === 'damaged' && each.unit === event.target ? each.n : 0), 0);
  const driven = details.some((each) => each.type === 'moved' && each.unit === event.target);
  return { ...line, key: `battle:log.result.${event.counter ? 'counter' : 'attack'}${driven ? 'Drove' : ''}`, values: { count } };
}
