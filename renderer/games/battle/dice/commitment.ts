import { i18next } from '#renderer/i18n.ts';
import { keywordsOf, type UnitCard } from '#shared/games/battle/cards.ts';
import type { Use } from '#shared/games/battle/constants.ts';
import { nameOf } from '../text/names.ts';
import { abilityText } from '../text/rules.ts';

/** What committing a die to a use is called, the face that it takes, and what it does. */
export function commitment(card: UnitCard | undefined, use: Use) {
  const ability = card && keywordsOf(card).find(({ does }) => does === use);
  if (ability && 'face' in ability) return { name: nameOf(ability.id), face: ability.face, text: abilityText(ability) };
  return { name: i18next.t('battle:dice.venom'), face: 'lore', text: i18next.t('battle:dice.venomTip') };
}
