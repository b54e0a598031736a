import type { Seat } from '../../../../shared/game';
import type { ArenaEvent } from '../../../../shared/games/arena/events';
import type { ArenaView } from '../../../../shared/games/arena/view';
import type { Turn } from '../../../hud/Rounds';

/** An activation with its power step, or one seat's end phase. `seat` is null for what comes between. */
interface Passage {
  seat: Seat | null;
  events: ArenaEvent[];
}

/** The seat that an event tells of, if there is one. */
export const seatOf = (event: ArenaEvent, { fighters }: ArenaView): Seat | undefined =>
  'seat' in event ? event.seat : 'fighter' in event ? fighters[event.fighter]?.seat : undefined;

export function roundsOf(log: ArenaEvent[]): Passage[][] {
  const rounds: Passage[][] = [[{ seat: null, events: [] }]];
  for (const event of log) {
    if (event.type === 'round') rounds.push([{ seat: null, events: [] }]);
    if (event.type === 'activation' || event.type === 'endPhase') rounds.at(-1)?.push({ seat: event.seat, events: [] });
    if (event.type !== 'round' && event.type !== 'activation') rounds.at(-1)?.at(-1)?.events.push(event);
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

const MINOR: ArenaEvent['type'][] = ['drew', 'discarded', 'boosted', 'glory', 'endPhase', 'rollOff', 'placed', 'tokenPlaced'];
const ANSWERS: ArenaEvent['type'][] = ['played', 'used', 'upgraded'];

/** What the rivals have done from an entry of the log on, in their own turns or in the viewer's, and all that was scored. */
export function newsOf(log: ArenaEvent[], from: number, viewer: Seat, view: ArenaView): Passage[] {
  const fresh = new Set(log.slice(from).filter(({ type }) => !MINOR.includes(type)));
  return roundsOf(log)
    .flat()
    .map(({ seat, events }) => {
      let theirs = seat !== viewer;
      const isNews = (event: ArenaEvent) => {
        const rival = seatOf(event, view) !== viewer;
        if (ANSWERS.includes(event.type)) {
          theirs ||= rival;
          return rival;
        }
        return event.type === 'scored' || (seat === null || event.type === 'healed' ? rival : theirs);
      };
      return { seat, events: events.filter((event) => fresh.has(event) && isNews(event)) };
    })
    .filter(({ events }) => events.length > 0);
}
