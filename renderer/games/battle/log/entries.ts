import type { Line } from '#renderer/hud/Sentence.tsx';
import type { Round } from '#renderer/play/Rounds.tsx';
import type { UnitId } from '#shared/games/battle/constants.ts';
import type { BattleEvent } from '#shared/games/battle/events.ts';
import { lineOf } from './lines.ts';
import type { Name } from './names.ts';

export interface Entry {
  event: BattleEvent;
  /** For an attack, how it went. */
  details: BattleEvent[];
  /** For a boon, all who received it. */
  units?: UnitId[];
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

const RESULTS: BattleEvent['type'][] = ['missed', 'damaged', 'shielded', 'held', 'moved'];
const resolved = ({ details }: Entry) => details.some(({ type }) => RESULTS.includes(type));

/** Of the boons that end these entries, the one that gives the same. */
function likeBoon(entries: Entry[], { seat, stat, n }: BattleEvent & { type: 'boon' }): Entry | undefined {
  const boons = entries.slice(entries.findLastIndex(({ event }) => event.type !== 'boon') + 1);
  return boons.find(({ event }) => event.type === 'boon' && event.seat === seat && event.stat === stat && event.n === n);
}

/** Before a combat whose result is still to come, since that line will tell the result. */
function enter(entries: Entry[], entry: Entry, combat?: Entry): void {
  const { event } = entry;
  const place = combat && !resolved(combat) ? entries.indexOf(combat) : entries.length;
  if (event.type !== 'boon') entries.splice(place, 0, entry);
  else {
    const like = likeBoon(entries.slice(0, place), event);
    if (like) like.units?.push(event.unit);
    else entries.splice(place, 0, { ...entry, units: [event.unit] });
  }
}

/** This turn's latest attack on a unit. Panic's damage belongs to it, though a counter or an advance comes between. */
function attackOn(rounds: Round<Entry>[], unit: UnitId): Entry | undefined {
  const entries = rounds.at(-1)?.turns.at(-1)?.entries;
  return entries?.findLast(({ event }) => event.type === 'attacked' && event.target === unit);
}

/** The log by rounds and turns, with each combat folded into its attack. */
export function roundsOf(log: BattleEvent[]): Round<Entry>[] {
  const rounds: Round<Entry>[] = [{ round: 0, turns: [{ seat: null, entries: [] }] }];
  let combat: Entry | undefined;
  for (const event of log) {
    // A lore card's boon, or a unit's end, comes in the middle of a combat; anything else ends it.
    const within = event.type === 'played' || event.type === 'boon' || event.type === 'destroyed' || event.type === 'risen';
    if (event.type === 'damaged' && event.cause === 'panic') combat = attackOn(rounds, event.unit);
    if (event.type === 'turn') {
      if (rounds.at(-1)?.round !== event.round) rounds.push({ round: event.round, turns: [] });
      rounds.at(-1)?.turns.push({ seat: event.seat, entries: [] });
    } else if (combat && isDetail(event)) {
      combat.details.push(event);
      continue;
    } else if (event.type !== 'ordered' && (event.type !== 'drew' || (event.card !== undefined && rounds.length > 1))) {
      const entry = { event, details: [] };
      enter(rounds.at(-1)?.turns.at(-1)?.entries ?? [], entry, within ? combat : undefined);
      if (event.type === 'attacked') {
        combat = entry;
        continue;
      }
    }
    if (!within) combat = undefined;
  }
  return rounds;
}

/** An entry in brief: for an attack, its result so far, and the markers that it left. */
export function headline(entry: Entry): Line<Name>[] {
  const { event, details, units } = entry;
  const line = lineOf(event);
  if (units) return [{ ...line, names: { unit: { units } } }];
  if (event.type !== 'attacked' || !resolved(entry)) return [line];
  const count = details.reduce((total, each) => total + (each.type === 'damaged' && each.unit === event.target ? each.n : 0), 0);
  const driven = details.some((each) => each.type === 'moved' && each.unit === event.target);
  const key = `battle:log.result.${event.counter ? 'counter' : 'attack'}${driven ? 'Drove' : ''}`;
  return [{ ...line, key, values: { count } }, ...details.filter(({ type }) => type === 'marked').map(lineOf)];
}
