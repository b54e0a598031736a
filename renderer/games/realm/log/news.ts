import type { Seat } from '../../../../shared/game';
import type { RealmEvent } from '../../../../shared/games/realm/events';
import { type Entry, entriesOf } from './entries';
import { isBlow, isDeed } from './lines';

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

export interface RivalNews {
  seat: Seat;
  /** The net change in each. */
  changes: Record<(typeof PURSES)[number], number>;
  entries: Entry[];
}

export interface News {
  own: Entry[];
  rivals: RivalNews[];
  world: Entry[];
}

/** What has happened since entry `from`: in full to the viewer and the world, and in short to each rival. */
export function newsOf(log: readonly RealmEvent[], from: number, viewer: Seat): News {
  const entries = entriesOf(log, from).filter(({ event }) => !isBlow(event));
  const of = (seat: Seat | null) => entries.filter(({ event }) => (isDeed(event) ? event.seat : null) === seat);
  const told = (list: Entry[]) => list.filter(({ event }) => !ROUTINE.includes(event.type));
  const deeds = log.slice(from).filter(isDeed);
  const seats = [...new Set(deeds.map(({ seat }) => seat))].filter((seat) => seat !== viewer);

  const rivals = seats.map((seat): RivalNews => {
    const net = (type: string) =>
      deeds.reduce((sum, event) => sum + (event.seat === seat && event.type === type && 'change' in event ? event.change : 0), 0);
    const arrivals = of(seat).filter(({ event }) => ARRIVALS.includes(event.type));
    const last = arrivals.at(-1);
    const path = arrivals.filter(({ event }) => event.type === last?.event.type).flatMap(({ hexes }) => hexes);
    return {
      seat,
      changes: { health: net('health'), gold: net('gold'), lore: net('lore'), allies: net('allies') },
      entries: of(seat).flatMap((entry) =>
        entry === last ? { ...entry, hexes: path } : NOTABLE.includes(entry.event.type) ? entry : [],
      ),
    };
  });
  return {
    own: told(of(viewer)),
    rivals: rivals.filter(({ entries, changes }) => entries.length > 0 || Object.values(changes).some(Boolean)),
    world: told(of(null)),
  };
}
