import { createHash, type Hash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import { parseCampaign } from '#main/engine/campaign/record.ts';
import { recordedDealSchema } from '#main/engine/deal.ts';
import { sum } from '#main/engine/list.ts';
import { Match, type MatchRecord } from '#main/engine/match.ts';
import { FORMAT } from '#main/engine/migration.ts';
import { games } from '#main/games/registry.ts';
import { dateSchema } from '#shared/codes.ts';
import { Fault } from '#shared/fault.ts';
import { GAME_IDS } from '#shared/game.ts';
import { MOST_SAVE_BYTES, passingOf, pictureSchema, playerSchema, saveNameSchema } from '#shared/ipc.ts';
import { MARKS } from '#shared/marks.ts';
import { packedSchema } from '#shared/pack.ts';
import { asMade, type Serialiser, sorted } from './bytes.ts';
import { formatSchema } from './format.ts';
import { migrateSave } from './migrate-save.ts';
import { OPENING, parseSave } from './parse.ts';
import { type Stamp, stampSchema } from './revisions.ts';
import { resumed, type Save, type Stored } from './stored.ts';
import { summaryOf } from './summary.ts';
import { decode } from './text.ts';
import { writeWhole } from './write.ts';

/** `format` is that of the file. */
export type Loaded<Kind extends Stored = Stored> = Kind & { format: number; stamp?: Stamp };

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
  profile: z.uuid().optional(),
  guests: z.record(z.uuid(), count).optional(),
  summary: z.unknown().optional(),
  picture: pictureSchema.nullish(),
  options: z.unknown().optional(),
  matchId: z.uuid().optional(),
  marks: z.array(z.enum(MARKS)).optional(),
  daily: dateSchema.optional(),
  origin: z.strictObject({ options: z.json(), seed: count }).optional(),
  content: z.unknown(),
  packed: packedSchema.optional(),
  campaign: z.unknown().optional(),
  past: z.record(z.uuid(), z.base64()).optional(),
  failedMove: z.array(typed).optional(),
  secretLists: z.record(z.string(), z.int()).optional(),
  tutorial: z.int().nonnegative().optional(),
  record: z
    .strictObject({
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
    })
    .optional(),
});

const newHash = () => createHash('sha256');
const checksumOf = (text: string) => newHash().update(text).digest('hex');

/** How many actions, or entries of the log, are serialised at a time. */
const BLOCK = 256;

const valuesOf = (json: Serialiser, fields: object) =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, json.value(value)]));

function recordOf(json: Serialiser, { actions, log, checkpoints = [], ...changing }: MatchRecord): Iterable<Buffer> {
  const lists = { actions: json.list(actions, BLOCK), log: json.list(log, BLOCK), checkpoints: json.list(checkpoints, 1) };
  return json.object({ ...valuesOf(json, changing), ...lists });
}

/** The save's body as it is now, once for its file and once for its checksum. */
function bodyOf(save: Stored, stamp?: Stamp): { written: Iterable<Buffer>; checked: Iterable<Buffer> } {
  const { name, frozen, game, players, profile, guests, picture = null, content, packed, campaign, origin, past } = save;
  const { options, matchId, marks, daily, tutorial, secretLists, failedMove }: Partial<Save> = save;
  // The library reads a file only as far as its picture.
  const head = { name, frozen, stamp, game, players, profile, guests, summary: summaryOf(save), picture };
  const rest = { options, origin, matchId, marks, daily, tutorial, secretLists, failedMove };
  const record = save.match?.record;
  const body = (json: Serialiser) =>
    json.object({
      ...valuesOf(json, { ...head, ...rest }),
      campaign: json.constant(campaign),
      content: json.constant(content),
      packed: json.constant(packed),
      past: json.constant(past),
      record: record && recordOf(json, record),
    });
  return { written: body(asMade), checked: body(sorted) };
}

function enveloped(body: Buffer[], hash: Hash): Buffer {
  const opening = `${OPENING}"format":${FORMAT},"checksum":"${hash.digest('hex')}","bytes":${sum(body, ({ length }) => length)}`;
  return Buffer.concat([Buffer.from(`${opening},"save":`), ...body, Buffer.from('}\n')]);
}

export function encodeSave(save: Stored): string {
  const { written, checked } = bodyOf(save);
  return enveloped([...written], newHash().update(Buffer.concat([...checked]))).toString();
}

/** Checks shape and invariants only: what today's rules ask of new content and of a new set-up is no concern of a saved game. */
function revive(body: unknown, format: number): Loaded {
  const data = z.looseObject({ game: z.string() }).parse(body);
  const game = GAME_IDS.find((id) => id === data.game);
  if (!game) throw new Fault('saveNewer');
  const kit = games[game];
  migrateSave(data, format, kit.migrations);
  const { summary: _, record, ...given } = bodySchema.parse(data);
  const content = kit.contentShape.parse(given.content);
  const campaign = given.campaign === undefined ? undefined : parseCampaign(kit.campaigns, given.campaign);
  const kept = { ...given, picture: given.picture ?? undefined, game, content, campaign, format };
  const standing = campaign && resumed({ ...kept, campaign });
  if (!record) {
    if (!campaign) throw new Error('it holds neither a match nor a campaign');
    return { ...kept, campaign };
  }
  if (standing && !standing.actions.some(({ type }) => type === 'play')) throw new Error('its campaign is not at a match');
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
  const match = new Match(rules, { ...record, state, passedOver }, passingOf(given.players, rules));
  return { ...kept, options, match };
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
export function decodeSave(text: string): Loaded {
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

export function decodeBytes(bytes: Uint8Array): Loaded {
  if (bytes.length > MOST_SAVE_BYTES) throw new Fault('saveTooLarge');
  return decodeSave(decode(bytes));
}

function refuseRead(error: unknown): never {
  const reason = errorCode(error);
  throw reason === 'ENOENT' ? new Fault('saveMissing') : new Fault('saveUnreadable', { reason });
}

export async function readSave(path: string): Promise<Loaded> {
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
export async function writeSave(path: string, save: Stored, stamp?: Stamp): Promise<Buffer> {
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
