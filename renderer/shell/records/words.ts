import { gameEntry } from '#renderer/games/registry.ts';
import { i18next } from '#renderer/i18n.ts';
import { withMessages } from '#renderer/packAssets.ts';
import { campaignName, placeName, recordName } from '#renderer/play/campaignWords.ts';
import type { GameId } from '#shared/game.ts';
import { LANGUAGES } from '#shared/language.ts';
import type { PackMessages } from '#shared/pack.ts';
import type { MatchResult } from '#shared/profile.ts';

/** The names in one game's records. `sources` are the messages of packs, a later one over an earlier. */
export function wordsOf(game: GameId, sources: (PackMessages | undefined)[]) {
  const messages = Object.fromEntries(
    LANGUAGES.map((language) => [language, Object.assign({}, ...sources.map((each) => each?.[language]))]),
  );
  const packed =
    <Given extends unknown[]>(name: (...given: Given) => string) =>
    (...given: Given) =>
      withMessages(messages, () => name(...given));
  return {
    scenario: packed(gameEntry(game).scenarioName),
    side: packed(gameEntry(game).sideName),
    campaign: packed((id: string) => campaignName(game, id)),
    record: packed((id: string) => recordName(game, id)),
    ending: packed((id: string, node: string) => placeName(game, id, node)),
  };
}
export type Words = ReturnType<typeof wordsOf>;

export const rivalName = (rival: MatchResult['rival']): string =>
  i18next.t([`records:rival.${rival}`, `shell:setup.levels.${rival}`]);

export const dateText = (date: Date): string =>
  i18next.t('records:date', { date, formatParams: { date: { dateStyle: 'medium' } } });
