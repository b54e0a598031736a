import type { Turn } from '#renderer/play/log/turns.ts';
import type { Seat } from '#shared/game.ts';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';

const NEWS: DungeonEvent['type'][] = [
  'encounter',
  'cancelled',
  'site',
  'operated',
  'spawned',
  'afflicted',
  'slain',
  'destroyed',
  'down',
  'surged',
  'levelled',
  'escaped',
  'enraged',
  'told',
  'captiveHurt',
];

/** What may befall a hero as its turn begins. It was told then. */
const RALLY: DungeonEvent['type'][] = ['hurt', 'down', 'surged'];

/** A monster that is slain already, or a condition that has passed, is no news. */
const undoes = (later: DungeonEvent, event: DungeonEvent): boolean =>
  event.type === 'spawned'
    ? later.type === 'slain' && later.foe === event.foe
    : event.type === 'afflicted' && later.type === 'cured' && later.seat === event.seat && later.condition === event.condition;

function totals(events: DungeonEvent[], type: 'hurt' | 'healed'): DungeonEvent[] {
  const sums = new Map<Seat, number>();
  for (const event of events) if (event.type === type) sums.set(event.seat, (sums.get(event.seat) ?? 0) + event.n);
  return [...sums].map(([seat, n]) => ({ type, seat, n }));
}

/** What has mattered since the turn in which the viewer last chose, at entry `since`, with each hero's damage and healing told once. */
export function newsOf(log: readonly DungeonEvent[], turns: Turn<DungeonEvent>[], since: number, viewer: Seat): DungeonEvent[] {
  const began = turns.findLast(({ seat, from }) => seat === viewer && from < since)?.from ?? -1;
  const events = log.slice(log.findIndex(({ type }, index) => index > began && !RALLY.includes(type)));
  return [
    ...totals(events, 'hurt'),
    ...totals(events, 'healed'),
    ...events.filter((event, index) => NEWS.includes(event.type) && !events.slice(index).some((later) => undoes(later, event))),
  ];
}
