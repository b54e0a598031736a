import { type GameTypes, HOUSE, isOutcome, type Seat, same } from '#shared/game.ts';
import type { Beat } from '#shared/ipc.ts';
import { copy } from './copy.ts';
import { type Deal, Dealer } from './deal.ts';
import type { Game } from './game.ts';
import { at } from './list.ts';
import type { Checkpoint, MatchRecord } from './match.ts';
import { Random } from './random.ts';
import { type LogEntry, Referee, seenBy } from './referee.ts';

type Entry = LogEntry<GameTypes['event']>;

/** A position from which the recorded actions are played again. `deal` is what is left of a guided game's set-up. */
type Start = Omit<Checkpoint, 'round'> & { deal?: Deal };

/** The actions from one start to the next. It is `whole` if today's rules play them all as they were played. */
interface Stretch {
  start: Start;
  whole: boolean;
}

/** Where a step ends: in which stretch, after how many actions, and with how many entries in the replay's log. */
interface Stop {
  stretch: number;
  actions: number;
  entries: number;
}

/** A record may have been through JSON, which drops what is undefined. */
const asSaved = (data: unknown): unknown => JSON.parse(JSON.stringify(data));
const sameAsSaved = (a: unknown, b: unknown) => same(a, b) || same(asSaved(a), asSaved(b));

/** The recorded actions from one start on, under today's rules. */
class Rerun {
  readonly state: unknown;
  taken: number;
  private readonly random: Random;
  private dealer?: Dealer;

  constructor(
    private readonly game: Game,
    private readonly record: MatchRecord,
    start: Start,
  ) {
    this.state = copy(start.state);
    this.random = Random.restored(start.random);
    this.taken = start.actions;
    this.dealer = start.deal && new Dealer(start.deal);
  }

  get atChoice(): boolean {
    const next = this.game.decision(this.state);
    return !isOutcome(next) && next.seat !== HOUSE && next.actions.length > 1;
  }

  /** Throws at an action that the rules do not allow. */
  runTo(count: number, listener?: (entry: Entry) => void): void {
    while (this.taken < count) this.takeNext(listener);
  }

  private takeNext(listener?: (entry: Entry) => void): void {
    const next = this.game.decision(this.state);
    const deal = this.record.deals?.find(({ after }) => after === this.taken);
    if (deal) this.dealer = new Dealer(deal);
    const wanted = at(this.record.actions, this.taken++);
    const legal = isOutcome(next) ? [] : next.actions;
    const action = legal.find((each) => same(each, wanted)) ?? legal.find((each) => sameAsSaved(each, wanted));
    if (!action) throw new Error(`action ${this.taken} is not allowed`);
    this.game.apply(this.state, action, new Referee(this.random, listener, this.dealer));
  }
}

/**
 * A match played again. A step runs from one seat's choice, through something to see, to the next.
 * Where today's rules take a round elsewhere, it is shown as far as it agrees with the record's log, and one step passes over the rest.
 */
export class Replay {
  step = 0;
  private readonly entries: Entry[] = [];
  private readonly stretches: Stretch[] = [];
  private readonly stops: Stop[] = [];
  private rerun: Rerun;

  constructor(
    readonly game: Game,
    private readonly record: MatchRecord,
  ) {
    const { state, random, actions, log } = record;
    const end = { state, random, actions: actions.length, entries: log.length };
    const { laid, events } = this.setUp();
    const starts = [laid, ...this.soundCheckpoints(), end];
    for (const [index, start] of starts.slice(0, -1).entries()) this.survey(start, at(starts, index + 1), index ? [] : events);
    this.stops.push({ stretch: this.stretches.length, actions: end.actions, entries: this.entries.length });
    this.stretches.push({ start: end, whole: true });
    this.rerun = this.rerunTo(at(this.stops, 0));
  }

  get steps(): number {
    return this.stops.length - 1;
  }

  /** False if some moves are passed over. */
  get whole(): boolean {
    return this.stretches.every(({ whole }) => whole);
  }

  get state(): unknown {
    return this.rerun.state;
  }

  get log(): Entry[] {
    return this.entries.slice(0, at(this.stops, this.step).entries);
  }

  goTo(step: number): void {
    this.rerun = this.rerunTo(at(this.stops, step));
    this.step = step;
  }

  /** Goes one step on, and gives each event on the way with a seat's view just after it; none if moves are passed over. */
  forward(viewer: Seat): Beat[] {
    const [from, to] = [at(this.stops, this.step), at(this.stops, this.step + 1)];
    if (!this.stretches.slice(from.stretch, to.stretch).every(({ whole }) => whole)) {
      this.goTo(this.step + 1);
      return [];
    }
    const beats: Beat[] = [];
    const watch = (entry: Entry) => beats.push({ event: seenBy(entry, viewer), view: this.game.view(this.state, viewer) });
    for (const { start } of this.stretches.slice(from.stretch + 1, to.stretch + 1)) {
      this.rerun.runTo(start.actions, watch);
      this.rerun = new Rerun(this.game, this.record, start);
    }
    this.rerun.runTo(to.actions, watch);
    this.step++;
    return beats;
  }

  private rerunTo({ stretch, actions }: Stop): Rerun {
    const rerun = new Rerun(this.game, this.record, at(this.stretches, stretch).start);
    rerun.runTo(actions);
    return rerun;
  }

  /** The table as today's rules lay it. */
  private setUp(): { laid: Start; events: Entry[] } {
    const random = Random.seeded(this.record.seed);
    const deal = this.record.deals?.find(({ after }) => after === 'setup');
    const dealer = deal && new Dealer(deal);
    const events: Entry[] = [];
    const state = this.game.setup(new Referee(random, (entry) => events.push(entry), dealer));
    return { laid: { state, random: random.state, actions: 0, entries: 0, deal: dealer?.left }, events };
  }

  /** Loading a save does not check these, since play never needs them. */
  private soundCheckpoints(): Start[] {
    return (this.record.checkpoints ?? []).flatMap((checkpoint) => {
      try {
        const state = this.game.schema.parse(checkpoint.state);
        this.game.check(state);
        return { ...checkpoint, state };
      } catch {
        return [];
      }
    });
  }

  /** Plays one stretch, and adds it with its stops and its part of the log. `made` holds the events of its start. */
  private survey(start: Start, end: Start, made: Entry[]): void {
    const before = this.entries.length;
    const rerun = new Rerun(this.game, this.record, start);
    const stops: Stop[] = [];
    let ran = true;
    try {
      while (rerun.taken < end.actions) {
        const stop = { stretch: this.stretches.length, actions: rerun.taken, entries: before + made.length };
        if (rerun.atChoice && stop.entries > ((stops.at(-1) ?? this.stops.at(-1))?.entries ?? -1)) stops.push(stop);
        rerun.runTo(rerun.taken + 1, (entry) => made.push(entry));
      }
    } catch {
      ran = false;
    }
    // Today's events are the better ones to show, where they lead to the same position.
    const shown = ran && sameAsSaved(rerun.state, end.state) ? made : this.record.log.slice(start.entries, end.entries);
    const differs = made.findIndex((entry, index) => !sameAsSaved(entry, shown[index] ?? null));
    this.stretches.push({ start, whole: ran && differs < 0 && made.length === shown.length });
    this.stops.push(...stops.filter(({ entries }) => differs < 0 || entries <= before + differs));
    for (const entry of shown) this.entries.push(entry);
  }
}
