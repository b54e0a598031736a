import { Fault } from '#shared/fault.ts';
import { type Decision, type GameTypes, HOUSE, isOutcome, type Outcome, type Passing, type Seat, same } from '#shared/game.ts';
import type { Beat } from '#shared/ipc.ts';
import { copy } from './copy.ts';
import { type Deal, Dealer, type RecordedDeal } from './deal.ts';
import type { Game } from './game.ts';
import { Random } from './random.ts';
import { type LogEntry, Referee, seenBy } from './referee.ts';
import { MOST_UNASKED } from './steps.ts';

/** All of a match that a save keeps. */
export interface MatchRecord<State = unknown, T extends GameTypes = GameTypes> {
  seed: number;
  state: State;
  random: number[];
  log: LogEntry<T['event']>[];
  /** Every action so far, the forced ones and the house's too. */
  actions: T['action'][];
  /** The choices that seats have made among two or more actions. */
  decisions: number;
  /** The seat that ended the match by giving up. */
  conceded?: Seat;
  /** What a tutorial arranged, without which it could not be watched again. */
  deals?: RecordedDeal[];
  /** The first prompt of each round, from which the game can be watched even when its actions no longer replay. */
  checkpoints?: Checkpoint<State>[];
  /** The window that a move may still go back to: see `Match.late`. */
  passedOver?: Moment<State>;
}

export interface Checkpoint<State = unknown> {
  round: number;
  state: State;
  random: number[];
  /** The lengths of the log and of the actions. */
  entries: number;
  actions: number;
}

interface Moment<State> extends Omit<Checkpoint<State>, 'round'> {
  decisions: number;
}

interface PassedOver<State, T extends GameTypes> {
  before: Moment<State>;
  decision: Decision<T>;
}

function concession({ duel, seats }: Pick<Game, 'duel' | 'seats'>, seat: Seat): Outcome {
  return { winners: duel && seats === 2 ? [1 - seat] : [], ending: 'conceded', conceded: seat };
}

/** A game in progress: it takes moves, answers what is forced, and keeps the log and the way back. */
export class Match<State = unknown, T extends GameTypes = GameTypes> {
  state: State;
  next: Decision<T> | Outcome;
  decisions: number;
  log: LogEntry<T['event']>[];
  /** Answers for a person who does not wish to be asked. The answer is part of the move that led to the prompt. */
  unasked?: (decision: Decision<T>) => T['action'] | undefined;
  private readonly seed: number;
  private actions: T['action'][];
  private deals?: RecordedDeal[];
  private checkpoints: Checkpoint<State>[];
  private random: Random;
  private undos: { before: Moment<State>; move: T['action'][]; passedOver?: PassedOver<State, T> }[] = [];
  private redos: T['action'][][] = [];
  /** A window that was passed unasked on the way to this prompt, with nothing rolled, drawn or revealed since. */
  private passedOver?: PassedOver<State, T>;

  constructor(
    readonly game: Game<State, T>,
    record: MatchRecord<State, T>,
    /** For each seat; `idle` where none is given. A change holds from the next window on. */
    public passing: Passing[] = [],
    dealer?: Dealer,
    /** A simulation that will not be saved runs faster without them. */
    private readonly keepsCheckpoints = true,
  ) {
    this.seed = record.seed;
    this.state = record.state;
    this.random = Random.restored(record.random);
    this.log = record.log;
    this.actions = record.actions;
    this.decisions = record.decisions;
    this.deals = record.deals;
    this.checkpoints = record.checkpoints ?? [];
    this.next = record.conceded === undefined ? game.decision(this.state) : concession(game, record.conceded);
    const taken = this.actions.length;
    this.answerForced(this.referee(undefined, dealer));
    this.keepCheckpoint();
    if (record.passedOver && this.actions.length === taken) {
      const decision = game.decision(record.passedOver.state);
      if (!isOutcome(decision) && decision.window) this.passedOver = { before: record.passedOver, decision };
    }
  }

  static start<State, T extends GameTypes>(
    game: Game<State, T>,
    seed: number,
    passing?: Passing[],
    deal?: Deal,
    keepsCheckpoints?: boolean,
  ): Match<State, T> {
    const random = Random.seeded(seed);
    const log: LogEntry<T['event']>[] = [];
    const dealer = deal && new Dealer(deal);
    const state = game.setup(new Referee(random, (entry) => log.push(entry), dealer));
    const deals = deal && [{ ...deal, after: 'setup' as const }];
    return new Match(
      game,
      { seed, state, random: random.state, log, actions: [], decisions: 0, deals },
      passing,
      dealer,
      keepsCheckpoints,
    );
  }

  /** It shares the match's own data, so serialise it before the next move. */
  get record(): MatchRecord<State, T> {
    const { seed, state, log, actions, decisions, deals, checkpoints } = this;
    const conceded = isOutcome(this.next) ? this.next.conceded : undefined;
    const passedOver = this.late.length > 0 ? this.passedOver?.before : undefined;
    return { seed, state, random: this.random.state, log, actions, decisions, conceded, deals, checkpoints, passedOver };
  }

  get canUndo(): boolean {
    return this.undos.length > 0;
  }

  get canRedo(): boolean {
    return this.redos.length > 0;
  }

  /** What the seat that is asked could have played in a window that was passed for it, and still may after `reopen`. */
  get late(): T['action'][] {
    const window = this.passedOver?.decision;
    return window && !isOutcome(this.next) && this.next.seat === window.seat ? window.actions.slice(1) : [];
  }

  /** That window, for a hint to weigh. */
  get lateWindow(): { state: State; decision: Decision<T> } | undefined {
    const { passedOver } = this;
    return passedOver && this.late.length > 0 ? { state: passedOver.before.state, decision: passedOver.decision } : undefined;
  }

  /** Goes back to that window, if this action is legal only there. */
  reopen(action: T['action'] | undefined): void {
    const among = (actions: T['action'][]) => actions.some((legal) => same(legal, action));
    if (this.passedOver && !isOutcome(this.next) && !among(this.next.actions) && among(this.late))
      this.restore({ ...this.passedOver.before, state: copy(this.passedOver.before.state) });
  }

  /**
   * Takes a seat's actions as one move: all of them or, with a Fault, none.
   * With a viewer, it returns each event paired with that seat's view just after it.
   */
  act(seat: Seat, move: T['action'][], viewer?: Seat, deal?: Deal): Beat<T>[] {
    const after = this.actions.length;
    const beats = this.take(seat, move, viewer, deal && new Dealer(deal));
    if (deal) this.deals = [...(this.deals ?? []), { ...deal, after }];
    this.redos = [];
    return beats;
  }

  /** Takes one of `next.actions` unchecked, and keeps no way back: for simulations. */
  play(action: T['action'], afterEach?: () => void): void {
    this.playMove([action], afterEach);
  }

  /** As `play`, for a move of several actions. */
  playMove(move: T['action'][], afterEach?: () => void): void {
    const referee = this.referee();
    for (const action of move) {
      if (referee.sealed || isOutcome(this.next)) break;
      if (this.next.actions.length > 1) this.decisions++;
      this.apply(action, referee);
      afterEach?.();
    }
    this.answerForced(referee, afterEach);
    this.keepCheckpoint();
  }

  /** Undoes whatever `work` did to the match if it throws, or leaves a position that would not load. */
  soundly<Result>(work: () => Result): Result {
    const before = this.moment();
    const { passedOver } = this;
    const kept = [
      this.log.slice(),
      this.actions.slice(),
      this.undos.slice(),
      this.redos.slice(),
      this.deals,
      this.checkpoints.slice(),
    ] as const;
    try {
      const result = work();
      this.game.schema.parse(this.state);
      this.game.check(this.state);
      return result;
    } catch (error) {
      [this.log, this.actions, this.undos, this.redos, this.deals, this.checkpoints] = kept;
      this.restore(before);
      this.passedOver = passedOver;
      throw error;
    }
  }

  /** Ends the match where it stands. */
  concede(seat: Seat): void {
    if (isOutcome(this.next)) throw new Fault('gameOver');
    this.next = concession(this.game, seat);
    this.undos = [];
    this.redos = [];
  }

  undo(): void {
    const last = this.undos.pop();
    if (!last) throw new Fault('nothingToUndo');
    this.restore(last.before);
    this.passedOver = last.passedOver;
    this.redos.push(last.move);
  }

  redo(viewer?: Seat): Beat<T>[] {
    const move = this.redos.pop();
    if (!move || isOutcome(this.next)) throw new Fault('nothingToRedo');
    return this.take(this.next.seat, move, viewer);
  }

  private take(seat: Seat, move: T['action'][], viewer?: Seat, dealer?: Dealer): Beat<T>[] {
    const before = this.moment();
    const { passedOver } = this;
    const beats: Beat<T>[] = [];
    const referee = this.referee((entry) => {
      if (viewer !== undefined) beats.push({ event: seenBy(entry, viewer), view: this.game.view(this.state, viewer) });
    }, dealer);
    try {
      for (const wanted of move) {
        // A move stops at a roll or a draw: refusing what follows would tell the result, and then take it back.
        if (referee.sealed) break;
        if (isOutcome(this.next)) throw new Fault('gameOver');
        if (this.next.seat !== seat) throw new Fault('outOfTurn');
        const action = this.next.actions.find((legal) => same(legal, wanted));
        if (!action) throw new Fault('illegalAction');
        if (this.next.actions.length > 1) this.decisions++;
        this.apply(action, referee);
      }
      this.answerForced(referee, undefined, seat);
    } catch (error) {
      this.restore(before);
      throw error;
    }
    this.keepCheckpoint();
    if (referee.sealed || isOutcome(this.next) || this.next.seat !== seat) this.undos = [];
    else this.undos.push({ before, move, passedOver });
    return beats;
  }

  private referee(watch?: (entry: LogEntry<T['event']>) => void, dealer?: Dealer): Referee<T['event']> {
    return new Referee(
      this.random,
      (entry) => {
        this.log.push(entry);
        watch?.(entry);
      },
      dealer,
    );
  }

  private apply(action: T['action'], referee: Referee<T['event']>): void {
    this.game.apply(this.state, action, referee);
    this.actions.push(action);
    this.next = this.game.decision(this.state);
  }

  private answerForced(referee: Referee<T['event']>, afterEach?: () => void, mover?: Seat): void {
    let passedOver: typeof this.passedOver;
    let seals = 0;
    for (let count = 0; !isOutcome(this.next); count++) {
      if (count > MOST_UNASKED) throw new Fault('endless');
      const decision = this.next;
      const { seat, window, actions } = decision;
      const action = this.standingAnswer(decision);
      if (!action) break;
      // No undo crosses another side's choice, and even a rival's forced pass tells something of its hand.
      if (seat !== mover && (window || actions.length > 1)) referee.reveal();
      if (window && actions.length > 1 && action === actions[0]) {
        passedOver = { before: this.moment(), decision };
        seals = referee.seals;
      }
      this.apply(action, referee);
      afterEach?.();
    }
    this.passedOver = referee.seals === seals ? passedOver : undefined;
  }

  /** The answer for which nobody is asked: a forced one, the house's, a standing pass, or a person's preference. */
  private standingAnswer(decision: Decision<T>): T['action'] | undefined {
    const { seat, window, actions } = decision;
    const passing = this.passing[seat] ?? 'idle';
    if (window && passing === 'never') return undefined;
    if (actions.length === 1 || (window === 'reaction' && passing === 'reactions')) return actions[0];
    return seat === HOUSE ? this.game.house?.(this.state, decision) : this.unasked?.(decision);
  }

  private keepCheckpoint(): void {
    if (!this.keepsCheckpoints) return;
    const { round } = this.game.summary(this.state);
    if (round === this.checkpoints.at(-1)?.round || isOutcome(this.next)) return;
    const { decisions: _, ...moment } = this.moment();
    this.checkpoints.push({ round, ...moment });
  }

  private moment(): Moment<State> {
    const { decisions } = this;
    return {
      state: copy(this.state),
      random: this.random.state,
      entries: this.log.length,
      actions: this.actions.length,
      decisions,
    };
  }

  private restore(moment: Moment<State>): void {
    this.passedOver = undefined;
    this.state = moment.state;
    this.random = Random.restored(moment.random);
    this.log.length = moment.entries;
    this.actions.length = moment.actions;
    this.checkpoints.length = this.checkpoints.findLastIndex(({ actions }) => actions <= moment.actions) + 1;
    this.decisions = moment.decisions;
    this.next = this.game.decision(this.state);
  }
}
