import { turnOf } from '#main/ai/clock.ts';
import { Hints } from '#main/ai/hints.ts';
import type { BotOptions } from '#main/ai/thread.ts';
import { WorkerBots } from '#main/ai/worker-bots.ts';
import type { Move } from '#main/engine/heuristics.ts';
import { Random } from '#main/engine/random.ts';
import { seenBy, turnStartsIn } from '#main/engine/referee.ts';
import { campaignInMatch, type Save, type Stored } from '#main/storage/stored.ts';
import type { Asking } from '#shared/asking.ts';
import { Fault } from '#shared/fault.ts';
import { type BotLevel, type Decision, type GameId, type GameTypes, HOUSE, isOutcome, type Seat } from '#shared/game.ts';
import { type Beat, isShared, type Snapshot, type Update } from '#shared/ipc.ts';
import type { Mark } from '#shared/marks.ts';
import { Companions } from './companions.ts';
import { tutorOf } from './tutorials.ts';
import { followPreferences, usualAsking } from './unasked.ts';

/** The window catches up after this many of the computer's choices, or once they have taken this many milliseconds. */
const BATCH = 40;
const PATIENCE = 700;

/** A bot that makes this many choices with no roll, draw or rival's move among them is going round in circles. */
const CIRCLING = 200;

export interface Surroundings {
  botOptions: BotOptions;
  newSeed(): number;
  askingOf(game: GameId, topic: string): Asking;
  nextSerial(): number;
  autosave(id: string, save: Stored): void;
}

/** The game on the table: it takes moves, and tells the window only what the person at the screen may see. */
export class OpenGame {
  readonly hints: Hints;
  readonly companions: Companions;
  viewer: Seat;
  /** The last move that met a defect, until another is made. */
  failedMove?: GameTypes['action'][];
  private readonly bots: WorkerBots;
  /** Whose secrets are shown: the viewer's, or none while people choose in the open or look at the result together. */
  private eyes: Seat;
  /** How many entries of the log the window holds, as `eyes` sees them. */
  private told = 0;
  /** The computer's choices since the last one that could not be undone. */
  private quietChoices = 0;
  /** How many moves people have made since the game was opened. Each gives the computer a new turn's time. */
  private moves = 0;
  /** Present while the computer plays. */
  private thinking?: AbortController;

  constructor(
    public id: string,
    readonly save: Save,
    private readonly around: Surroundings,
  ) {
    const { game, content, options, players, match } = save;
    const { botOptions, newSeed } = around;
    this.bots = new WorkerBots({ game, content, options }, Random.seeded(newSeed()), botOptions);
    this.hints = new Hints({ game, content, options }, Random.seeded(newSeed()), botOptions);
    this.companions = new Companions(save);
    followPreferences(save, (topic) => (save.tutorial === undefined ? around.askingOf(game, topic) : usualAsking(topic)));
    const first = players.findIndex(({ control }) => control === 'person');
    this.viewer = first < 0 ? HOUSE : first;
    this.eyes = this.viewer;
    if (this.viewer !== HOUSE) this.hints.prepare(match.game);
  }

  close(): void {
    this.thinking?.abort(new Fault('stale'));
    this.bots.stop();
    this.hints.stop();
  }

  /** Changes what the save holds beside the match. */
  amend(change: Partial<Omit<Save, 'match'>> = {}): void {
    this.around.autosave(this.id, Object.assign(this.save, change));
  }

  mark(mark: Mark): void {
    const { marks = [], match } = this.save;
    if (!marks.includes(mark) && !isOutcome(match.next)) this.amend({ marks: [...marks, mark] });
  }

  /** Everything, for a window that holds nothing. What an earlier window asked for is dropped. */
  snapshot(): Snapshot {
    this.thinking?.abort(new Fault('stale'));
    this.thinking = undefined;
    this.told = 0;
    this.companions.forget();
    const { game, content, packed, options, players } = this.save;
    return { game, content, packed, options, players, campaign: campaignInMatch(this.save), update: this.update([]) };
  }

  act(move: GameTypes['action'][]): Update {
    const tutor = tutorOf(this.save);
    return this.personMoves(move, () => {
      const { match } = this.save;
      match.reopen(move[0]);
      this.told = Math.min(this.told, match.log.length);
      const beats = tutor ? tutor.act(move, this.eyes) : match.act(this.viewer, move, this.eyes);
      this.save.tutorial = tutor?.step;
      return beats;
    });
  }

  undo(): Update {
    if (this.save.tutorial !== undefined) throw new Fault('offLesson');
    return this.personMoves(undefined, () => {
      this.save.match.undo();
      return [];
    });
  }

  redo(): Update {
    return this.personMoves(undefined, () => this.save.match.redo(this.eyes));
  }

  endLessons(): Update {
    this.amend({ tutorial: undefined });
    return this.update([]);
  }

  concede(seat: Seat): void {
    this.thinking?.abort(new Fault('stale'));
    this.save.match.concede(seat);
    this.amend({ tutorial: undefined });
  }

  /** Plays every seat to the end, unseen. `normal` stands in for people, and for `hard`, which would take minutes. */
  async finish(): Promise<void> {
    const { match, players } = this.save;
    this.thinking?.abort(new Fault('stale'));
    const thinking = new AbortController();
    this.thinking = thinking;
    this.save.tutorial = undefined;
    this.mark('handedOver');
    try {
      for (let { next } = match; !isOutcome(next); { next } = match) {
        const { seat } = next;
        const control = players[seat]?.control;
        const move = await this.computerMove(next, control === 'easy' ? control : 'normal', thinking.signal);
        match.soundly(() => this.computerPlays(seat, move));
      }
    } finally {
      // Once the game has been left, its file is no longer this one's to write.
      if (!thinking.signal.aborted) this.amend();
      if (this.thinking === thinking) this.thinking = undefined;
    }
  }

  /** Plays a computer's seat until another is to choose. */
  async proceed(first: Decision): Promise<Update> {
    const { match, players } = this.save;
    const { seat } = first;
    const level = players[seat]?.control;
    if (!level || level === 'person') throw new Fault('personToMove');
    if (this.thinking) throw new Fault('stale');

    const thinking = new AbortController();
    this.thinking = thinking;
    const beats: Beat[] = [];
    const due = level === 'hard' ? performance.now() + PATIENCE : Infinity;
    try {
      for (let made = 1, decision = first; ; made++) {
        const allowed = this.companions.takeAllowed();
        const move = allowed ?? (await this.computerMove(this.companions.narrowed(decision), level, thinking.signal));
        if (!allowed && this.companions.holdsBack(decision, move)) return this.update(beats);
        const update = this.commit(move, () => {
          beats.push(...this.computerPlays(seat, move, this.eyes));
          const { next } = match;
          if (isOutcome(next) || next.seat !== seat || made === BATCH || performance.now() > due) return this.update(beats);
          decision = next;
          return undefined;
        });
        if (update) return update;
      }
    } finally {
      if (this.thinking === thinking) this.thinking = undefined;
    }
  }

  private async computerMove(decision: Decision, level: BotLevel, cancel: AbortSignal): Promise<Move> {
    const { match } = this.save;
    if (this.quietChoices === CIRCLING)
      this.around.botOptions.log(`The ${level} bot is going round in circles, and moves at random`);
    const player = this.quietChoices < CIRCLING ? level : 'random';
    const move = await this.bots.choose(match.game, match.state, decision, player, `${this.moves} ${turnOf(match)}`, cancel);
    cancel.throwIfAborted();
    return move;
  }

  private computerPlays(seat: Seat, move: Move, viewer?: Seat): Beat[] {
    const { match } = this.save;
    const beats = match.act(seat, move, viewer);
    this.quietChoices = match.canUndo ? this.quietChoices + 1 : 0;
    return beats;
  }

  private personMoves(move: GameTypes['action'][] | undefined, make: () => Beat[]): Update {
    const update = this.commit(move, () => this.update(make()));
    this.moves++;
    return update;
  }

  /** A move is kept only if its position can be shown and would load again, so a defect never reaches the save. */
  private commit<Result>(move: GameTypes['action'][] | undefined, make: () => Result): Result {
    const { match, tutorial } = this.save;
    try {
      const result = match.soundly(make);
      this.failedMove = undefined;
      this.amend();
      return result;
    } catch (error) {
      this.save.tutorial = tutorial;
      if (!(error instanceof Fault)) this.failedMove = move;
      throw error;
    }
  }

  private update(beats: Beat[]): Update {
    const { id, save } = this;
    const { match, players } = save;
    const { game, state, next, log } = match;
    const decision = isOutcome(next) ? null : next;
    const shared = isShared(players);
    const before = this.eyes;
    if (decision && decision.seat !== this.eyes && players[decision.seat]?.control === 'person') {
      this.viewer = decision.seat;
      this.eyes = game.inTheOpen?.(state, decision) ? HOUSE : decision.seat;
    }
    // In a campaign, a deck is still a secret after the match.
    if (!decision && shared) this.eyes = HOUSE;
    const { viewer, eyes } = this;
    const own = decision?.seat === viewer;
    const from = eyes === before ? Math.min(this.told, log.length) : 0;
    const shown = {
      view: game.view(state, eyes),
      publicView: shared ? game.view(state, HOUSE) : undefined,
      advice: game.explain(state, own ? viewer : eyes),
    };
    this.told = log.length;
    const lesson = own ? tutorOf(save)?.lesson : undefined;
    if (!lesson) save.tutorial = undefined;
    const late = eyes !== viewer ? [] : match.late;
    return {
      id,
      serial: this.around.nextSerial(),
      beats,
      viewer,
      veiled: eyes !== viewer,
      ...shown,
      log: { from, events: log.slice(from).map((entry) => seenBy(entry, eyes)) },
      turns: turnStartsIn(log),
      decision: decision && (own ? { ...decision, ...(late.length > 0 && { late }) } : asRivalsSeeIt(decision)),
      proposal: this.companions.proposal,
      outcome: isOutcome(next) ? next : null,
      lesson,
      canUndo: own && !lesson && match.canUndo,
      canRedo: own && match.canRedo,
    };
  }
}

/** A prompt's details, like its actions, may name a hidden card. */
export const asRivalsSeeIt = ({ seat, prompt: { ask, rule } }: Decision): Decision => ({
  seat,
  prompt: { ask, rule },
  actions: [],
});
