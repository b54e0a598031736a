import { randomInt, randomUUID } from 'node:crypto';
import { Fault } from '../../shared/fault';
import { type Decision, type GameId, HOUSE, isOutcome, type Seat, type Terms } from '../../shared/game';
import { type Beat, type Forecast, type Player, passingOf, type Request, type Sitting, type Update } from '../../shared/ipc';
import { turnOf } from '../ai/clock';
import { type Asker, Counsel } from '../ai/counsel';
import type { BotOptions } from '../ai/thread';
import { WorkerBots } from '../ai/worker-bots';
import { beginCampaign, nextOptions } from '../engine/campaign';
import { at } from '../engine/list';
import { Match } from '../engine/match';
import { Random } from '../engine/random';
import { seenBy } from '../engine/table';
import { builtInContent, games } from '../games/registry';
import { campaignOf, type Save } from '../storage/save';
import type { Shelf } from '../storage/shelf';
import { tutorialGame, tutorOf } from './tutorials';

/** The window catches up after this many of the computer's choices, or once they have taken this many milliseconds. */
const BATCH = 40;
const PATIENCE = 700;

/** A bot that makes this many choices with no roll, draw or rival's move among them is going round in circles. */
const CIRCLING = 200;

interface OpenGame extends Save {
  id: string;
  bots: WorkerBots;
  counsel: Counsel;
  viewer: Seat;
  /** Whose secrets are shown: the viewer's, or none while people take turns at choices made in the open. */
  eyes: Seat;
  /** How many entries of the log the window holds, as `eyes` sees them. */
  told: number;
  /** The computer's choices since the last one that could not be undone. */
  quietChoices: number;
  /** How many moves people have made since the game was opened. Each gives the computer a new turn's time. */
  moves: number;
  /** Present while the computer plays. */
  thinking?: AbortController;
}

/** The game on the table: it takes the window's requests, and tells it only what the person at the screen may see. */
export class Session {
  private open: OpenGame | undefined;
  /** Runs on from game to game, so that a request meant for one is stale in the next. */
  private serial = 0;
  /** Counts the games left, so that a slow load does not replace a later choice. */
  private departures = 0;

  constructor(
    private readonly shelf: Shelf,
    private readonly botOptions: BotOptions,
    private readonly newSeed = () => randomInt(2 ** 31),
  ) {}

  start({ game, players, options: wanted, campaign: id }: Request<'start'>): Sitting {
    const { optionsSchema, campaigns } = games[game];
    const content = builtInContent(game);
    const parsed = optionsSchema.safeParse(wanted);
    if (!parsed.success) throw new Fault('badOptions');
    const campaign = id === undefined ? undefined : beginCampaign(campaigns, content, id, parsed.data);
    const options = campaign ? nextOptions(campaigns, content, campaign) : parsed.data;
    return this.begin(randomUUID(), { game, players, content, options, campaign });
  }

  learn(game: GameId): Sitting {
    return this.keep(randomUUID(), tutorialGame(game));
  }

  endLessons(serial: number): Update {
    return this.move(serial, (_, open) => {
      open.tutorial = undefined;
      return [];
    });
  }

  /** A campaign keeps the content that it began with. */
  nextChapter(): Sitting {
    const { open } = this;
    if (!open) throw new Fault('noGame');
    const { id, name, picture, game, players, content, match } = open;
    const campaign = campaignOf(open);
    if (!campaign || !isOutcome(match.next)) throw new Fault('noNextChapter');
    const options = nextOptions(games[game].campaigns, content, campaign);
    return this.begin(id, { name, picture, game, players, content, options, campaign });
  }

  async load(wanted: string): Promise<Sitting> {
    // Its bots must not move while its save is read.
    if (this.open?.id === wanted) return this.sitting(this.open);
    const departures = this.departures;
    const { id, save, recovered } = await this.shelf.load(wanted);
    if (departures !== this.departures) throw new Fault('stale');
    const sitting = this.sitting(this.sitDown(id, save));
    return recovered ? { ...sitting, warning: { code: 'saveRecovered', values: {} } } : sitting;
  }

  resume(): Sitting | null {
    return this.open ? this.sitting(this.open) : null;
  }

  leave(): void {
    this.departures++;
    this.open?.thinking?.abort(new Fault('stale'));
    this.open?.bots.stop();
    this.open?.counsel.stop();
    this.open = undefined;
  }

  async delete(id: string, forGood = false): Promise<void> {
    if (this.open?.id === id) this.leave();
    await this.shelf.delete(id, forGood);
  }

  /** Changes how the library shows a game, if it is the one in play, and says whether it is. */
  label(id: string, change: Pick<Save, 'name' | 'picture'>): boolean {
    if (this.open?.id !== id) return false;
    this.shelf.autosave(id, Object.assign(this.open, change));
    return true;
  }

  act(serial: number, actions: Terms['action'][]): Update {
    return this.move(serial, (match, open) => {
      const tutor = tutorOf(open);
      const beats = tutor ? tutor.act(actions, open.eyes) : match.act(open.viewer, actions, open.eyes);
      open.tutorial = tutor?.step;
      return beats;
    });
  }

  undo(serial: number): Update {
    return this.move(serial, (match, { tutorial }) => {
      if (tutorial !== undefined) throw new Fault('offLesson');
      match.undo();
      return [];
    });
  }

  redo(serial: number): Update {
    return this.move(serial, (match, { eyes }) => match.redo(eyes));
  }

  setPassing({ seat, passing }: Request<'setPassing'>): void {
    const { open } = this;
    if (!open) throw new Fault('noGame');
    const player = open.players[seat];
    if (player?.control !== 'person') throw new Fault('badRequest');
    open.players = open.players.with(seat, { ...player, passing });
    open.match.passing = passingOf(open.players);
    this.shelf.autosave(open.id, open);
  }

  async hint(serial: number): Promise<Terms['action'][][]> {
    const { open, decision } = this.asked(serial);
    return open.counsel.hint(this.asker(open, decision));
  }

  async forecast(serial: number): Promise<Forecast> {
    const { open, decision } = this.asked(serial);
    return open.counsel.forecast(this.asker(open, decision));
  }

  /** The table is sat down to anew, since who may see what has changed. */
  handOver(controls: Player['control'][]): Sitting {
    const { open } = this;
    if (!open) throw new Fault('noGame');
    if (controls.length !== open.players.length) throw new Fault('wrongSeats');
    const { id, name, picture, game, content, options, campaign, match } = open;
    const players = open.players.map((player, seat) => ({ ...player, control: at(controls, seat) }));
    match.passing = passingOf(players);
    return this.keep(id, { name, picture, game, players, content, options, campaign, match });
  }

  /** Plays the computer's seat until another is to choose. */
  async proceed(serial: number): Promise<Update> {
    const { open, decision } = this.current(serial);
    const { match, eyes, bots } = open;
    const { seat } = decision;
    const level = open.players[seat]?.control;
    if (!level || level === 'person') throw new Fault('personToMove');
    if (open.thinking) throw new Fault('stale');

    const thinking = new AbortController();
    open.thinking = thinking;
    const beats: Beat[] = [];
    const due = performance.now() + PATIENCE;
    try {
      for (let made = 0; made < BATCH && !isOutcome(match.next) && match.next.seat === seat; made++) {
        if (open.quietChoices === CIRCLING)
          this.botOptions.log(`The ${level} bot is going round in circles, and moves at random`);
        const player = open.quietChoices < CIRCLING ? level : 'random';
        const move = await bots.choose(
          match.game,
          match.state,
          match.next,
          player,
          `${open.moves} ${turnOf(match)}`,
          thinking.signal,
        );
        thinking.signal.throwIfAborted();
        beats.push(...match.act(seat, move, eyes));
        open.quietChoices = match.canUndo ? open.quietChoices + 1 : 0;
        this.shelf.autosave(open.id, open);
        if (level === 'hard' && performance.now() > due) break;
      }
    } finally {
      if (open.thinking === thinking) open.thinking = undefined;
    }
    return this.update(open, beats);
  }

  private begin(id: string, table: Omit<Save, 'match'>): Sitting {
    const { game, players, content, options } = table;
    const rules = games[game].create(content, options);
    if (players.length !== rules.seats) throw new Fault('wrongSeats');
    return this.keep(id, { ...table, match: Match.start(rules, this.newSeed(), passingOf(players)) });
  }

  private keep(id: string, save: Save): Sitting {
    const open = this.sitDown(id, save);
    this.shelf.autosave(id, open);
    return this.sitting(open);
  }

  private sitDown(id: string, save: Save): OpenGame {
    this.leave();
    const { game, content, options, players } = save;
    const bots = new WorkerBots({ game, content, options }, Random.seeded(this.newSeed()), this.botOptions);
    const counsel = new Counsel({ game, content, options }, Random.seeded(this.newSeed()), this.botOptions);
    const first = players.findIndex(({ control }) => control === 'person');
    const viewer = first < 0 ? HOUSE : first;
    if (viewer !== HOUSE) counsel.prepare(save.match.game);
    this.open = { ...save, id, bots, counsel, viewer, eyes: viewer, told: 0, quietChoices: 0, moves: 0 };
    return this.open;
  }

  /** Everything, for a window that holds nothing. What an earlier window asked for is dropped. */
  private sitting(open: OpenGame): Sitting {
    open.thinking?.abort(new Fault('stale'));
    open.thinking = undefined;
    open.told = 0;
    const { game, content, options, players } = open;
    return { game, content, options, players, update: this.update(open, []) };
  }

  private current(serial: number): { open: OpenGame; decision: Decision } {
    const { open } = this;
    if (!open) throw new Fault('noGame');
    if (serial !== this.serial) throw new Fault('stale');
    if (isOutcome(open.match.next)) throw new Fault('gameOver');
    return { open, decision: open.match.next };
  }

  /** As `current`, for a prompt that is the viewer's. */
  private asked(serial: number): { open: OpenGame; decision: Decision } {
    const current = this.current(serial);
    if (current.decision.seat !== current.open.viewer) throw new Fault('outOfTurn');
    return current;
  }

  private asker(open: OpenGame, decision: Decision): Asker {
    const { serial } = this;
    return {
      game: open.match.game,
      state: open.match.state,
      decision,
      current: () => this.open === open && this.serial === serial,
    };
  }

  private move(serial: number, make: (match: Match, open: OpenGame) => Beat[]): Update {
    const { open } = this.asked(serial);
    const beats = make(open.match, open);
    open.moves++;
    this.shelf.autosave(open.id, open);
    return this.update(open, beats);
  }

  private update(open: OpenGame, beats: Beat[]): Update {
    const { id, match, players } = open;
    const { game, state, next, log } = match;
    const decision = isOutcome(next) ? null : next;
    if (decision && decision.seat !== open.eyes && players[decision.seat]?.control === 'person') {
      const eyes = game.inTheOpen?.(state, decision) ? HOUSE : decision.seat;
      if (eyes !== open.eyes) open.told = 0;
      open.viewer = decision.seat;
      open.eyes = eyes;
    }
    const { viewer, eyes } = open;
    const own = decision?.seat === viewer;
    const from = Math.min(open.told, log.length);
    const shown = { view: game.view(state, eyes), advice: game.explain(state, viewer) };
    open.told = log.length;
    const lesson = own ? tutorOf(open)?.lesson : undefined;
    if (!lesson) open.tutorial = undefined;
    return {
      id,
      serial: ++this.serial,
      beats,
      viewer,
      veiled: eyes !== viewer,
      ...shown,
      log: { from, events: log.slice(from).map((entry) => seenBy(entry, eyes)) },
      decision: decision && (own ? decision : asRivalsSeeIt(decision)),
      outcome: isOutcome(next) ? next : null,
      campaign: campaignOf(open),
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
