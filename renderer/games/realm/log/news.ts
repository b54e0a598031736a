import type { Passage } from '#renderer/play/log/narrator.ts';
import type { Seat } from '#shared/game.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import { isBlow, isDoing } from './lines.ts';
import { mainEvent, type RealmRow, rowsOf } from './rows.ts';

/** What the viewer has seen for itself, or has no need to be told. */
const ROUTINE: RealmEvent['type'][] = [
  'turn',
  'placed',
  'moved',
  'rolled',
  'stowed',
  'lent',
  'fronted',
  'chose',
  'stocked',
  'reshuffled',
  'fightBegan',
];
const NOTABLE: RealmEvent['type'][] = [
  'fightEnded',
  'questDone',
  'eventEnded',
  'kept',
  'bought',
  'traded',
  'learned',
  'rested',
  'trained',
  'bartered',
  'declined',
  'contested',
  'challenged',
  'tookQuest',
  'called',
  'followed',
  'destroyed',
  'clue',
  'accused',
  'carried',
  'defeated',
  'out',
];
const ARRIVALS: RealmEvent['type'][] = ['placed', 'moved', 'travelled', 'routed', 'ferried'];

/** Each names a card, a foe or a deed from which gains and losses may follow. */
const CAUSES: RealmEvent['type'][] = [...NOTABLE, 'used', 'met', 'faced', 'chose', 'adventured', 'sold', 'placed'];

const PURSES = ['health', 'gold', 'lore', 'allies'] as const;
type Purse = (typeof PURSES)[number];

/** Its seat is null for what the world has done. */
export interface NewsPart extends Passage<RealmEvent> {
  isRival?: true;
}

/** The net gains and losses that a row of the news has as its details. */
export function changesOf({ details = [] }: RealmRow): [Purse, number][] {
  const events = details.map(mainEvent);
  const net = (purse: Purse) => events.reduce((sum, event) => sum + (event.type === purse ? event.change : 0), 0);
  return PURSES.flatMap((purse): [Purse, number][] => (net(purse) === 0 ? [] : [[purse, net(purse)]]));
}

const typeOf = (row: RealmRow) => mainEvent(row).type;

function doerOf(row: RealmRow): Seat | null {
  const event = mainEvent(row);
  return isDoing(event) ? event.seat : null;
}

const isChange = (row: RealmRow) => PURSES.some((purse) => purse === typeOf(row));

/** Puts each gain and loss under the row that caused it, in place of a fight's blows. One with no cause in its turn stays a row. */
function withChanges(rows: RealmRow[]): RealmRow[] {
  const told: RealmRow[] = [];
  let changes: RealmRow[] | undefined;
  for (const row of rows) {
    if (changes && isChange(row)) changes.push(row);
    else if (CAUSES.includes(typeOf(row))) {
      changes = [];
      told.push({ ...row, details: changes });
    } else {
      if (typeOf(row) === 'turn' || ARRIVALS.includes(typeOf(row))) changes = undefined;
      told.push(row);
    }
  }
  return told;
}

/** A rival's rows in short: what is notable, what brought a gain or a loss, and all its steps as one walk. */
function inShort(whole: RealmRow[]): RealmRow[] {
  const rows = withChanges(whole);
  const last = rows.findLast((row) => ARRIVALS.includes(typeOf(row)));
  return rows.flatMap((row): RealmRow[] => {
    if (row !== last) return NOTABLE.includes(typeOf(row)) || isChange(row) || changesOf(row).length > 0 ? [row] : [];
    const [first, ...rest] = rows.filter((each) => typeOf(each) === typeOf(row)).flatMap(({ events }) => events);
    return first ? [{ ...row, events: [first, ...rest] }] : [];
  });
}

/** The news among these events, in order: in full for the viewer and the world, and in short for each rival. */
export function newsOf(events: readonly RealmEvent[], viewer: Seat): NewsPart[] {
  const rows = rowsOf(events).filter((row) => !isBlow(mainEvent(row)));
  const deeds = events.filter(isDoing);
  const seats = [...new Set(deeds.map(({ seat }) => seat))].filter((seat) => seat !== viewer);

  const rivals = seats.map((seat) => {
    const own = rows.filter((row) => doerOf(row) === seat);
    const first = own.find((row) => typeOf(row) === 'turn') ?? own[0];
    return {
      seat,
      order: first ? rows.indexOf(first) : 0,
      isRival: true as const,
      rows: inShort(own),
    };
  });
  const parts = [
    ...rivals.filter((rival) => rival.rows.length > 0),
    ...rows.flatMap((row, order) =>
      [viewer, null].includes(doerOf(row)) && !ROUTINE.includes(typeOf(row))
        ? { seat: doerOf(row), order, rows: [{ events: row.events }] }
        : [],
    ),
  ];
  const news: NewsPart[] = [];
  for (const part of parts.sort((a, b) => a.order - b.order)) {
    const last = news.at(-1);
    if (last?.seat === part.seat) last.rows.push(...part.rows);
    else news.push(part);
  }
  return news;
}
