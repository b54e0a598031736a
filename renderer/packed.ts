import { GAME_IDS, type GameId } from '#shared/game.ts';
import type { Language } from '#shared/language.ts';
import type { Packed, PackMessages } from '#shared/pack.ts';

let packedOf: (game: GameId) => Packed | undefined = () => undefined;

/** The shell knows whose packs count for a game: those of the game on the table, or else those chosen for the next. */
export function takePackedFrom(source: typeof packedOf): void {
  packedOf = source;
}

/** Words something with other messages than those that count now. */
export function withMessages<Result>(messages: PackMessages, word: () => Result): Result {
  const usual = packedOf;
  packedOf = () => ({ messages, icons: {} });
  try {
    return word();
  } finally {
    packedOf = usual;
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
  const text = game && packedOf(game)?.messages[language as Language]?.[`${namespace}:${key}`];
  return text && inert(text, key);
}

export function packIcon(name: string): string | undefined {
  return GAME_IDS.map((game) => packedOf(game)?.icons ?? {}).find((icons) => Object.hasOwn(icons, name))?.[name];
}
