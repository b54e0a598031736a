import { at } from '#main/engine/list.ts';
import { type Fields, isFields, Merge, type Path } from '#main/engine/merge.ts';
import { FORMAT } from '#main/engine/migration.ts';
import { games } from '#main/games/registry.ts';
import { GAME_IDS, type GameId } from '#shared/game.ts';
import type { Language } from '#shared/language.ts';
import type { Changes, CombinedContent, Mistakes } from '#shared/pack.ts';
import { appliesTo } from '#shared/validate.ts';
import { faultText } from '../faults.ts';
import { giveWay } from './give-way.ts';
import { newIcons } from './icons.ts';
import { type Issue, validate } from './issues.ts';
import { type MessageFile, messageFile, Wordings } from './messages.ts';
import { formatOf, migrateContent } from './migrate.ts';
import type { Pack } from './pack.ts';
import { isMessageFile, leaves, parsePack, Report, type Source } from './source.ts';

/** What one pack has for one game. */
interface Layer {
  content: { file: Source; data: Fields; format: number }[];
  messages: MessageFile[];
}

/** A game's content with packs laid over it. `changes` are those of the last pack. */
export interface Built {
  combined: CombinedContent;
  changes: Changes;
  names: string[];
}

export interface Compiled extends Mistakes {
  /** The games that the packs touch. It is empty if there is a mistake. */
  built: Partial<Record<GameId, Built>>;
}

function sortFiles(pack: Pack, report: Report): Map<GameId, Layer> {
  const layers = new Map<GameId, Layer>();
  const layerOf = (game: GameId) => layers.get(game) ?? (layers.set(game, { content: [], messages: [] }).get(game) as Layer);
  for (const file of parsePack(pack, report)) {
    const { data } = file;
    if (data === undefined) continue;
    const game = GAME_IDS.find((id) => isFields(data) && data.game === id);
    if (game && isFields(data)) {
      const format = formatOf(file, report);
      if (format === undefined) continue;
      migrateContent(game, data, format);
      layerOf(game).content.push({ file, data, format });
    } else if (isMessageFile(file.path)) {
      const messages = messageFile(file, report);
      if (messages) layerOf(messages.game).messages.push(messages);
    } else {
      const values = { key: 'game', games: GAME_IDS.join(', '), folder: 'locales/en' };
      report.add({ code: 'packNoGame', values }, { file, path: isFields(data) && 'game' in data ? ['game'] : [] });
    }
  }
  return layers;
}

/** Finds in a pack's files the issues of the merged content. */
function blame(issues: Issue[], merge: Merge<Source>, files: Layer['content'], language: Language, report: Report): void {
  const own = (path: Path) => [merge.originOf(path)].find((origin) => files.some(({ file }) => file === origin?.file));
  const inside = issues.flatMap(({ path, cause, key }) => {
    const origin = own(path);
    return origin ? { cause, spot: { ...origin, key } } : [];
  });
  for (const { cause, spot } of inside) report.add(cause, spot);
  const [first] = issues;
  if (inside.length > 0 || !first) return;

  // The pack has broken something that it does not hold, such as a hero whose power it removed.
  const said = Object.values(first.cause.values);
  const given = files.flatMap(({ file, data }) => [...leaves(data)].map(([path, value]) => ({ file, path, value })));
  const named = given.find(({ path, value }) => path.at(-1) === 'id' && said.includes(String(value)));
  const around = first.path.map((_, depth) => own(first.path.slice(0, depth))).findLast((origin) => origin);
  const spot = named ?? around ?? { file: at(files, 0).file, path: [] };
  const thing = merge.addressOf(first.path) || spot.file.path;
  report.add({ code: 'packBreaks', values: { thing, text: faultText(first.cause, language) } }, spot);
}

async function build(game: GameId, layers: Layer[], language: Language, report: Report): Promise<Built | undefined> {
  const { builtIn, contentSchema, contentShape, format } = games[game];
  const merge = new Merge<Source>(format.groups, builtIn as Fields, report.add);
  const wordings = new Wordings(game);
  const before = report.count;
  let built: Built | undefined;
  let oldest = FORMAT;
  for (const { content: files, messages } of layers) {
    merge.layer(files);
    if (report.count > before) return;
    oldest = Math.min(oldest, ...files.map((each) => each.format));
    const check = () => {
      const { content, issues } = validate(contentSchema, merge.content, language);
      return { content, issues: issues.filter(({ cause }) => appliesTo(cause, oldest)) };
    };
    let checked = check();
    const paths = () => checked.issues.map(({ path }) => path);
    while (oldest < FORMAT && giveWay(merge, paths(), format)) checked = check();
    const { issues } = checked;
    blame(issues, merge, files, language, report);
    if (report.count > before) return;
    const content = checked.content ?? contentShape.parse(merge.content);
    const { icons, unknown } = await newIcons(content, builtIn);
    blame(unknown, merge, files, language, report);
    const changes = { ...merge.changes, messages: wordings.layer(messages, content, report) };
    built = { combined: { content, packed: { messages: wordings.messages(), icons } }, changes, names: wordings.names(language) };
  }
  return built;
}

/** Lays packs over the built-in content of some games, a later pack over an earlier. `language` is that of the mistakes. */
export async function compile(
  packs: Pack[],
  language: Language = 'en',
  wanted: readonly GameId[] = GAME_IDS,
  report = new Report(),
): Promise<Compiled> {
  const sorted = packs.map((pack) => sortFiles(pack, report));
  const built: Compiled['built'] = {};
  // With a file unread, whatever names its cards would be called wrong too.
  for (const game of report.count > 0 ? [] : wanted) {
    const layers = sorted.flatMap((each) => each.get(game) ?? []);
    if (layers.length > 0) built[game] = await build(game, layers, language, report);
  }
  return { mistakes: report.mistakes, count: report.count, built: report.count > 0 ? {} : built };
}
