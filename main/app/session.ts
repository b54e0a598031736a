import { randomInt, randomUUID } from 'node:crypto';
import { ZodError } from 'zod';
import type { Asker } from '#main/ai/hints.ts';
import type { BotOptions } from '#main/ai/thread.ts';
import { at } from '#main/engine/list.ts';
import { afterMatch, newMatch, travel } from '#main/storage/new-match.ts';
import type { Recorder } from '#main/storage/profiles/recorder.ts';
import type { SaveStore } from '#main/storage/save-store.ts';
import type { CampaignSave, Save, Stored } from '#main/storage/stored.ts';
import { askingIn } from '#shared/asking.ts';
import type { CampaignAction } from '#shared/campaign/progress.ts';
import { Fault } from '#shared/fault.ts';
import { type Decision, type GameId, type GameTypes, isOutcome, type Seat, same } from '#shared/game.ts';
import {
  type CampaignSnapshot,
  type Forecast,
  hasPerson,
  isShared,
  type Opened,
  type Player,
  passingOf,
  type Request,
  type SaveEntry,
  type Snapshot,
  type Update,
} from '#shared/ipc.ts';
import type { CombinedContent } from '#shared/pack.ts';
import type { Settings } from '#shared/settings.ts';
import { newGame, type StartRequest } from './new-game.ts';
import { OpenCampaign } from './open-campaign.ts';
import { OpenGame, type Surroundings } from './open-game.ts';
import { tutorialGame } from './tutorials.ts';

/** Which game is on the table, and whether a request is meant for it as it now stands. */
export class Session {
  private open: OpenGame | OpenCampaign | undefined;
  /** Runs on from game to game, so that a request meant for one is stale in the next. */
  private serial = 0;
  /** Counts the games left, so that a slow load does not replace a later choice. */
  private departures = 0;

  constructor(
    private readonly saveStore: SaveStore,
    private readonly botOptions: BotOptions,
    private readonly newSeed = () => randomInt(2 ** 31),
    private readonly asking = (): Settings['asking'] => ({}),
    private readonly recorder?: Recorder,
  ) {}

  start(wanted: StartRequest, combined?: CombinedContent): Opened {
    return this.keep(randomUUID(), newGame(wanted, wanted.seed ?? this.newSeed(), combined));
  }

  /** With the content that this game began with, whatever has become of its packs. */
  playAgain(): Opened {
    const { game, players, options, content, packed } = this.inPlay().save;
    return this.start({ game, players, options }, { content, packed });
  }

  /** The match from its start, dealt anew. A single game that is left keeps its save; a campaign stays in its one. */
  restart(): Snapshot {
    const { id, save } = this.inPlay();
    if (save.tutorial !== undefined) return this.learn(save.game);
    if (isOutcome(save.match.next)) throw new Fault('gameOver');
    if (save.campaign?.oneLife) throw new Fault('oneLife');
    const fresh = { ...newMatch(save, this.newSeed()), picture: undefined };
    return save.campaign ? this.keep(id, fresh) : this.keep(randomUUID(), { ...fresh, name: undefined });
  }

  concede(seat: Seat): Snapshot {
    const open = this.inPlay();
    if (open.save.players[seat]?.control !== 'person') throw new Fault('badRequest');
    open.concede(seat);
    return open.snapshot();
  }

  async finish(): Promise<Snapshot> {
    const open = this.inPlay();
    // Whatever the window has asked of the position before is stale from here on.
    this.serial++;
    await open.finish();
    return open.snapshot();
  }

  learn(game: GameId): Snapshot {
    return this.keep(randomUUID(), tutorialGame(game));
  }

  /** The match is written among the past ones first, so that no campaign names one that a kill has cost. */
  async toMap(): Promise<CampaignSnapshot> {
    const open = this.inPlay();
    const next = afterMatch(open.save);
    await this.saveStore.pastMatches.keep(open.save);
    if (this.open !== open) throw new Fault('stale');
    return this.keep(open.id, { ...next, name: open.save.name });
  }

  travel(serial: number, action: CampaignAction): Opened {
    const { open } = this;
    if (!(open instanceof OpenCampaign)) throw new Fault('noGame');
    if (serial !== this.serial) throw new Fault('stale');
    return this.keep(open.id, travel(open.save, action));
  }

  async load(wanted: string): Promise<Opened> {
    // Its bots must not move while its save is read.
    if (this.open?.id === wanted) return this.open.snapshot();
    const departures = this.departures;
    const { id, save, recovered } = await this.saveStore.load(wanted);
    if (departures !== this.departures) {
      this.saveStore.release(id);
      throw new Fault('stale');
    }
    const snapshot = this.openGame(id, save).snapshot();
    return recovered ? { ...snapshot, warning: { code: 'saveRecovered', values: {} } } : snapshot;
  }

  /** Each listing is also a chance to count what a kill or an import has left uncounted. */
  async list(): Promise<SaveEntry[]> {
    const entries = await this.saveStore.list();
    this.recorder?.reconcileSoon(entries);
    return entries;
  }

  resume(): Opened | null {
    return this.open?.snapshot() ?? null;
  }

  /** The content of the game in play, if it is this game. */
  contentOf(game: GameId): unknown {
    return this.open?.save.game === game ? this.open.save.content : undefined;
  }

  /** The game in play is taken from the table, since something else may have changed its file. */
  async read(id: string): Promise<Stored> {
    return this.open?.id === id ? this.open.save : (await this.saveStore.read(id)).save;
  }

  /** A list that is saved at a shared screen may be the army that its seat is mustering in secret. */
  hideList(id: string): void {
    const { open } = this;
    if (open instanceof OpenGame && isShared(open.save.players))
      open.amend({ secretLists: { ...open.save.secretLists, [id]: open.viewer } });
  }

  mayShowList(id: string): boolean {
    const { open } = this;
    return !(open instanceof OpenGame) || (open.save.secretLists?.[id] ?? open.viewer) === open.viewer;
  }

  moved(from: string, to: string): void {
    if (this.open?.id === from) this.open.id = to;
  }

  leave(): void {
    this.departures++;
    if (this.open) this.saveStore.release(this.open.id);
    if (this.open instanceof OpenGame) this.open.close();
    this.open = undefined;
  }

  async delete(id: string, forGood = false): Promise<void> {
    if (this.open?.id === id) this.leave();
    // Its result is counted before it goes.
    await this.recorder?.settled();
    await this.saveStore.delete(id, forGood);
  }

  /** Changes how the library shows a game, if it is the one in play, and says whether it is. */
  label(id: string, change: Pick<Save, 'name' | 'picture'>): boolean {
    if (this.open?.id !== id) return false;
    this.open.amend(change);
    return true;
  }

  /** The game as it stands, with the move that met a defect there, if one did. */
  evidence(): Stored {
    if (this.open instanceof OpenCampaign) return this.open.save;
    const { save, failedMove } = this.inPlay();
    return { ...save, failedMove };
  }

  act(serial: number, actions: GameTypes['action'][]): Update {
    return this.asked(serial).open.act(actions);
  }

  undo(serial: number): Update {
    return this.asked(serial).open.undo();
  }

  redo(serial: number): Update {
    return this.asked(serial).open.redo();
  }

  endLessons(serial: number): Update {
    return this.asked(serial).open.endLessons();
  }

  async proceed(serial: number): Promise<Update> {
    const { open, decision } = this.current(serial);
    return open.proceed(decision);
  }

  async permit(serial: number, allowed: boolean): Promise<Update> {
    const { open, decision } = this.current(serial);
    open.companions.answer(allowed);
    return open.proceed(decision);
  }

  async hint(serial: number): Promise<GameTypes['action'][][]> {
    const { open, decision } = this.asked(serial);
    open.mark('hints');
    const asker = this.asker(open, decision);
    const window = open.save.match.lateWindow;
    // A card that can still be played comes before the prompt's own moves.
    const share = window ? 0.5 : 1;
    const [early] = window ? await open.hints.hint({ ...asker, ...window }, share) : [];
    const moves = await open.hints.hint(asker, share);
    return early && !same(early[0], window?.decision.actions[0]) ? [early, ...moves.slice(0, 1)] : moves;
  }

  async forecast(serial: number): Promise<Forecast> {
    const { open, decision } = this.asked(serial);
    return open.hints.forecast(this.asker(open, decision));
  }

  consult(serial: number, question: unknown): unknown {
    const { open } = this.asked(serial);
    const { game, state } = open.save.match;
    if (!game.consult) throw new Fault('badRequest');
    try {
      return game.consult(state, open.viewer, question);
    } catch (error) {
      throw error instanceof ZodError ? new Fault('badRequest') : error;
    }
  }

  setPassing({ seat, passing }: Request<'setPassing'>): void {
    const open = this.inPlay();
    const player = open.save.players[seat];
    if (player?.control !== 'person') throw new Fault('badRequest');
    const players = open.save.players.with(seat, { ...player, passing });
    open.save.match.passing = passingOf(players, open.save.match.game);
    open.amend({ players });
  }

  setOrders({ seat, orders }: Request<'setOrders'>): void {
    const open = this.inPlay();
    const { players, match } = open.save;
    const player = players[seat];
    if (!match.game.orders || !player || player.control === 'person') throw new Fault('badRequest');
    open.amend({ players: players.with(seat, { ...player, orders: orders.length > 0 ? orders : undefined }) });
  }

  /** The table is sat down to anew, since who may see what has changed. */
  handOver(controls: Player['control'][]): Snapshot {
    const open = this.inPlay();
    const { id, save } = open;
    if (controls.length !== save.players.length) throw new Fault('wrongSeats');
    const players = save.players.map((player, seat): Player => {
      const control = at(controls, seat);
      return { ...player, control, wasPerson: (control !== 'person' && hasPerson(player)) || undefined };
    });
    if (players.some(({ control }, seat) => control !== save.players[seat]?.control)) open.mark('handedOver');
    save.match.passing = passingOf(players, save.match.game);
    // A picture that was taken for one person may show that person's secrets.
    const picture = isShared(players) && !isShared(save.players) ? undefined : save.picture;
    return this.keep(id, { ...save, players, picture, tutorial: undefined });
  }

  private keep(id: string, save: Save): Snapshot;
  private keep(id: string, save: CampaignSave): CampaignSnapshot;
  private keep(id: string, save: Stored): Opened;
  private keep(id: string, save: Stored): Opened {
    const open = this.openGame(id, save);
    const snapshot = open.snapshot();
    open.amend();
    return snapshot;
  }

  private openGame(id: string, save: Stored): OpenGame | OpenCampaign {
    this.leave();
    const around: Surroundings = {
      botOptions: this.botOptions,
      newSeed: this.newSeed,
      askingOf: (game, topic) => askingIn(this.asking()[game], topic),
      nextSerial: () => ++this.serial,
      autosave: (own, latest) => {
        this.saveStore.autosave(own, latest);
        this.recorder?.take(latest);
      },
    };
    Object.assign(save, this.recorder?.claim(save));
    this.open = save.match ? new OpenGame(id, { ...save, failedMove: undefined }, around) : new OpenCampaign(id, save, around);
    return this.open;
  }

  private inPlay(): OpenGame {
    if (!(this.open instanceof OpenGame)) throw new Fault('noGame');
    return this.open;
  }

  private current(serial: number): { open: OpenGame; decision: Decision } {
    const open = this.inPlay();
    const { next } = open.save.match;
    if (serial !== this.serial) throw new Fault('stale');
    if (isOutcome(next)) throw new Fault('gameOver');
    return { open, decision: next };
  }

  /** As `current`, for a prompt that is the viewer's. */
  private asked(serial: number): { open: OpenGame; decision: Decision } {
    const current = this.current(serial);
    if (current.decision.seat !== current.open.viewer) throw new Fault('outOfTurn');
    return current;
  }

  private asker(open: OpenGame, decision: Decision): Asker {
    const { serial } = this;
    const { game, state } = open.save.match;
    return { game, state, decision, current: () => this.open === open && this.serial === serial };
  }
}
