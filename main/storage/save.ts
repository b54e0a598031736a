import { createHash, type Hash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import { Fault } from '../../shared/fault';
import { GAME_IDS, type GameId, isOutcome, type Terms } from '../../shared/game';
import {
  MOST_SAVE_BYTES,
  type Player,
  passingOf,
  pictureSchema,
  playerSchema,
  type SaveSummary,
  saveNameSchema,
} from '../../shared/ipc';
import { namesOf, type Packed, packedSchema } from '../../shared/pack';
import { type Campaign, parseCampaign, standing } from '../engine/campaign';
import { recordedDealSchema } from '../engine/deal';
import { sum } from '../engine/list';
import { Match } from '../engine/match';
import { games } from '../games/registry';
import { constantBytes, listBytes } from './bytes';
import { OPENING, parseSave } from './parse';
import { decode } from './text';
import { writeWhole } from './write';

export const FORMAT = 1;

/** A game in progress, with all that it takes to make its rules again. */
export interface Save {
  name?: string;
  /** The table, as a JPEG in a data address. */
  picture?: string;
  game: GameId;
  players: Player[];
  content: unknown;
  packed?: Packed;
  options: unknown;
  match: Match;
  /** As it stood when the match began. */
  campaign?: Campaign;
  /** The step that a guided game has reached, while its lessons last. */
  tutorial?: number;
  /** In a save that is exported to report a defect: the next move, at which it showed. */
  failedMove?: Terms['action'][];
}

/** A save's campaign as it stands now, if it has one. */
export const campaignOf = ({ game, content, campaign, match }: Save): Campaign | undefined =>
  campaign && standing(games[game].campaigns, content, campaign, match);

export type Summary = Omit<SaveSummary, 'id' | 'name' | 'game' | 'players' | 'savedAt'>;

export type LoadedSave = Save & { format: number };

const envelopeSchema = z.looseObject({ hexhall: z.literal('save'), format: z.int().positive() });

const typed = z.looseObject({ type: z.string() });
const bodySchema = z.strictObject({
  name: saveNameSchema.optional(),
  game: z.string(),
  players: z.array(playerSchema),
  summary: z.unknown().optional(),
  picture: pictureSchema.nullish(),
  options: z.unknown(),
  content: z.unknown(),
  packed: packedSchema.optional(),
  campaign: z.unknown().optional(),
  failedMove: z.array(typed).optional(),
  tutorial: z.int().nonnegative().optional(),
  record: z.strictObject({
    seed: z.number(),
    state: z.unknown(),
    random: z.array(z.int()).length(4),
    decisions: z.int().nonnegative(),
    deals: z.array(recordedDealSchema).optional(),
    actions: z.array(typed),
    log: z.array(z.strictObject({ event: typed, secret: z.strictObject({ seat: z.int(), event: typed }).optional() })),
  }),
});

const newHash = () => createHash('sha256');
const checksumOf = (text: string) => newHash().update(text).digest('hex');

export function summaryOf(save: Save): Summary {
  const { match, packed } = save;
  const told = match.game.summary(match.state);
  const messages = packed && namesOf(packed.messages, [told.scenario, ...told.sides]);
  const summary = { ...told, outcome: isOutcome(match.next) ? match.next : null, ...(messages && { messages }) };
  const campaign = campaignOf(save);
  if (!campaign) return summary;
  const { carried: _, ...progress } = campaign;
  return { ...summary, campaign: progress };
}

const fields = (object: object) => JSON.stringify(object).slice(1, -1);

/** The save's body as it is now, though its long parts are serialised only as they are taken. */
function bodyOf(save: Save): Iterable<Buffer> {
  const { name, game, players, picture = null, options, content, packed, campaign, tutorial, failedMove, match } = save;
  const { actions, log, ...changing } = match.record;
  // The library reads a file only as far as its picture.
  const head = fields({ name, game, players, summary: summaryOf(save), picture, options, campaign, tutorial, failedMove });
  const record = fields(changing);
  const [taken, told] = [listBytes(actions), listBytes(log)];
  return (function* () {
    yield Buffer.from(`{${head},"content":`);
    yield constantBytes(content);
    if (packed) yield* [Buffer.from(',"packed":'), constantBytes(packed)];
    yield Buffer.from(`,"record":{${record},"actions":[`);
    yield* taken;
    yield Buffer.from('],"log":[');
    yield* told;
    yield Buffer.from(']}}');
  })();
}

function enveloped(body: Buffer[], hash: Hash): Buffer {
  const opening = `${OPENING}"format":${FORMAT},"checksum":"${hash.digest('hex')}","bytes":${sum(body, ({ length }) => length)}`;
  return Buffer.concat([Buffer.from(`${opening},"save":`), ...body, Buffer.from('}\n')]);
}

export function encodeSave(save: Save): string {
  const body = Buffer.concat([...bodyOf(save)]);
  return enveloped([body], newHash().update(body)).toString();
}

function revive(body: unknown): Save {
  const { name, players, packed, tutorial, failedMove, record, ...given } = bodySchema.parse(body);
  const game = GAME_IDS.find((id) => id === given.game);
  if (!game) throw new Fault('saveNewer');
  const kit = games[game];
  const content = kit.contentSchema.parse(given.content);
  const options = kit.optionsSchema.parse(given.options);
  const rules = kit.create(content, options);
  if (players.length !== rules.seats) throw new Error(`${players.length} players sit at ${rules.seats} seats`);
  // Parsing would put the state's keys in the schema's order, and so change its digest.
  rules.schema.parse(record.state);
  rules.check(record.state);
  const campaign = given.campaign === undefined ? undefined : parseCampaign(kit.campaigns, given.campaign);
  const match = new Match(rules, record, passingOf(players));
  const picture = given.picture ?? undefined;
  return { name, picture, game, players, content, packed, options, campaign, tutorial, failedMove, match };
}

/** Throws a Fault that names why the text is no playable save. */
export function decodeSave(text: string): LoadedSave {
  const envelope = envelopeSchema.safeParse(parseSave(text)).data;
  if (!envelope) throw new Fault('notASave');
  if (envelope.format > FORMAT) throw new Fault('saveNewer');
  if (envelope.checksum !== checksumOf(JSON.stringify(envelope.save ?? null))) throw new Fault('saveAltered');
  try {
    return { ...revive(envelope.save), format: envelope.format };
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

/** Saves the game as it is at this call. The file is replaced whole or not at all. */
export async function writeSave(path: string, save: Save): Promise<void> {
  let began = performance.now();
  const body: Buffer[] = [];
  const hash = newHash();
  for (const piece of bodyOf(save)) {
    body.push(piece);
    hash.update(piece);
    if (performance.now() - began < SLICE) continue;
    await nextTurn();
    began = performance.now();
  }
  await writeWhole(path, enveloped(body, hash)).catch((error) => {
    throw writeFault(error);
  });
}
