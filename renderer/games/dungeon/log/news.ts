import type { Seat } from '../../../../shared/game';
import type { DungeonEvent } from '../../../../shared/games/dungeon/events';

const NEWS: DungeonEvent['type'][] = [
  'encounter',
  'cancelled',
  'site',
  'slain',
  'destroyed',
  'down',
  'surged',
  'levelled',
  'escaped',
  'enraged',
  'captiveHurt',
];

/** What may befall a hero as its turn begins. It was told then. */
const RALLY: DungeonEvent['type'][] = ['hurt', 'down', 'surged'];

/** What has mattered since the turn in which the viewer last chose, at entry `since`, with all the damage to each hero told once. */
export function newsOf(log: readonly DungeonEvent[], since: number, viewer: Seat): DungeonEvent[] {
  const began = log.findLastIndex((event, index) => event.type === 'turn' && event.seat === viewer && index < since);
  const events = log.slice(log.findIndex(({ type }, index) => index > began && !RALLY.includes(type)));
  const damage = new Map<number, number>();
  for (const event of events) if (event.type === 'hurt') damage.set(event.seat, (damage.get(event.seat) ?? 0) + event.n);
  return [
    ...[...damage].map(([seat, n]): DungeonEvent => ({ type: 'hurt', seat, n })),
    ...events.filter(({ type }) => NEWS.includes(type)),
  ];
}
