import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type ZodType, z } from 'zod';
import { FORMAT } from '#main/engine/migration.ts';
import { games } from '#main/games/registry.ts';
import { Fault } from '#shared/fault.ts';
import { GAME_IDS, type GameId } from '#shared/game.ts';
import { idSchema } from '#shared/id.ts';
import { errorCode } from '../save.ts';
import { writeWhole } from '../write.ts';

const removal = z.strictObject({ id: idSchema, remove: z.literal(true) });

const hasId = (schema: unknown): boolean =>
  schema instanceof z.ZodUnion ? schema.options.every(hasId) : schema instanceof z.ZodObject && 'id' in schema.shape;

/** What a file may give of the part of the content that `kind` names. It follows `Merge`. */
function given(schema: ZodType, kind: string, groups: string[]): ZodType {
  const bare = (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional ? schema.unwrap() : schema) as ZodType;
  if (bare instanceof z.ZodArray && hasId(bare.element))
    return z.array(z.union([given(bare.element as ZodType, kind, groups), removal]));
  if (!groups.includes(kind)) return schema;
  if (bare instanceof z.ZodRecord) return z.partialRecord(bare.keyType, given(bare.valueType as ZodType, `${kind}.*`, groups));
  return bare instanceof z.ZodObject ? z.strictObject(pieces(bare, `${kind}.`, groups)) : schema;
}

const pieces = ({ shape }: z.ZodObject, above: string, groups: string[]) =>
  Object.fromEntries(
    Object.entries(shape).map(([key, part]) => [key, key === 'id' ? part : given(part, above + key, groups).optional()]),
  );

/** The JSON Schema of a game's content files. */
function fileSchema(game: GameId): object {
  const { contentSchema, format } = games[game];
  const parts = pieces(contentSchema as z.ZodObject, '', format.groups);
  const file = z.strictObject({
    $schema: z.string().optional(),
    format: z.int().min(1).max(FORMAT).optional(),
    game: z.literal(game),
    ...parts,
  });
  // The draft that every editor knows. The last two are hints to editors of the VS Code family.
  const schema = z.toJSONSchema(file, { io: 'input', reused: 'ref', target: 'draft-7' });
  return { title: `Hexhall content: ${game}`, ...schema, allowComments: true, allowTrailingCommas: true };
}

/** One line for each definition keeps the file small, and its changes readable. */
export function schemaText(game: GameId): string {
  const { definitions = {}, ...rest } = fileSchema(game) as { definitions?: object };
  const lines = (fields: object) => Object.entries(fields).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  return `{\n${lines(rest).join(',\n')},\n"definitions": {\n${lines(definitions).join(',\n')}\n}\n}\n`;
}

/** Writes `<game>.schema.json` for each game, and gives their paths. */
export function writeSchemas(folder: string): Promise<string[]> {
  return Promise.all(
    GAME_IDS.map(async (game) => {
      const path = join(folder, `${game}.schema.json`);
      await writeWhole(path, schemaText(game));
      return path;
    }),
  );
}

const textAt = (path: string) =>
  readFile(path, 'utf8').catch((error) => (errorCode(error) === 'ENOENT' ? undefined : Promise.reject(error)));

/**
 * The schemas, and each game's built-in content as one file, for an author who has only the app. It gives one of the paths.
 * A folder in which any of them differs may hold an author's work, so they go to `<folder>-2`, and so on.
 */
export async function writeAuthorFiles(folder: string): Promise<string> {
  const files = GAME_IDS.flatMap((game) => {
    const content = { $schema: `${game}.schema.json`, format: FORMAT, game, ...(games[game].builtIn as object) };
    return [
      { name: content.$schema, text: schemaText(game) },
      { name: `${game}.json`, text: `${JSON.stringify(content, null, 2)}\n` },
    ];
  });
  try {
    for (let number = 1; ; number++) {
      const inside = (name: string) => join(number === 1 ? folder : `${folder}-${number}`, name);
      const found = await Promise.all(files.map(({ name }) => textAt(inside(name))));
      if (files.some(({ text }, index) => (found[index] ?? text) !== text)) continue;
      for (const { name, text } of files.filter((_, index) => found[index] === undefined)) await writeWhole(inside(name), text);
      return inside(`${GAME_IDS[0]}.schema.json`);
    }
  } catch (error) {
    throw new Fault('packNotKept', { reason: errorCode(error) });
  }
}
