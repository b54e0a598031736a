import { Fault } from '../../shared/fault';
import { HOUSE, isOutcome, type Seat, same, type Terms } from '../../shared/game';
import type { Beat } from '../../shared/ipc';
import { Dealer, type RecordedDeal } from './deal';
import type { Game } from './game';
import { at } from './list';
import type { MatchRecord } from './match';
import { Random } from './random';
import { type LogEntry, seenBy, Table } from './table';

/** A match played again from its seed and actions. A step runs from one seat's choice, through something to see, to the next. */
export class Replay {
  state: unknown;
  log: LogEntry<Terms['event']>[] = [];
  step = 0;
  /** How many actions have been taken by the end of each step. */
  private readonly ends: number[] = [];
  private taken = 0;
  private random: Random;
  private dealer?: Dealer;

  /** Plays it all once, and throws a Fault unless that leads to the record's own state. */
  constructor(
    readonly game: Game,
    private readonly record: MatchRecord,
  ) {
    this.random = Random.seeded(record.seed);
    try {
      this.rewind();
      let told = -1;
      while (this.taken < record.actions.length) {
        const next = game.decision(this.state);
        if (!isOutcome(next) && next.seat !== HOUSE && next.actions.length > 1 && this.log.length > told) {
          this.ends.push(this.taken);
          told = this.log.length;
        }
        this.takeNext();
      }
      this.ends.push(this.taken);
      // The record may have been through JSON, which drops what is undefined.
      if (!same(asSaved(this.state), asSaved(record.state))) throw new Error('it ends in another state');
    } catch (cause) {
      throw Object.assign(new Fault('replayDiffers'), { cause });
    }
    this.step = this.steps;
  }

  get steps(): number {
    return this.ends.length - 1;
  }

  /** With a viewer, it returns each event on the way, paired with that seat's view just after it. */
  goTo(step: number, viewer?: Seat): Beat[] {
    const beats: Beat[] = [];
    if (step < this.step) this.rewind();
    while (this.taken < at(this.ends, step)) {
      this.takeNext((entry) => {
        if (viewer !== undefined) beats.push({ event: seenBy(entry, viewer), view: this.game.view(this.state, viewer) });
      });
    }
    this.step = step;
    return beats;
  }

  private rewind(): void {
    this.random = Random.seeded(this.record.seed);
    this.log = [];
    this.taken = 0;
    this.state = this.game.setup(this.table('setup'));
  }

  private table(after: RecordedDeal['after'], watch?: (entry: LogEntry<Terms['event']>) => void): Table<Terms['event']> {
    const deal = this.record.deals?.find((each) => each.after === after);
    if (deal) this.dealer = new Dealer(deal);
    const listener = (entry: LogEntry<Terms['event']>) => {
      this.log.push(entry);
      watch?.(entry);
    };
    return new Table(this.random, listener, this.dealer);
  }

  private takeNext(watch?: (entry: LogEntry<Terms['event']>) => void): void {
    const next = this.game.decision(this.state);
    const table = this.table(this.taken, watch);
    const wanted = at(this.record.actions, this.taken++);
    const legal = isOutcome(next) ? [] : next.actions;
    const action = legal.find((each) => same(each, wanted)) ?? legal.find((each) => same(asSaved(each), wanted));
    if (!action) throw new Error(`action ${this.taken} is not allowed`);
    this.game.apply(this.state, action, table);
  }
}

const asSaved = (data: unknown): unknown => JSON.parse(JSON.stringify(data));
