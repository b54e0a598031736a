import type { Passage } from '#renderer/play/log/narrator.ts';
import type { Seat } from '#shared/game.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import { isBlow, isDeed } from './lines.ts';
import { mainEvent, type RealmRow, rowsOf } from './rows.ts';

/** What the viewer has seen for itself, or has no need to be told. */
const ROUTINE: RealmEvent['type'][] = [
  'turn',
  'placed',
  'moved',
  'rolled',
  'stowed',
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
  'destroyed',
  'carried',
  'defeated',
  'out',
];
const ARRIVALS: RealmEvent['type'][] = ['placed', 'moved', 'travelled'];

export const PURSES = ['health', 'gold', 'lore', 'allies'] as const;

/** Its seat is null for what the world has done. */
export interface NewsPart extends Passage<RealmEvent> {
  /** A rival's net change in each. */
  changes?: Record<(typeof PURSES)[number], number>;
}

const typeOf = (row: RealmRow) => mainEvent(row).type;

function doerOf(row: RealmRow): Seat | null {
  const event = mainEvent(row);
  return isDeed(event) ? event.seat : null;
}

/** A rival's rows in short: what is notable, and all its steps as one walk. */
function inShort(rows: RealmRow[]): RealmRow[] {
  const last = rows.findLast((row) => ARRIVALS.includes(typeOf(row)));
  return rows.flatMap((row): RealmRow[] => {
    if (row !== last) return NOTABLE.includes(typeOf(row)) ? [row] : [];
    const [first, ...rest] = rows.filter((each) => typeOf(each) === typeOf(row)).flatMap(({ events }) => events);
    return first ? [{ events: [first, ...rest] }] : [];
  });
}

/** The news among these events, in order: in full for the viewer and the world, and in short for each rival. */
export function newsOf(events: readonly RealmEvent[], viewer: Seat): NewsPart[] {
  const rows = rowsOf(events).filter((row) => !isBlow(mainEvent(row)));
  const deeds = events.filter(isDeed);
  const seats = [...new Set(deeds.map(({ seat }) => seat))].filter((seat) => seat !== viewer);

  const rivals = seats.map((seat) => {
    const net = (type: string) =>
      deeds.reduce((sum, event) => sum + (event.seat === seat && event.type === type && 'change' in event ? event.change : 0), 0);
    const own = rows.filter((row) => doerOf(row) === seat);
    const first = own.find((row) => typeOf(row) === 'turn') ?? own[0];
    return {
      seat,
      order: first ? rows.indexOf(first) : 0,
      changes: { health: net('health'), gold: net('gold'), lore: net('lore'), allies: net('allies') },
      rows: inShort(own),
    };
  });
  const parts = [
    ...rivals.filter((rival) => rival.rows.length > 0 || Object.values(rival.changes).some(Boolean)),
    ...rows.flatMap((row, order) =>
      [viewer, null].includes(doerOf(row)) && !ROUTINE.includes(typeOf(row)) ? { seat: doerOf(row), order, rows: [row] } : [],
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
