import type { Seat, TurnStamp } from '#shared/game.ts';
import type { TurnStart } from '#shared/ipc.ts';
import type { Dealer } from './deal.ts';
import type { Random } from './random.ts';

/** An event as everyone sees it, and as one seat does where that seat sees more. */
export interface LogEntry<Event> {
  event: Event;
  secret?: { seat: Seat; event: Event };
  /** Only the first entry of a turn has one. It holds for every entry up to the next. */
  turn?: TurnStamp;
}

export const seenBy = <Event>({ event, secret }: LogEntry<Event>, seat: Seat): Event =>
  secret?.seat === seat ? secret.event : event;

export const turnStartsIn = (log: LogEntry<unknown>[]): TurnStart[] =>
  log.flatMap(({ turn }, from) => (turn ? { ...turn, from } : []));

/** The rules' only way to chance, and to the players' eyes. */
export class Referee<Event> {
  /** How often something has been rolled, drawn or revealed, which no undo may take back. */
  seals = 0;

  constructor(
    private readonly random: Random,
    private readonly listener?: (entry: LogEntry<Event>) => void,
    private readonly dealer?: Dealer,
  ) {}

  get sealed(): boolean {
    return this.seals > 0;
  }

  roll<Face>(faces: readonly Face[]): Face {
    this.seals++;
    return this.dealer?.roll(faces) ?? this.random.pick(faces);
  }

  shuffle<Item>(items: Item[]): Item[] {
    this.seals++;
    this.random.shuffle(items);
    this.dealer?.stack(items);
    return items;
  }

  /** So many of these, drawn unseen. */
  some<Item>(items: readonly Item[], count: number): Item[] {
    this.seals++;
    const shuffled = this.random.shuffle([...items]);
    this.dealer?.favour(shuffled);
    return shuffled.slice(0, count);
  }

  /** Someone has learned what was hidden. */
  reveal(): void {
    this.seals++;
  }

  report(event: Event, secret?: LogEntry<Event>['secret']): void {
    this.listener?.(secret ? { event, secret } : { event });
  }

  /** Reports the event that begins a round or a turn. It has no secret form, since every seat sees the stamps. */
  beginTurn(turn: TurnStamp, event: Event): void {
    this.listener?.({ event, turn });
  }
}
