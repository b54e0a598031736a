import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'atomically';
import { z } from 'zod';
import { Fault } from '../../shared/fault';
import { GAME_IDS, type GameId } from '../../shared/game';
import { type Player, passingOf, playerSchema } from '../../shared/ipc';
import { type Campaign, parseCampaign, standing } from '../engine/campaign';
import { Match } from '../engine/match';
import { games } from '../games/registry';

export const FORMAT = 1;

/** A game in progress, with all that it takes to make its rules again. */
export interface Save {
  game: GameId;
  players: Player[];
  content: unknown;
  options: unknown;
  match: Match;
  /** As it stood when the match began. */
  campaign?: Campaign;
}

/** A save's campaign as it stands now, if it has one. */
export const campaignOf = ({ game, content, campaign, match }: Save): Campaign | undefined =>
  campaign && standing(games[game].campaigns, content, campaign, match);

export type LoadedSave = Save & { format: number };

const OPENING = '{"hexhall":"save",';
const envelopeSchema = z.looseObject({ hexhall: z.literal('save'), format: z.int().positive() });

const typed = z.looseObject({ type: z.string() });
const bodySchema = z.strictObject({
  game: z.string(),
  players: z.array(playerSchema),
  options: z.unknown(),
  content: z.unknown(),
  campaign: z.unknown().optional(),
  record: z.strictObject({
    seed: z.number(),
    state: z.unknown(),
    random: z.array(z.int()).length(4),
    decisions: z.int().nonnegative(),
    actions: z.array(typed),
    log: z.array(z.strictObject({ event: typed, secret: z.strictObject({ seat: z.int(), event: typed }).optional() })),
  }),
});

const checksumOf = (text: string) => createHash('sha256').update(text).digest('hex');
const texts = new WeakMap<object, string>();

/** For the content, log entries and actions, which never change and are nearly all of a late game. */
function stringifyOnce(data: unknown): string {
  if (typeof data !== 'object' || data === null) return JSON.stringify(data ?? null);
  const text = texts.get(data) ?? JSON.stringify(data);
  texts.set(data, text);
  return text;
}

const withFields = (object: object, fields: string) => `${JSON.stringify(object).slice(0, -1)},${fields}}`;

export function encodeSave({ game, players, options, content, match, campaign }: Save): string {
  const { actions, log, ...changing } = match.record;
  const record = withFields(changing, `"actions":[${actions.map(stringifyOnce)}],"log":[${log.map(stringifyOnce)}]`);
  const body = withFields({ game, players, options, campaign }, `"content":${stringifyOnce(content)},"record":${record}`);
  return `${OPENING}"format":${FORMAT},"checksum":"${checksumOf(body)}","save":${body}}\n`;
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Fault('saveEmpty');
  try {
    return JSON.parse(text);
  } catch {
    if (!text.startsWith(OPENING) && !OPENING.startsWith(text)) throw new Fault('notASave');
    // A save's only line break is its last byte.
    throw new Fault(text.endsWith('\n') ? 'saveAltered' : 'saveCutOff');
  }
}

function revive(body: unknown): Save {
  const { game: name, players, record, ...given } = bodySchema.parse(body);
  const game = GAME_IDS.find((id) => id === name);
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
  return { game, players, content, options, campaign, match: new Match(rules, record, passingOf(players)) };
}

/** Throws a Fault that names why the text is no playable save. */
export function decodeSave(text: string): LoadedSave {
  const envelope = envelopeSchema.safeParse(parseJson(text)).data;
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

export async function readSave(path: string): Promise<LoadedSave> {
  const text = await readFile(path, { encoding: 'utf8', timeout: 1000 }).catch((error) => {
    const reason = errorCode(error);
    throw reason === 'ENOENT' ? new Fault('saveMissing') : new Fault('saveUnreadable', { reason });
  });
  return decodeSave(text);
}

export function writeFault(error: unknown): Fault {
  const reason = errorCode(error);
  return reason === 'ENOSPC' || reason === 'EDQUOT' ? new Fault('diskFull') : new Fault('saveFailed', { reason });
}

/** The file is replaced whole or not at all. */
export async function writeSave(path: string, save: Save): Promise<void> {
  await writeFile(path, encodeSave(save), { timeout: 1000 }).catch((error) => {
    throw writeFault(error);
  });
}
