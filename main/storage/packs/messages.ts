import type { Wording } from '#main/engine/format.ts';
import { isFields } from '#main/engine/merge.ts';
import { builtInContent, games } from '#main/games/registry.ts';
import { GAME_IDS, type GameId } from '#shared/game.ts';
import { LANGUAGES, type Language } from '#shared/language.ts';
import { LONGEST_NAME, type PackMessages } from '#shared/pack.ts';
import { likeliest } from './likeliest.ts';
import { formatOf, migrateMessage } from './migrate.ts';
import { leaves, type Report, type Source, type Spot } from './source.ts';

const LONGEST_PROSE = 2000;

export interface MessageFile {
  file: Source;
  game: GameId;
  language: Language;
  namespace: string;
}

const wordings = new Map<GameId, Wording[]>();

function builtInWordings(game: GameId): Wording[] {
  const known = wordings.get(game) ?? games[game].format.messages(builtInContent(game));
  wordings.set(game, known);
  return known;
}

const namespacesOf = (game: GameId) => [...new Set(builtInWordings(game).map(([key]) => key.slice(0, key.indexOf(':'))))];

/** What a file's place says of it. */
export function messageFile(file: Source, report: Report): MessageFile | undefined {
  const [name = '', folder] = file.path.toLowerCase().split('/').reverse();
  const [namespace = ''] = name.split('.');
  const language = LANGUAGES.find((each) => each === folder);
  const game = GAME_IDS.find((each) => namespace.startsWith(each) && namespacesOf(each).includes(namespace));
  if (language && game) return { file, game, language, namespace };
  const files = GAME_IDS.flatMap(namespacesOf).map((each) => `${each}.json`);
  const folders = LANGUAGES.map((each) => `locales/${each}`);
  report.add(
    { code: language ? 'packMessageFile' : 'packLanguage', values: { files: files.join(', '), folders: folders.join(', ') } },
    { file, path: [] },
  );
}

/** Only a number is the file's format, since a card or a place may have that id. */
const namesFormat = ({ data }: Source) => isFields(data) && typeof data.format === 'number';

/** A name is searched for, and must wrap on a card, so its non-breaking spaces become plain ones. */
const tidy = (text: string, isName: boolean) => (isName ? text.replace(/[\u00a0\u202f]/g, ' ') : text).trim().normalize();

const keysIn = (namespace: string, keys: Iterable<string>) =>
  [...keys].flatMap((key) => (key.startsWith(`${namespace}:`) ? key.slice(namespace.length + 1) : []));

/** The messages that packs give one game. */
export class Wordings {
  private readonly given = new Map(LANGUAGES.map((language) => [language, new Map<string, string>()]));
  private readonly builtIn: Map<string, string>;
  private present: Wording[] = [];

  constructor(private readonly game: GameId) {
    this.builtIn = new Map(builtInWordings(game).map(([key, standIn]) => [key, standIn]));
  }

  /** Takes one pack's files, once its content is in, and says how many messages they hold. */
  layer(files: MessageFile[], content: unknown, report: Report): number {
    this.present = games[this.game].format.messages(content);
    const known = new Map([...this.builtIn, ...this.present.map(([key, standIn]) => [key, standIn] as const)]);
    const seen = new Map<string, Spot>();
    for (const { file, language, namespace } of files) {
      const format = namesFormat(file) ? formatOf(file, report) : 1;
      if (!format) continue;
      for (const [path, text] of leaves(file.data)) {
        if (path[0] === '$schema' || (path.join() === 'format' && namesFormat(file))) continue;
        const name = path.join('.');
        const key = migrateMessage(this.game, `${namespace}:${name}`, format);
        const at = { file, path };
        const first = seen.get(`${language} ${key}`);
        const [least, most] = known.get(key) ? [1, LONGEST_NAME] : [0, LONGEST_PROSE];
        if (!known.has(key)) {
          const keys = report.full ? '' : likeliest(name, keysIn(namespace, known.keys()));
          report.add({ code: 'packUnknownMessage', values: { key: name, keys } }, { ...at, key: true });
        } else if (first) report.add({ code: 'packTwice', values: { name } }, at, first);
        else if (typeof text !== 'string' || text.trim().length < least || text.length > most)
          report.add({ code: 'packNotText', values: { least, most } }, at);
        else this.given.get(language)?.set(key, tidy(text, Boolean(known.get(key))));
        seen.set(`${language} ${key}`, at);
      }
    }
    return seen.size;
  }

  /** What is built in keeps its translations. What is new has a text in every language. */
  messages(): PackMessages {
    const all = [...this.given.values()];
    const fresh = this.present.filter(([key, , optional]) =>
      optional ? all.some((own) => own.has(key)) : !this.builtIn.has(key),
    );
    const standIns = fresh.map(([key, standIn]) => [key, all.find((own) => own.has(key))?.get(key) ?? standIn] as const);
    // The other languages fall back on English for what the built-in catalogue lacks.
    return Object.fromEntries(
      [...this.given].map(([language, own]) => [language, Object.fromEntries(language === 'en' ? [...standIns, ...own] : own)]),
    );
  }

  /** The names of what is new. */
  names(language: Language): string[] {
    const messages = this.messages();
    const keys = this.present.flatMap(([key, standIn]) => (standIn && !this.builtIn.has(key) ? key : []));
    return keys.map((key) => messages[language]?.[key] ?? messages.en?.[key] ?? '');
  }
}
