import type { Line } from '#renderer/hud/Sentence.tsx';
import { type Row, rowOf } from '#renderer/play/log/narrator.ts';
import type { Turn } from '#renderer/play/log/turns.ts';
import type { UnitId } from '#shared/games/battle/constants.ts';
import type { BattleEvent } from '#shared/games/battle/events.ts';
import { lineOf } from './lines.ts';
import type { Name } from './names.ts';

/** An attack's details tell how it went. Only a boon's row has several events: one for each unit. */
type BattleRow = Row<BattleEvent>;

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
const detailsOf = ({ details = [] }: BattleRow): BattleEvent[] => details.flatMap(({ events }) => events);
const isResolved = (attack: BattleRow) => detailsOf(attack).some(({ type }) => RESULTS.includes(type));

/** These come in the middle of a combat. Any other event that is not one of its details ends it. */
const WITHIN_COMBAT: BattleEvent['type'][] = ['played', 'cardActed', 'tested', 'boon', 'destroyed', 'risen'];

/** Of the boons that end these rows, the one that gives the same. */
function likeBoon(rows: BattleRow[], { seat, stat, n }: BattleEvent & { type: 'boon' }): BattleRow | undefined {
  const boons = rows.slice(rows.findLastIndex(({ events: [event] }) => event.type !== 'boon') + 1);
  return boons.find(
    ({ events: [event] }) => event.type === 'boon' && event.seat === seat && event.stat === stat && event.n === n,
  );
}

/** The event goes before a combat whose result is still to come, since that row will tell the result. */
function add(rows: BattleRow[], event: BattleEvent, combat?: BattleRow): void {
  const place = combat && !isResolved(combat) ? rows.indexOf(combat) : rows.length;
  const like = event.type === 'boon' && likeBoon(rows.slice(0, place), event);
  if (like) like.events.push(event);
  else rows.splice(place, 0, rowOf(event));
}

/** A drawn card is told only to the seat that drew it, and not in the set-up. */
function isTold(event: BattleEvent, round: number): boolean {
  if (event.type === 'drew') return event.card !== undefined && round > 0;
  return event.type !== 'turn' && event.type !== 'ordered';
}

/** A turn's rows, with each combat folded into its attack. */
export function rowsOf({ round, events }: Turn<BattleEvent>): BattleRow[] {
  const rows: BattleRow[] = [];
  let combat: BattleRow | undefined;
  for (const event of events) {
    // Panic's damage belongs to the last attack on the unit, though a counter or an advance comes between.
    if (event.type === 'damaged' && event.cause === 'panic')
      combat = rows.findLast(({ events: [first] }) => first.type === 'attacked' && first.target === event.unit);
    if (combat && isDetail(event)) combat.details = [...(combat.details ?? []), rowOf(event)];
    else {
      if (!WITHIN_COMBAT.includes(event.type)) combat = undefined;
      if (isTold(event, round)) add(rows, event, combat);
      if (event.type === 'attacked') combat = rows.at(-1);
    }
  }
  return rows;
}

export const unitsOf = ({ events }: BattleRow): UnitId[] =>
  events.flatMap((event) => [...('unit' in event ? [event.unit] : []), ...('target' in event ? [event.target] : [])]);

/** A row in brief: for an attack, its result so far, and the markers that it left. */
export function headline(row: BattleRow): Line<Name>[] {
  const [event] = row.events;
  const line = lineOf(event);
  if (event.type === 'boon') return [{ ...line, names: { unit: { units: unitsOf(row) } } }];
  if (event.type !== 'attacked' || !isResolved(row)) return [line];
  const details = detailsOf(row);
  const count = details.reduce((total, each) => total + (each.type === 'damaged' && each.unit === event.target ? each.n : 0), 0);
  const driven = details.some((each) => each.type === 'moved' && each.unit === event.target);
  const key = `battle:log.result.${event.counter ? 'counter' : 'attack'}${driven ? 'Drove' : ''}`;
  return [{ ...line, key, values: { count } }, ...details.filter(({ type }) => type === 'marked').map(lineOf)];
}
