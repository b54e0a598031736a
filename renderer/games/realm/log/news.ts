import type { Seat } from '#shared/game.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import { type Entry, entriesOf } from './entries.ts';
import { isBlow, isDeed } from './lines.ts';

/** What the viewer has seen for itself, or has no need to be told. */
const ROUTINE: RealmEvent['type'][] = [
  'turn',
  'round',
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

export interface News {
  /** Null for the world. */
  seat: Seat | null;
  /** Where it stands in the log. */
  index: number;
  entries: Entry[];
  /** A rival's net change in each. */
  changes?: Record<(typeof PURSES)[number], number>;
}

/** What has happened since entry `from`, in order: in full to the viewer and the world, and in short to each rival. */
export function newsOf(log: readonly RealmEvent[], from: number, viewer: Seat): News[] {
  const entries = entriesOf(log, from).filter(({ event }) => !isBlow(event));
  const doer = ({ event }: Entry) => (isDeed(event) ? event.seat : null);
  const of = (seat: Seat) => entries.filter((entry) => doer(entry) === seat);
  const deeds = log.slice(from).filter(isDeed);
  const seats = [...new Set(deeds.map(({ seat }) => seat))].filter((seat) => seat !== viewer);

  const rivals = seats.map((seat) => {
    const net = (type: string) =>
      deeds.reduce((sum, event) => sum + (event.seat === seat && event.type === type && 'change' in event ? event.change : 0), 0);
    const arrivals = of(seat).filter(({ event }) => ARRIVALS.includes(event.type));
    const last = arrivals.at(-1);
    const path = arrivals.filter(({ event }) => event.type === last?.event.type).flatMap(({ hexes }) => hexes);
    return {
      seat,
      index: (of(seat).find(({ event }) => event.type === 'turn') ?? of(seat)[0])?.index ?? from,
      changes: { health: net('health'), gold: net('gold'), lore: net('lore'), allies: net('allies') },
      entries: of(seat).flatMap((entry) =>
        entry === last ? { ...entry, hexes: path } : NOTABLE.includes(entry.event.type) ? entry : [],
      ),
    };
  });
  const parts: News[] = [
    ...rivals.filter(({ entries, changes }) => entries.length > 0 || Object.values(changes).some(Boolean)),
    ...entries
      .filter((entry) => [viewer, null].includes(doer(entry)) && !ROUTINE.includes(entry.event.type))
      .map((entry) => ({ seat: doer(entry), index: entry.index, entries: [entry] })),
  ];
  const news: News[] = [];
  for (const part of parts.sort((a, b) => a.index - b.index)) {
    const last = news.at(-1);
    if (last?.seat === part.seat) last.entries.push(...part.entries);
    else news.push(part);
  }
  return news;
}
