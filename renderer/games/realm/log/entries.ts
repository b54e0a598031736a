import type { Round, Turn } from '#renderer/play/Rounds.tsx';
import type { Hex } from '#shared/games/realm/constants.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import { isDeed } from './lines.ts';

/** One line of the log: an event, a walk of several steps, or a fight told by its result. */
export interface Entry {
  /** Where it starts in the log. */
  index: number;
  event: RealmEvent;
  /** Where it happened; for a walk, each hex entered. */
  hexes: Hex[];
  /** All that happened in a fight. */
  blows?: Entry[];
}

const hexesOf = (event: RealmEvent): Hex[] =>
  'hexes' in event ? event.hexes : 'at' in event ? [event.at] : 'hex' in event && event.hex !== null ? [event.hex] : [];

export function entriesOf(log: readonly RealmEvent[], from = 0): Entry[] {
  const entries: Entry[] = [];
  let fight: Entry | undefined;
  for (const [offset, event] of log.slice(from).entries()) {
    const entry = { index: from + offset, event, hexes: hexesOf(event) };
    const list = fight?.blows ?? entries;
    const last = list.at(-1);
    if (event.type === 'fightBegan') {
      fight = { ...entry, blows: [] };
      entries.push(fight);
    } else if (event.type === 'fightEnded' && fight) {
      fight.event = event;
      fight = undefined;
    } else if (event.type === 'moved' && last?.event.type === 'moved' && last.event.seat === event.seat) {
      last.event = event;
      last.hexes.push(...entry.hexes);
    } else list.push(entry);
  }
  return entries;
}

/** Round 0 is the set-up. */
export function roundsOf(log: readonly RealmEvent[]): Round<Entry>[] {
  let turn: Turn<Entry> = { seat: null, entries: [] };
  let round: Round<Entry> = { round: 0, turns: [turn] };
  const rounds = [round];
  for (const entry of entriesOf(log)) {
    const { event } = entry;
    if (event.type === 'round') {
      round = { round: event.round, turns: [] };
      rounds.push(round);
    }
    if (event.type === 'round' || event.type === 'turn' || (event.type === 'marchRolled' && turn.seat !== null)) {
      turn = { seat: isDeed(event) ? event.seat : null, entries: [] };
      round.turns.push(turn);
    }
    if (event.type !== 'round') turn.entries.push(entry);
  }
  return rounds.map((each) => ({ ...each, turns: each.turns.filter(({ entries }) => entries.length > 0) }));
}
