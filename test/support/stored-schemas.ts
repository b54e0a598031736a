import { z } from 'zod';
import { lastFoldersSchema } from '#main/app/last-folders.ts';
import { placementSchema } from '#main/app/placement.ts';
import { campaignRecordSchema } from '#main/engine/campaign/record.ts';
import { games } from '#main/games/registry.ts';
import { listFileSchema } from '#main/storage/lists.ts';
import { keptSchema } from '#main/storage/packs/kept.ts';
import { profileFileSchema } from '#main/storage/profiles/profile-file.ts';
import { chosenSchema } from '#main/storage/profiles/profiles.ts';
import { countedSchema } from '#main/storage/profiles/recorder.ts';
import { bodySchema } from '#main/storage/save.ts';
import { recentSchema } from '#main/storage/save-store.ts';
import { GAME_IDS } from '#shared/game.ts';
import { draftSchema } from '#shared/lists.ts';
import { settingsSchema } from '#shared/settings.ts';

function partsOf(game) {
  const { contentShape, optionsSchema, campaigns, lists, create, scenarios, builtIn } = games[game];
  const content = contentShape.parse(builtIn);
  const { schema } = create(content, scenarios(content, 2)[0].options);
  return {
    content: contentShape,
    options: optionsSchema,
    state: schema,
    campaign: campaignRecordSchema.extend({
      graph: campaigns.graphSchema,
      carried: campaigns.carriedSchema,
      stocks: z.record(z.string(), campaigns.camp.stockSchema),
    }),
    list: lists?.schema,
  };
}

/** Every schema by which something stored is read. A game's parts have the names of a `GameMigration`'s functions. */
export const STORED_SCHEMAS = {
  files: {
    save: bodySchema,
    list: listFileSchema,
    draft: draftSchema,
    pack: keptSchema,
    settings: settingsSchema,
    window: placementSchema,
    folders: lastFoldersSchema,
    recent: recentSchema,
    profile: profileFileSchema,
    chosenProfile: chosenSchema,
    counted: countedSchema,
  },
  ...Object.fromEntries(GAME_IDS.map((game) => [game, partsOf(game)])),
};

/** A refinement has no JSON Schema, so refinements are counted. */
const describe = (schema) =>
  z.toJSONSchema(schema, {
    io: 'input',
    reused: 'ref',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const refinements = zodSchema._zod.def.checks?.filter((check) => check._zod.def.check === 'custom').length;
      if (refinements) jsonSchema.refinements = refinements;
    },
  });

/** The JSON Schema of each part, with a line for each definition. */
export function snapshotOf(parts): string {
  const texts = Object.entries(parts).flatMap(([part, schema]) => {
    if (!schema) return [];
    const { $schema: _, $defs = {}, ...root } = describe(schema);
    const lines = Object.entries({ root, ...$defs }).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
    return `"${part}": {\n${lines.join(',\n')}\n}`;
  });
  return `{\n${texts.join(',\n')}\n}\n`;
}

const LEAST = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const MOST = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

/** Where one part of a snapshot refuses something that it took in an older one. */
export function narrowings(oldPart, newPart): string[] {
  const comparing = new Set();
  const resolve = (part, { $ref, ...rest }) =>
    $ref ? { ...resolve(part, part[$ref.split('/').at(-1).replace('#', 'root')]), ...rest } : rest;
  const optionsOf = (node) =>
    node.anyOf ?? node.oneOf ?? (Array.isArray(node.type) && node.type.map((type) => ({ ...node, type })));
  const valuesOf = (node) => node.enum ?? ('const' in node ? [node.const] : undefined);

  function compare(oldNode, newNode, path) {
    if (oldNode === false || [undefined, true].includes(newNode)) return [];
    if (newNode === false) return [path];
    const pair = JSON.stringify([oldNode, newNode]);
    // A schema may refer to itself.
    if (comparing.has(pair)) return [];
    comparing.add(pair);
    const found = compareResolved(resolve(oldPart, oldNode === true ? {} : (oldNode ?? {})), resolve(newPart, newNode), path);
    comparing.delete(pair);
    return found;
  }

  function compareResolved(old, now, path) {
    if (optionsOf(old)) return optionsOf(old).flatMap((option) => compare(option, now, path));
    if (optionsOf(now))
      return optionsOf(now)
        .map((option) => compare(old, option, path))
        .reduce((best, each) => (each.length < best.length ? each : best));
    const values = valuesOf(now);
    const faults = {
      type: now.type && now.type !== old.type && !(now.type === 'number' && old.type === 'integer'),
      values: values && !valuesOf(old)?.every((value) => values.includes(value)),
      limit:
        LEAST.some((key) => key in now && !(old[key] >= now[key])) || MOST.some((key) => key in now && !(old[key] <= now[key])),
      pattern: now.pattern && now.pattern !== old.pattern,
      refinements: (now.refinements ?? 0) > (old.refinements ?? 0),
      // A field with a `catch` is listed as required, though it may be missing.
      required: now.required?.some(
        (key) => !old.required?.includes(key) && !('default' in resolve(newPart, now.properties[key])),
      ),
    };
    const properties = Object.entries(old.properties ?? {});
    return [
      ...Object.keys(faults).flatMap((fault) => (faults[fault] ? `${path}: ${fault}` : [])),
      ...properties.flatMap(([key, each]) => compare(each, now.properties?.[key] ?? !now.properties, `${path}.${key}`)),
      ...(old.prefixItems ?? []).flatMap((each, index) =>
        compare(each, now.prefixItems?.[index] ?? now.items, `${path}[${index}]`),
      ),
      ...['items', 'additionalProperties', 'propertyNames'].flatMap((key) =>
        key in old ? compare(old[key], now[key], `${path}[]`) : [],
      ),
    ];
  }

  return compare(oldPart.root, newPart.root, '');
}
