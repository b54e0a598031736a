import type { UnitCard } from '../../../../shared/games/battle/cards';
import type { Use } from '../../../../shared/games/battle/words';
import { i18next } from '../../../words';
import { nameOf } from '../text/names';
import { abilityText } from '../text/rules';

/** What committing a die to a use is called, the face that it takes, and what it does. */
export function commitment(card: UnitCard | undefined, use: Use) {
  const ability = card?.abilities.find(({ does }) => does === use);
  if (ability && 'face' in ability) return { name: nameOf(ability.id), face: ability.face, text: abilityText(ability) };
  return { name: i18next.t('battle:dice.venom'), face: 'lore', text: i18next.t('battle:dice.venomTip') };
}
