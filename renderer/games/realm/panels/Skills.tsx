import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Panel } from '#renderer/hud/Panel.tsx';
import { RichLines } from '#renderer/hud/RichText.tsx';
import { CardHandle } from '../cards/CardHandle.tsx';
import { RealmCard } from '../cards/RealmCard.tsx';
import { act, useLibrary } from '../state.ts';
import { rulesText } from '../text/rules.ts';
import { useChoices } from './choices.ts';
import { cardsOffered } from './Picker.tsx';
import styles from './Skills.module.css';

/** The hand laid out with its rules, where the choice is among all of it: eight cards can be compared at a glance. */
export function Skills() {
  const { t } = useTranslation('realm');
  const { card } = useLibrary();
  const { prompt, actions, advice } = useChoices();
  const spare = (prompt?.ask === 'discard' && advice?.spare) || [];
  const discardSpare = spare.length > 0 && (
    <Button
      variant="primary"
      icon="gi:card-discard"
      shortcut="Y"
      data-choice="spare"
      onPress={() => act(...spare.map((id) => ({ type: 'card', card: id }) as const))}
    >
      {t('spare.discard', { count: spare.length })}
    </Button>
  );
  return (
    <Panel title={t(`pickers.${prompt?.ask}`)} aside={discardSpare}>
      <div className={styles.skills}>
        {cardsOffered(actions).map((id) => (
          <CardHandle key={id} id={id} whole ribbon className={styles.skill}>
            <RealmCard card={card(id)} size="small" />
            <span className={styles.rules}>
              {spare.includes(id) && <em className={styles.spare}>{t('spare.tag')}</em>}
              <RichLines as="span" lines={rulesText(card(id))} />
            </span>
          </CardHandle>
        ))}
      </div>
    </Panel>
  );
}
