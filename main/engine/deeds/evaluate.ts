import type { Amount, Condition, Pattern, Span, Wanted, Where } from '#shared/deeds/language.ts';
import type { Seat } from '#shared/game.ts';
import { sum } from '../list.ts';
import type { LogEntry } from '../referee.ts';

type Fields = Record<string, unknown>;

/** An event as deeds read it. `seats` are whose it is, and `turn` counts the turns of the whole match. */
export interface Noted {
  fields: Fields;
  seats: Seat[];
  round: number;
  turn: number;
}

/** A finished match, from one seat. `match` holds the fields that a `match` condition reads. */
export interface Played {
  seat: Seat;
  won: boolean;
  match: Fields;
  events: Noted[];
}

/** An event that names no seat belongs to the seat whose turn it is. It also belongs to those that a note says it is `sharedWith`. */
export function withNotes(log: LogEntry<{ type: string }>[], notes: (object | undefined)[]): Noted[] {
  let now = { round: 0, seat: null as Seat | null, turn: 0 };
  return log.map(({ event, turn }, index) => {
    if (turn) now = { ...turn, turn: now.turn + 1 };
    const fields: Fields & { sharedWith?: Seat[] } = { ...event, ...notes[index] };
    const seat = typeof fields.seat === 'number' ? fields.seat : now.seat;
    return { round: now.round, turn: now.turn, fields, seats: seat === null ? [] : [seat, ...(fields.sharedWith ?? [])] };
  });
}

function suits(value: unknown, wanted: Wanted): boolean {
  if (Array.isArray(wanted)) return wanted.some((each) => each === value);
  if (typeof wanted !== 'object') return value === wanted;
  return typeof value === 'number' && value >= (wanted.atLeast ?? value) && value <= (wanted.atMost ?? value);
}

const suitAll = (fields: Fields, where: Where = {}) =>
  Object.entries(where).every(([name, wanted]) => suits(fields[name], wanted));

function matching({ events, seat: own }: Played, { event, whose, where }: Pattern): Fields[] {
  const isTheirs = (seats: Seat[]) =>
    whose === 'any' || (whose === 'rival' ? seats.length > 0 && !seats.includes(own) : seats.includes(own));
  return events.flatMap(({ fields, seats }) =>
    fields.type === event && isTheirs(seats) && suitAll(fields, where) ? [fields] : [],
  );
}

function amountOf(played: Played, amount: Amount): number {
  if (typeof amount === 'number') return amount;
  if ('plus' in amount) return sum(amount.plus, (each) => amountOf(played, each));
  if ('count' in amount) return matching(played, amount.count).length;
  const found = matching(played, amount.of);
  if ('sum' in amount) return sum(found, (fields) => Number(fields[amount.sum] ?? 0));
  return new Set(found.flatMap((fields) => fields[amount.different] ?? [])).size;
}

/** Leaves out the events that have no key. */
function grouped(events: Noted[], keyOf: (event: Noted) => unknown): Noted[][] {
  const groups = new Map<unknown, Noted[]>();
  for (const event of events) {
    const key = keyOf(event);
    if (key !== undefined && !groups.get(key)?.push(event)) groups.set(key, [event]);
  }
  return [...groups.values()];
}

function spansOf(events: Noted[], span: Span): Noted[][] {
  if (typeof span === 'object') return grouped(events, ({ fields }) => fields[span.same]);
  if (span !== 'soFar') return grouped(events, (event) => event[span]);
  return spansOf(events, 'round').map((_, last, rounds) => rounds.slice(0, last + 1).flat());
}

export function holds(played: Played, condition: Condition): boolean {
  if (condition === 'won') return played.won;
  switch (condition.is) {
    case 'match':
      return suitAll(played.match, condition.where);
    case 'any':
      return matching(played, condition.of).length > 0;
    case 'none':
      return matching(played, condition.of).length === 0;
    case 'atLeast':
      return amountOf(played, condition.of) >= amountOf(played, condition.n);
    case 'atMost':
      return amountOf(played, condition.of) <= amountOf(played, condition.n);
    case 'some':
      return spansOf(played.events, condition.span).some((events) => holds({ ...played, events }, condition.of));
    case 'and':
      return condition.of.every((each) => holds(played, each));
    case 'or':
      return condition.of.some((each) => holds(played, each));
    case 'not':
      return !holds(played, condition.of);
  }
}
