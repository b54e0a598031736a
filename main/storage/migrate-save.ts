import { z } from 'zod';
import { chapterNode, rowOf } from '#main/engine/campaign/row.ts';
import type { Fields } from '#main/engine/merge.ts';
import { type GameMigration, type Migration, migrationsFrom } from '#main/engine/migration.ts';
import { Random } from '#main/engine/random.ts';
import type { LogEntry } from '#main/engine/referee.ts';
import { idFrom } from './file-id.ts';

const standingSchema = z.object({
  players: z.array(z.object({ control: z.string() })),
  summary: z.object({ round: z.number(), outcome: z.unknown() }),
});

/** Format 1's pictures of Battle show one seat's view: the army that it is laying, or the units that a card in its hand lights. */
function mayPictureSecret(save: Fields): boolean {
  if (save.game !== 'battle') return false;
  const { data } = standingSchema.safeParse(save);
  if (!data) return true;
  const people = data.players.filter(({ control }) => control === 'person').length;
  return !data.summary.outcome && (data.summary.round === 0 || people > 1);
}

const seedSchema = z.object({ record: z.object({ seed: z.number() }) });
const rowSchema = z.object({
  id: z.string(),
  chapters: z.array(z.string()).min(1),
  passed: z.int().nonnegative(),
  results: z.array(z.object({ chapter: z.int(), won: z.boolean(), round: z.number() })),
  carried: z.unknown(),
});

/** Each chapter's `play` is `{ scenario }`, which the game's own migration then words in its way. */
function toGraph(campaign: unknown, run: string, seed: number): object {
  const { id, chapters, passed, results, carried } = rowSchema.parse(campaign);
  const played = results.map(({ chapter, won, round }) => ({
    node: chapterNode(chapter),
    match: { result: won ? 'won' : 'lost', round },
  }));
  return {
    run,
    difficulty: 'standard',
    oneLife: false,
    graph: { id, art: ['scroll-unfurled'], nodes: rowOf(chapters.map((scenario) => ({ scenario }))) },
    journal: [...played, { node: chapterNode(passed) }],
    carried,
    flags: {},
    twists: [],
    stocks: {},
    random: Random.seeded(seed + 1).state,
  };
}

/** Format 1 has no ids. These are made from the seed, so that every copy of a save is given the same. */
function identify(save: Fields): void {
  // The library migrates the start of a file alone.
  const seed = seedSchema.safeParse(save).data?.record.seed;
  if (seed === undefined) return;
  const matchId = idFrom(JSON.stringify([save.game, seed]));
  save.matchId = matchId;
  if (save.campaign) save.campaign = toGraph(save.campaign, idFrom(matchId), seed);
}

const MIGRATIONS: Migration[] = [
  { to: 2, migrate: identify },
  {
    to: 2,
    // Format 1 does not say whether "Save as" gave the name, so no save with a name is played over.
    migrate(save) {
      if (save.name) save.frozen = true;
      if (mayPictureSecret(save)) save.picture = null;
    },
  },
];

const data = z.custom<object>((value) => typeof value === 'object' && value !== null);
const earlier = z.object({ state: data, actions: z.int(), entries: z.int() });

/** Where a game's own data lies in a save. The parts are the save's own objects, so changing them changes it. */
const keptSchema = z.object({
  content: data,
  campaign: data.optional(),
  record: z.object({ state: data }).optional(),
  packed: z.object({ messages: z.record(z.string(), z.custom<Fields>()) }).optional(),
});
const matchSchema = z.object({
  options: data,
  failedMove: z.array(data).default([]),
  record: z.object({
    state: data,
    actions: z.array(data),
    log: z.array(z.object({ event: data, secret: z.object({ event: data }).optional() })),
    checkpoints: z.array(earlier).default([]),
    passedOver: earlier.optional(),
  }),
});

const logSchema = z.object({ record: z.object({ log: z.array(z.custom<LogEntry<object>>()) }) });

function stampLog(save: Fields, { turnBegunBy }: GameMigration): void {
  if (!turnBegunBy) return;
  let round = 0;
  for (const entry of logSchema.parse(save).record.log) {
    const turn = turnBegunBy(entry.event, round);
    if (!turn) continue;
    entry.turn = turn;
    round = turn.round;
  }
}

function renameKeys(messages: Fields, rename: (key: string) => string): void {
  for (const [key, text] of Object.entries(messages)) {
    delete messages[key];
    messages[rename(key)] = text;
  }
}

function migrateGame(save: Fields, migration: GameMigration): void {
  const { content, campaign, packed, record } = keptSchema.parse(save);
  migration.content?.(content);
  if (campaign) migration.campaign?.(campaign, content, record?.state);
  if (migration.message) for (const messages of Object.values(packed?.messages ?? {})) renameKeys(messages, migration.message);
  if (save.record !== undefined) migrateMatch(save, content, migration);
}

function migrateMatch(save: Fields, content: object, migration: GameMigration): void {
  const { options, failedMove, record } = matchSchema.parse(save);
  const { actions, log, checkpoints, passedOver = [] } = record;
  stampLog(save, migration);
  if (migration.tutorial && typeof save.tutorial === 'number') save.tutorial = migration.tutorial(save.tutorial);
  migration.options?.(options);
  for (const action of [...actions, ...failedMove]) migration.action?.(action);
  for (const event of log.flatMap(({ event, secret }) => (secret ? [event, secret.event] : event))) migration.event?.(event);
  for (const point of checkpoints.concat(passedOver, { state: record.state, actions: actions.length, entries: log.length }))
    migration.state?.(point.state, {
      content,
      options,
      actions: actions.slice(0, point.actions),
      log: log.slice(0, point.entries),
    });
}

/** Brings the body of a save to today's format, in place. Within one format, the save's own layout changes first. */
export function migrateSave(save: Fields, format: number, gameMigrations: readonly GameMigration[]): void {
  for (const migration of migrationsFrom<Migration | GameMigration>(format, [...MIGRATIONS, ...gameMigrations])) {
    if ('migrate' in migration) migration.migrate(save);
    else migrateGame(save, migration);
  }
}
