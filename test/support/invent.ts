import { z } from 'zod';
import { range } from '#main/engine/list.ts';
import type { Random } from '#main/engine/random.ts';
import { remember } from '#main/engine/remember.ts';
import { games } from '#main/games/registry.ts';
import type { GameId } from '#shared/game.ts';

type Path = (string | number)[];
/** Without a value, it takes an item out of its list. */
type Edit = { path: Path; value?: unknown };

const valueAt = (data, path: Path) => path.reduce((value, key) => value?.[key], data);
const overlap = (a: Path, b: Path) => a.every((key, index) => index >= b.length || key === b[index]);
/** The names of the last two fields on the way to a value, such as `weapons.id`. */
const fieldOf = (path: Path, count = 2) =>
  path
    .filter((key) => typeof key === 'string')
    .slice(-count)
    .join('.');

/** Puts each definition in the place of the references to it, so that a schema that refers to itself becomes a cycle. */
function linked(node, root = node, seen = new Set()) {
  if (typeof node !== 'object' || node === null) return node;
  if (node.$ref) return linked(root.$defs[node.$ref.split('/').at(-1)], root, seen);
  if (!seen.has(node) && seen.add(node)) for (const key of Object.keys(node)) node[key] = linked(node[key], root, seen);
  return node;
}

/** Below this depth the simplest forms and the shortest lists are taken, so that nesting ends. */
const DEEP = 11;
const isFlat = ({ properties = {}, oneOf, anyOf }) =>
  !oneOf && !anyOf && !Object.values(properties).some(({ type, oneOf }) => type === 'array' || oneOf);

function branchOf(schema, value) {
  const fits = (branch) =>
    branch.type === (Array.isArray(value) ? 'array' : typeof value) &&
    Object.entries(branch.properties ?? {}).every(
      ([key, field]) => !(key in value) || (field.enum ?? [field.const ?? value[key]]).includes(value[key]),
    );
  const branches = schema.oneOf ?? schema.anyOf;
  return branches ? (branches.map((branch) => branchOf(branch, value)).find(fits) ?? schema) : schema;
}

/** Every value of the content with its schema, and the strings found in each field. */
function survey(game: GameId) {
  const spots = [];
  const strings = new Map<string, string[]>();
  function visit(value, schema, path: Path) {
    spots.push({ path, schema, value });
    if (typeof value === 'string')
      for (const field of [fieldOf(path), fieldOf(path, 1)]) (strings.get(field) ?? remember(strings, field, [])).push(value);
    const { properties, additionalProperties, prefixItems, items } = branchOf(schema, value);
    for (const [key, each] of typeof value === 'object' ? Object.entries(value) : []) {
      const field = Array.isArray(value) ? (prefixItems?.[key] ?? items) : (properties?.[key] ?? additionalProperties);
      if (field) visit(each, field, [...path, Array.isArray(value) ? Number(key) : key]);
    }
  }
  visit(games[game].builtIn, linked(z.toJSONSchema(games[game].contentSchema, { io: 'input' })), []);
  const isThing = ({ value, path }) => value.id !== undefined || (path[0] === 'figures' && path.length === 2);
  // What holds whole lists of cards is changed a piece at a time.
  const small = spots.filter(({ value, path }) => path.at(-1) !== 'id' && JSON.stringify(value).length < 1200);
  return {
    strings,
    things: small.filter(isThing),
    pieces: small.filter(({ path }) => !path.includes('art') && !/figure/.test(path.join())),
  };
}
const surveys = new Map<GameId, ReturnType<typeof survey>>();

/** Any value of a JSON Schema, with a liking for the extremes. Names are borrowed from the same field of the built-in content. */
function anyOf(schema, path: Path, strings: Map<string, string[]>, random: Random) {
  const make = (field, key) => anyOf(field, [...path, key], strings, random);
  const between = (least: number, most: number) =>
    random.pick([least, most, least + random.below(Math.min(most - least, 30) + 1), Math.min(most, Math.max(least, 1))]);
  if ('const' in schema) return schema.const;
  if (schema.enum) return random.pick(schema.enum);
  const forms = schema.oneOf ?? schema.anyOf;
  const simple = (path.length > DEEP || path.at(-2) === 'of') && forms?.filter(isFlat);
  if (forms) return anyOf(random.pick(simple?.length ? simple : forms), path, strings, random);
  if (schema.pattern?.includes(':'))
    return `${random.pick(schema.pattern.match(/\w+:/g))}${random.pick([1, 3, ...strings.get('id')])}`;
  if (schema.type === 'boolean') return random.below(2) === 0;
  if (schema.type === 'integer' || schema.type === 'number') return between(schema.minimum, schema.maximum);
  if (schema.type === 'string') return random.pick(strings.get(fieldOf(path)) ?? strings.get(fieldOf(path, 1)) ?? ['unknown']);
  if (schema.prefixItems) return schema.prefixItems.map(make);
  if (schema.type === 'array')
    return range(
      between(
        schema.minItems ?? 0,
        Math.min(schema.maxItems ?? 4, path.length > DEEP - 4 ? Math.max(2, schema.minItems ?? 0) : 8),
      ),
    ).map((index) => make(schema.items, index));
  const fields =
    schema.properties ?? Object.fromEntries((schema.propertyNames?.enum ?? []).map((key) => [key, schema.additionalProperties]));
  const given = Object.entries(fields).filter(([key]) => schema.required?.includes(key) || random.below(3) === 0);
  return Object.fromEntries(given.map(([key, field]) => [key, make(field, key)]));
}

function edited(builtIn, edits: Edit[]) {
  const content = structuredClone(builtIn);
  for (const { path, value } of edits) valueAt(content, path.slice(0, -1))[path.at(-1)] = value;
  const lists = new Set(edits.filter(({ value }) => value === undefined).map(({ path }) => valueAt(content, path.slice(0, -1))));
  for (const list of lists) list.splice(0, list.length, ...list.filter((item) => item !== undefined));
  return content;
}

function replacesNamed(builtIn, { path }: Edit, issues): boolean {
  const id = valueAt(builtIn, path)?.id;
  return id !== undefined && issues.some((issue) => valueAt(builtIn, issue.path) === id);
}

/** The edits, less those that the validators refuse. */
function accepted(game: GameId, wanted: Edit[]): Edit[] {
  const issuesOf = (edits: Edit[]) => games[game].contentSchema.safeParse(edited(games[game].builtIn, edits)).error?.issues ?? [];
  for (let edits = wanted; ; ) {
    const issues = issuesOf(edits);
    if (issues.length === 0) return edits;
    const blamed = issues.flatMap(({ path }) =>
      edits.filter((edit) => overlap(edit.path, path.slice(0, Math.max(2, path.length - 1)))),
    );
    // An edit that spoils something far from itself has most often replaced the thing that it names. Else it is found by halving.
    if (blamed.length === 0) blamed.push(...edits.filter((edit) => replacesNamed(games[game].builtIn, edit, issues)));
    let [sound, spoilt] = [0, edits.length];
    while (blamed.length === 0 && spoilt - sound > 1) {
      const middle = (sound + spoilt) >> 1;
      if (issuesOf(edits.slice(0, middle)).length > 0) spoilt = middle;
      else sound = middle;
    }
    edits = blamed.length > 0 ? edits.filter((edit) => !blamed.includes(edit)) : edits.toSpliced(sound, 1);
  }
}

function anyEdit({ path, schema, value: old }, strings: Map<string, string[]>, random: Random): Edit {
  const value = anyOf(schema, path, strings, random);
  // What others know a thing by is kept, or little would be accepted.
  if (old.id) return { path, value: { ...value, id: old.id, ...(old.hero && { hero: old.hero, kind: old.kind }) } };
  const isRow = typeof old === 'string' && !schema.enum && /rows|terrain|marks/.test(fieldOf(path, 1));
  return { path, value: isRow ? [...old].with(random.below(old.length), random.pick([...value])).join('') : value };
}

/**
 * Valid content in which many things are made up from the schemas, others are altered, and some lists are cut short.
 * `mostEdits` are tried in each pass, and each that is refused may cost several parses of the whole content.
 */
export function invent(game: GameId, random: Random, mostEdits = 250) {
  if (!surveys.has(game)) surveys.set(game, survey(game));
  const { strings, things, pieces } = surveys.get(game);
  let edits: Edit[] = [];
  for (const spots of [things, things, pieces, pieces]) {
    for (const spot of things.slice(0, mostEdits).map(() => random.pick(spots)))
      if (!edits.some(({ path }) => overlap(path, spot.path))) edits.push(anyEdit(spot, strings, random));
    edits = accepted(game, edits);
  }
  let content = edited(games[game].builtIn, edits);
  for (const _ of range(random.below(2) * 6)) {
    const path = random.pick(things).path.slice(0, -1);
    const list = valueAt(content, path);
    const gone = Array.isArray(list) ? random.shuffle(range(list.length)).slice(random.below(list.length)) : [];
    const shorter = edited(
      content,
      gone.map((index) => ({ path: [...path, index] })),
    );
    if (games[game].contentSchema.safeParse(shorter).success) content = shorter;
  }
  return games[game].contentSchema.parse(content);
}
