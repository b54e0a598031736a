import { addToRows, type Row } from '#renderer/play/log/narrator.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';

export type RealmRow = Row<RealmEvent>;

/** The event that a row is told by: the last step of a walk, or the result of a fight. */
export const mainEvent = ({ events }: RealmRow): RealmEvent => events.at(-1) ?? events[0];

const placeOf = (event: RealmEvent): Hex[] =>
  'hexes' in event ? event.hexes : 'at' in event ? [event.at] : 'hex' in event && event.hex !== null ? [event.hex] : [];

/** Where a row happened: for a walk, each hex entered, and for a fight, where it began. */
export const hexesOf = ({ events }: RealmRow): Hex[] =>
  events[0].type === 'fightBegan' ? placeOf(events[0]) : events.flatMap(placeOf);

const sameWalk = (first: RealmEvent, next: RealmEvent) =>
  first.type === 'moved' && next.type === 'moved' && first.seat === next.seat;

/** A walk is one row. So is a fight, with all that happens in it as details. */
export function rowsOf(events: readonly RealmEvent[]): RealmRow[] {
  const rows: RealmRow[] = [];
  let fight: RealmRow | undefined;
  for (const event of events) {
    if (event.type === 'fightBegan') {
      fight = { events: [event], details: [] };
      rows.push(fight);
    } else if (event.type === 'fightEnded' && fight) {
      fight.events.push(event);
      fight = undefined;
    } else if (event.type !== 'round') addToRows(fight?.details ?? rows, event, sameWalk);
  }
  return rows;
}
