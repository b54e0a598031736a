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

/**
 * A pack's text is put into other messages and searched for symbols, so whatever would open a value, a nested message or a
 * symbol is broken by a word joiner, which shows nothing. Only the ballad of a saga has a value: its hero.
 */
const inert = (text: string, key: string) =>
  text.replace(/\{\{hero\}\}|[{[$]|\uE000/g, (mark) => {
    if (mark === '{{hero}}' && key.endsWith('.told')) return mark;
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
