import { useState } from 'react';
import type { DungeonEvent } from '../../../../shared/games/dungeon/events';
import { useHeld } from '../../../hud/held';
import { Note } from '../../../hud/Note';
import { useAsking, useDungeon } from '../state';
import { say, tale } from '../text/names';
import { goalText } from '../text/rules';
import { Entry } from './Chronicle';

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

/** What mattered among some events, with all the damage to each hero told once. */
function newsOf(events: DungeonEvent[]): DungeonEvent[] {
  const damage = new Map<number, number>();
  for (const event of events) if (event.type === 'hurt') damage.set(event.seat, (damage.get(event.seat) ?? 0) + event.n);
  return [
    ...[...damage].map(([seat, n]): DungeonEvent => ({ type: 'hurt', seat, n })),
    ...events.filter(({ type }) => NEWS.includes(type)),
  ];
}

/** The adventure's opening and then, as each of a person's phases begins, what has happened since that person last ended one. */
export function Notes() {
  const view = useDungeon((shown) => shown.view);
  const log = useDungeon((shown) => shown.log);
  const viewer = useDungeon((shown) => shown.viewer);
  const asked = useAsking(({ decision }) => decision?.prompt.ask === 'hero' && decision.actions.length > 0);
  const since = useHeld(({ seen }) => seen[viewer]);
  const [closed, setClosed] = useState<number>();
  const { adventure, turns, heroes } = view;
  const fresh = asked && log.findLastIndex(({ type }) => type === 'turn') >= (since ?? 0);
  if (!fresh || closed === turns) return null;
  if (turns < heroes.length) {
    return (
      <Note title={tale(adventure.id, 'name')} onClose={() => setClosed(turns)}>
        <p>{tale(adventure.id, 'opening')}</p>
        <b>{goalText(adventure)}</b>
      </Note>
    );
  }
  const news = newsOf(
    log.slice(log.findLastIndex((event, index) => event.type === 'turn' && event.seat === viewer && index < (since ?? 0))),
  );
  return (
    since !== undefined &&
    news.length > 0 && (
      <Note title={say('recap')} onClose={() => setClosed(turns)}>
        {news.map((event, index) => (
          <Entry key={index} event={event} plain />
        ))}
      </Note>
    )
  );
}
