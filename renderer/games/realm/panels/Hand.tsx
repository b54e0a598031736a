import { useTranslation } from 'react-i18next';
import { CardHand, HeldCard } from '#renderer/hud/Hand.tsx';
import { CardHandle } from '../cards/CardHandle.tsx';
import { RealmCard } from '../cards/RealmCard.tsx';
import { useLibrary, useRealm, useView } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { useChoices } from './choices.ts';
import styles from './Hand.module.css';

/** With more cards than this, their ribbons would overlap. */
const ROOM = 5;

export function Hand() {
  const { t } = useTranslation('realm');
  const { card } = useLibrary();
  const { prompt } = useChoices();
  const viewer = useRealm((shown) => shown.viewer);
  const hand = useView(({ heroes }) => heroes[viewer]?.hand);
  const drawing = useRealm(({ playing }) => playing?.event.type === 'drewSkills');
  const dealt = useRealm(({ log }) => log.some(({ type }) => type === 'drewSkills'));
  if (hand === null) return <p className={styles.empty}>{t('hand.hidden')}</p>;
  if (!hand) return null;
  if (hand.length === 0) return <p className={styles.empty}>{t('hand.empty', { context: dealt ? undefined : 'setup' })}</p>;
  return (
    <CardHand className={styles.hand} aria-label={t('hand.title')} data-crowded={hand.length > ROOM || undefined}>
      {hand.map((id) => (
        <HeldCard key={id} deck="skill" back={SYMBOL_LOOKS.skill} held={!drawing}>
          <CardHandle id={id} ribbon first={prompt?.ask !== 'turn'}>
            <RealmCard card={card(id)} size="small" />
          </CardHandle>
        </HeldCard>
      ))}
    </CardHand>
  );
}
