import { useTranslation } from 'react-i18next';
import { useAsking } from '#renderer/play/asking/asking.ts';
import type { AskingTopic } from '#shared/games/realm/advice.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import { cardName } from '../text/names.ts';
import { useChoices } from './choices.ts';

/** R11: the card that a reroll or a test's extra card would cost now, unless the player is to be asked. */
export function useExerted(): CardId | undefined {
  const { actions, advice } = useChoices();
  const [asking] = useAsking('exerting' satisfies AskingTopic);
  const mayExert = actions.some(({ type }) => type === 'exert' || type === 'reroll');
  return mayExert && asking !== 'always' ? advice?.spare[0] : undefined;
}

export function useExertedNote(): string | undefined {
  const { t } = useTranslation('realm');
  const card = useExerted();
  return card && t('exertCost', { card: cardName(card) });
}
