import { GAME_IDS, type GameId } from '#shared/game.ts';
import type { Language } from '#shared/language.ts';
import type { PackAssets, PackMessages } from '#shared/pack.ts';

let assetsOf: (game: GameId) => PackAssets | undefined = () => undefined;

/** Says which packs count for a game: those of the match in play, or else those chosen for the next. */
export function takeAssetsFrom(source: typeof assetsOf): void {
  assetsOf = source;
}

/** Runs `word` with these pack messages in place of those that count now. */
export function withMessages<Result>(messages: PackMessages, word: () => Result): Result {
  const usual = assetsOf;
  assetsOf = () => ({ messages, icons: {} });
  try {
    return word();
  } finally {
    assetsOf = usual;
  }
}

/** The messages that may have values, and those values: a campaign's story, a saga's ballad, and a Realm scenario's own words. */
const VALUES: [key: RegExp, value: RegExp][] = [
  [/^campaigns\.[^.]+\.(nodes|epilogue)\./, /^(?!constructor$)[a-z]+$/],
  [/\.told$/, /^hero$/],
  [/^[^.]+\.goal$/, /^villain$/],
  [
    /^(markers|paths)\.[^.]+\.(?!name$)/,
    /^(marker|symbol|count|name|card|place|where|toward|villain|round|dice|damage|bounty|health|rules)$/,
  ],
];

/**
 * A pack's text is put into other messages and searched for symbols, so whatever would open any other value, a nested message or
 * a symbol is broken by a word joiner, which shows nothing.
 */
const inert = (text: string, key: string) =>
  text.replace(/\{\{(\w+)\}\}|[{[$]|\uE000/g, (mark, value = '') => {
    if (VALUES.some(([keys, values]) => keys.test(key) && values.test(value))) return mark;
    return mark.replace(/[{[$]/g, '$&\u2060').replace('\uE000', '');
  });

const OWN = /^([a-z]+)-(?:cards|story|places)$/;

export function packMessage(language: string, namespace: string, key: string): string | undefined {
  const game = OWN.exec(namespace)?.[1] as GameId | undefined;
  const text = game && assetsOf(game)?.messages[language as Language]?.[`${namespace}:${key}`];
  return text && inert(text, key);
}

export function packIcon(name: string): string | undefined {
  return GAME_IDS.map((game) => assetsOf(game)?.icons ?? {}).find((icons) => Object.hasOwn(icons, name))?.[name];
}
