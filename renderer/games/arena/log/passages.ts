import type { Turn } from '#renderer/play/Rounds.tsx';
import type { Seat } from '#shared/game.ts';
import type { ArenaEvent } from '#shared/games/arena/events.ts';
import type { ArenaView } from '#shared/games/arena/view.ts';

/** What one seat does before another acts: an activation, a card, an end phase. `seat` is null for what comes between. */
interface Passage {
  seat: Seat | null;
  events: ArenaEvent[];
}

/** The seat that an event tells of, if there is one. */
export const seatOf = (event: ArenaEvent, { fighters }: ArenaView): Seat | undefined =>
  'seat' in event ? event.seat : 'fighter' in event ? fighters[event.fighter]?.seat : undefined;

const DEEDS: ArenaEvent['type'][] = ['played', 'used', 'upgraded', 'attacked'];
const GAINS: ArenaEvent['type'][] = ['scored', 'glory'];

export function roundsOf(log: ArenaEvent[], view: ArenaView): Passage[][] {
  const rounds: Passage[][] = [[]];
  let acting: Seat | null = null;
  let attacker: Seat | null = null;
  for (const event of log) {
    const own = seatOf(event, view) ?? null;
    const begins = event.type === 'round' || event.type === 'activation' || event.type === 'endPhase';
    if (begins || event.type === 'attacked') attacker = own;
    if (begins || DEEDS.includes(event.type)) acting = own;
    // A reaction may have come between the dice and the blow.
    if (event.type === 'hurt' && event.harm === 'attack') acting = attacker;
    const seat = GAINS.includes(event.type) ? own : acting;
    if (event.type === 'round') rounds.push([]);
    const passages = rounds.at(-1) ?? [];
    if (begins || passages.at(-1)?.seat !== seat) passages.push({ seat, events: [] });
    if (event.type !== 'round' && event.type !== 'activation') passages.at(-1)?.events.push(event);
  }
  return rounds;
}

const alike = (a: ArenaEvent, b: ArenaEvent) =>
  a.type === 'boosted' ? b.type === 'boosted' && a.card === b.card : a.type === 'inspired' && b.type === 'inspired';

/** The events of one line: what befalls several fighters at once is told once. */
export type Run = [ArenaEvent, ...ArenaEvent[]];

export function runsOf(events: ArenaEvent[]): Run[] {
  const runs: Run[] = [];
  for (const event of events) {
    const last = runs.at(-1);
    if (last && alike(last[0], event)) last.push(event);
    else runs.push([event]);
  }
  return runs;
}

export const turnsOf = (passages: Passage[]): Turn<Run>[] =>
  passages.flatMap(({ seat, events }) => (events.length > 0 ? { seat, entries: runsOf(events) } : []));

const MINOR: ArenaEvent['type'][] = ['drew', 'discarded', 'boosted', 'endPhase', 'rollOff', 'placed', 'tokenPlaced'];

/** What the rivals have done from an entry of the log on, in their own turns or in the viewer's, and all that was scored. */
export function newsOf(log: ArenaEvent[], from: number, viewer: Seat, view: ArenaView): Passage[] {
  const fresh = new Set(log.slice(from).filter(({ type }) => !MINOR.includes(type)));
  const isNews = (event: ArenaEvent, seat: Seat | null) =>
    event.type === 'scored' || (seat === null || event.type === 'healed' ? seatOf(event, view) : seat) !== viewer;
  return roundsOf(log, view)
    .flat()
    .map(({ seat, events }) => ({ seat, events: events.filter((event) => fresh.has(event) && isNews(event, seat)) }))
    .filter(({ events }) => events.length > 0);
}
