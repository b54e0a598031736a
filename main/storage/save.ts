import { createHash, type Hash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import { type Campaign, parseCampaign, standing } from '#main/engine/campaign.ts';
import { recordedDealSchema } from '#main/engine/deal.ts';
import { sum } from '#main/engine/list.ts';
import { Match } from '#main/engine/match.ts';
import { FORMAT } from '#main/engine/migration.ts';
import { games } from '#main/games/registry.ts';
import { Fault } from '#shared/fault.ts';
import { GAME_IDS, type GameId, type GameTypes, isOutcome, type Seat } from '#shared/game.ts';
import {
  MOST_SAVE_BYTES,
  type Player,
  passingOf,
  pictureSchema,
  playerSchema,
  type SaveSummary,
  saveNameSchema,
} from '#shared/ipc.ts';
import { namesOf, type PackAssets, packedSchema } from '#shared/pack.ts';
import { asMade, type Serialiser, sorted } from './bytes.ts';
import { formatSchema } from './format.ts';
import { migrateSave } from './migrate-save.ts';
import { OPENING, parseSave } from './parse.ts';
import { type Stamp, stampSchema } from './revisions.ts';
import { decode } from './text.ts';
import { writeWhole } from './write.ts';

/** A game in progress, with all that it takes to make its rules again. */
export interface Save {
  name?: string;
  /** A named save, which play never changes: playing on from it makes a new game. */
  frozen?: boolean;
  /** The table, as a JPEG in a data address. */
  picture?: string;
  game: GameId;
  players: Player[];
  content: unknown;
  packed?: PackAssets;
  options: unknown;
  match: Match;
  /** As it stood when the match began. */
  campaign?: Campaign;
  /** The step that a guided game has reached, while its lessons last. */
  tutorial?: number;
  /** By the id of each deck or army that was saved during this match on a shared screen: the seat whose secret it is. */
  secretLists?: Record<string, Seat>;
  /** In a save that is exported to report a defect: the next move, at which it showed. */
  failedMove?: GameTypes['action'][];
}

/** A save's campaign as it stands now, if it has one. */
export const campaignOf = ({ game, content, campaign, match }: Save): Campaign | undefined =>
  campaign && standing(games[game].campaigns, content, campaign, match);

export type Summary = Omit<SaveSummary, 'id' | 'name' | 'game' | 'players' | 'savedAt'>;

/** `format` is that of the file. */
export type LoadedSave = Save & { format: number; stamp?: Stamp };

const envelopeSchema = z.looseObject({ hexhall: z.literal('save'), format: formatSchema });
type Envelope = z.infer<typeof envelopeSchema>;

const typed = z.looseObject({ type: z.string() });
const random = z.array(z.int()).length(4);
const count = z.int().nonnegative();
export const bodySchema = z.strictObject({
  name: saveNameSchema.optional(),
  frozen: z.boolean().optional(),
  stamp: stampSchema.optional(),
  game: z.string(),
  players: z.array(playerSchema),
  summary: z.unknown().optional(),
  picture: pictureSchema.nullish(),
  options: z.unknown(),
  content: z.unknown(),
  packed: packedSchema.optional(),
  campaign: z.unknown().optional(),
  failedMove: z.array(typed).optional(),
  secretLists: z.record(z.string(), z.int()).optional(),
  tutorial: z.int().nonnegative().optional(),
  record: z.strictObject({
    seed: z.number(),
    state: z.unknown(),
    random,
    decisions: count,
    conceded: count.optional(),
    deals: z.array(recordedDealSchema).optional(),
    actions: z.array(typed),
    log: z.array(
      z.strictObject({
        event: typed,
        secret: z.strictObject({ seat: z.int(), event: typed }).optional(),
        turn: z.strictObject({ round: count, seat: count.nullable() }).optional(),
      }),
    ),
    checkpoints: z
      .array(z.strictObject({ round: z.number(), state: z.unknown(), random, entries: count, actions: count }))
      .optional(),
    passedOver: z.strictObject({ state: z.unknown(), random, entries: count, actions: count, decisions: count }).optional(),
  }),
});

const newHash = () => createHash('sha256');
const checksumOf = (text: string) => newHash().update(text).digest('hex');

export function summaryOf(save: Save): Summary {
  const { match, packed } = save;
  const told = match.game.summary(match.state);
  const messages = packed && namesOf(packed.messages, [told.scenario, ...told.sides]);
  const summary = {
    ...told,
    events: match.log.length,
    outcome: isOutcome(match.next) ? match.next : null,
    ...(messages && { messages }),
  };
  const campaign = campaignOf(save);
  if (!campaign) return summary;
  const { carried: _, ...progress } = campaign;
  return { ...summary, campaign: progress };
}

/** How many actions, or entries of the log, are serialised at a time. */
const BLOCK = 256;

/** The save's body as it is now, once for its file and once for its checksum. */
function bodyOf(save: Save, stamp?: Stamp): { written: Iterable<Buffer>; checked: Iterable<Buffer> } {
  const { name, frozen, game, players, picture = null, options, content, packed, campaign, match } = save;
  const { tutorial, secretLists, failedMove } = save;
  const { actions, log, checkpoints = [], ...changing } = match.record;
  // The library reads a file only as far as its picture.
  const head = {
    name,
    frozen,
    stamp,
    game,
    players,
    summary: summaryOf(save),
    picture,
    options,
    campaign,
    tutorial,
    secretLists,
    failedMove,
  };
  const body = (json: Serialiser) => {
    const values = (fields: object) => Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, json.value(value)]));
    const lists = { actions: json.list(actions, BLOCK), log: json.list(log, BLOCK), checkpoints: json.list(checkpoints, 1) };
    const record = json.object({ ...values(changing), ...lists });
    return json.object({ ...values(head), content: json.constant(content), packed: json.constant(packed), record });
  };
  return { written: body(asMade), checked: body(sorted) };
}

function enveloped(body: Buffer[], hash: Hash): Buffer {
  const opening = `${OPENING}"format":${FORMAT},"checksum":"${hash.digest('hex')}","bytes":${sum(body, ({ length }) => length)}`;
  return Buffer.concat([Buffer.from(`${opening},"save":`), ...body, Buffer.from('}\n')]);
}

export function encodeSave(save: Save): string {
  const { written, checked } = bodyOf(save);
  return enveloped([...written], newHash().update(Buffer.concat([...checked]))).toString();
}

/** Checks shape and invariants only: what today's rules ask of new content and of a new set-up is no concern of a saved game. */
function revive(body: unknown, format: number): LoadedSave {
  const data = z.looseObject({ game: z.string() }).parse(body);
  const game = GAME_IDS.find((id) => id === data.game);
  if (!game) throw new Fault('saveNewer');
  const kit = games[game];
  migrateSave(data, format, kit.migrations);
  const { summary: _, record, ...given } = bodySchema.parse(data);
  const content = kit.contentShape.parse(given.content);
  const options = kit.optionsSchema.parse(given.options);
  const rules = kit.create(content, options);
  if (given.players.length !== rules.seats) throw new Error(`${given.players.length} players sit at ${rules.seats} seats`);
  if ((record.conceded ?? 0) >= rules.seats) throw new Error('the seat that conceded is not at the table');
  const checked = (stored: unknown) => {
    const state = rules.schema.parse(stored);
    rules.check(state);
    return state;
  };
  const state = checked(record.state);
  const passedOver = record.passedOver && { ...record.passedOver, state: checked(record.passedOver.state) };
  if (passedOver && (passedOver.actions > record.actions.length || passedOver.entries > record.log.length))
    throw new Error('the window that was passed over lies ahead of the game');
  const campaign = given.campaign === undefined ? undefined : parseCampaign(kit.campaigns, given.campaign);
  const match = new Match(rules, { ...record, state, passedOver }, passingOf(given.players, rules));
  return { ...given, picture: given.picture ?? undefined, game, content, options, campaign, match, format };
}

const WRITTEN_ORDER = /game,players,.*,record$/;

function isIntact({ format, checksum, bytes, save = null }: Envelope): boolean {
  if (format > 1) return checksum === checksumOf(sorted.text(save));
  // Format 1's checksum depends on the order of the keys. Where a tool has changed that, only the length is left to check.
  const text = asMade.text(save);
  const reordered = !WRITTEN_ORDER.test(Object.keys(save ?? {}).join());
  return checksum === checksumOf(text) || (reordered && bytes === Buffer.byteLength(text));
}

/** Throws a Fault that names why the text is no playable save. */
export function decodeSave(text: string): LoadedSave {
  const envelope = envelopeSchema.safeParse(parseSave(text)).data;
  if (!envelope) throw new Fault('notASave');
  if (envelope.format > FORMAT) throw new Fault('saveNewer');
  if (!isIntact(envelope)) throw new Fault('saveAltered');
  try {
    return revive(envelope.save, envelope.format);
  } catch (cause) {
    if (cause instanceof Fault && cause.code === 'saveNewer') throw cause;
    throw Object.assign(new Fault('saveInvalid'), { cause });
  }
}

/** The system's short name for a failure, such as `ENOSPC`. */
export const errorCode = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? 'EIO';

export function decodeBytes(bytes: Uint8Array): LoadedSave {
  if (bytes.length > MOST_SAVE_BYTES) throw new Fault('saveTooLarge');
  return decodeSave(decode(bytes));
}

function refuseRead(error: unknown): never {
  const reason = errorCode(error);
  throw reason === 'ENOENT' ? new Fault('saveMissing') : new Fault('saveUnreadable', { reason });
}

export async function readSave(path: string): Promise<LoadedSave> {
  const file = await stat(path).catch(refuseRead);
  // A pipe or a device may never end.
  if (!file.isFile()) throw new Fault('notASave');
  if (file.size > MOST_SAVE_BYTES) throw new Fault('saveTooLarge');
  return decodeBytes(await readFile(path).catch(refuseRead));
}

function writeFault(error: unknown): Fault {
  const reason = errorCode(error);
  if (reason === 'ENOSPC' || reason === 'EDQUOT') return new Fault('diskFull');
  return reason === 'EROFS' || reason === 'EACCES' ? new Fault('folderReadOnly') : new Fault('saveFailed', { reason });
}

/** In milliseconds: how long a save may work before it lets the process do something else. */
const SLICE = 1;

async function takeInSlices(pieces: Iterable<Buffer>, take: (piece: Buffer) => void): Promise<void> {
  let began = performance.now();
  for (const piece of pieces) {
    take(piece);
    if (performance.now() - began < SLICE) continue;
    await nextTurn();
    began = performance.now();
  }
}

/** Saves the game as it is at this call, and gives the bytes written. The file is replaced whole or not at all. */
export async function writeSave(path: string, save: Save, stamp?: Stamp): Promise<Buffer> {
  const { written, checked } = bodyOf(save, stamp);
  const body: Buffer[] = [];
  const hash = newHash();
  await takeInSlices(written, (piece) => body.push(piece));
  await takeInSlices(checked, (piece) => hash.update(piece));
  const bytes = enveloped(body, hash);
  await writeWhole(path, bytes).catch((error) => {
    throw writeFault(error);
  });
  return bytes;
}
