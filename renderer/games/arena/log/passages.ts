import { addToRows, type Passage, type Row } from '#renderer/play/log/narrator.ts';
import type { Turn } from '#renderer/play/log/turns.ts';
import type { Seat } from '#shared/game.ts';
import type { ArenaEvent } from '#shared/games/arena/events.ts';
import type { Hex } from '#shared/games/arena/field.ts';
import type { ArenaView } from '#shared/games/arena/view.ts';

/** The seat that an event tells of, if there is one. */
export const seatOf = (event: ArenaEvent, { fighters }: ArenaView): Seat | undefined =>
  'seat' in event ? event.seat : 'fighter' in event ? fighters[event.fighter]?.seat : undefined;

const DEEDS: ArenaEvent['type'][] = ['played', 'used', 'upgraded', 'attacked'];
const GAINS: ArenaEvent['type'][] = ['scored', 'glory'];
/** Whoever brought these about, they are told under the side that they happen to. */
const OWN: ArenaEvent['type'][] = [...GAINS, 'drew', 'discarded', 'inspired', 'laid', 'tokenPlaced', 'lethalPlaced', 'placed'];
const UNTOLD: ArenaEvent['type'][] = ['round', 'activation'];

/** What happens to several fighters at once is told once. */
const alike = (a: ArenaEvent, b: ArenaEvent) =>
  a.type === 'boosted' ? b.type === 'boosted' && a.card === b.card : a.type === 'inspired' && b.type === 'inspired';

type Filter = (event: ArenaEvent, actor: Seat | null, index: number) => boolean;

/** Rivals play cards in each other's turns, so a turn is cut wherever another seat acts. */
export function passagesOf(turn: Turn<ArenaEvent>, view: ArenaView, wanted: Filter = () => true): Passage<ArenaEvent>[] {
  const passages: Passage<ArenaEvent>[] = [];
  let rows: Row<ArenaEvent>[] = [];
  let acting = turn.seat;
  let attacker = turn.seat;
  for (const [offset, event] of turn.events.entries()) {
    const own = seatOf(event, view) ?? null;
    if (event.type === 'attacked') attacker = own;
    if (DEEDS.includes(event.type)) acting = own;
    // A reaction may have come between the dice and the blow.
    if (event.type === 'hurt' && event.harm === 'attack') acting = attacker;
    const seat = OWN.includes(event.type) ? own : acting;
    const actor = GAINS.includes(event.type) ? own : acting;
    if (UNTOLD.includes(event.type) || !wanted(event, actor, turn.from + offset)) continue;
    if (passages.at(-1)?.seat !== seat) {
      rows = [];
      passages.push({ seat, rows });
    }
    addToRows(rows, event, alike);
  }
  return passages;
}

/** Where what a line tells of is now. A fighter that is out of action is nowhere. */
export function placeOf({ events: [event] }: Row<ArenaEvent>, { fighters }: ArenaView): Hex | undefined {
  if ('fighter' in event) return fighters[event.fighter]?.hex ?? undefined;
  return 'hex' in event ? event.hex : undefined;
}

const MINOR: ArenaEvent['type'][] = ['drew', 'discarded', 'boosted', 'endPhase', 'rollOff', 'placed', 'tokenPlaced'];

/** What the rivals have done from an entry of the log on, in their own turns or in the viewer's, and all that was scored. */
export function newsOf(turns: Turn<ArenaEvent>[], from: number, viewer: Seat, view: ArenaView): Passage<ArenaEvent>[] {
  const isNews: Filter = (event, actor, index) =>
    index >= from &&
    !MINOR.includes(event.type) &&
    (event.type === 'scored' || (actor === null || event.type === 'healed' ? seatOf(event, view) : actor) !== viewer);
  return turns.flatMap((turn) => passagesOf(turn, view, isNews));
}
