import { i18next } from '#renderer/i18n.ts';
import type { RealmMap } from '#shared/games/realm/board.ts';

/** R57: a land's own rules, a sentence each. */
export const landText = ({ ferries, ice, cold }: RealmMap): string[] =>
  [
    ferries?.length && i18next.t('realm-board:land.rules.ferries'),
    ice && i18next.t('realm-board:land.rules.ice'),
    cold &&
      i18next.t('realm-board:land.rules.cold', { terrains: cold.in.map((each) => `[${each}]`).join(''), damage: cold.damage }),
  ].filter((line) => typeof line === 'string');
