import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/hud/Panel.tsx';
import { RichLines } from '#renderer/hud/RichText.tsx';
import { CardHandle } from '../cards/CardHandle.tsx';
import { RealmCard } from '../cards/RealmCard.tsx';
import { useLibrary } from '../state.ts';
import { rulesText } from '../text/rules.ts';
import { useChoices } from './choices.ts';
import { cardsOffered } from './Picker.tsx';
import styles from './Skills.module.css';

/** The hand laid out with its rules, where the choice is among all of it: eight cards can be compared at a glance. */
export function Skills() {
  const { t } = useTranslation('realm');
  const { card } = useLibrary();
  const { prompt, actions } = useChoices();
  return (
    <Panel title={t(`pickers.${prompt?.ask}`)}>
      <div className={styles.skills}>
        {cardsOffered(actions, 'card').map((id) => (
          <CardHandle key={id} id={id} whole ribbon className={styles.skill}>
            <RealmCard card={card(id)} size="small" />
            <span className={styles.rules}>
              <RichLines as="span" lines={rulesText(card(id))} />
            </span>
          </CardHandle>
        ))}
      </div>
    </Panel>
  );
}
