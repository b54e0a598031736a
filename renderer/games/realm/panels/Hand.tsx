import { useTranslation } from 'react-i18next';
import { CardHand, HeldCard } from '#renderer/hud/Hand.tsx';
import type { Ask } from '#shared/games/realm/actions.ts';
import { CardHandle } from '../cards/CardHandle.tsx';
import { RealmCard } from '../cards/RealmCard.tsx';
import { act, useLibrary, useRealm, useView } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { useChoices } from './choices.ts';
import { useExerted } from './exerted.ts';
import styles from './Hand.module.css';

/** Their panels, like a fight's, need the room above the foot. */
const WIDE_ASKS: Ask[] = ['sell', 'buy', 'market', 'takeAsset', 'offer', 'answer', 'event'];

export function Hand() {
  const { t } = useTranslation('realm');
  const { card } = useLibrary();
  const { prompt, offered } = useChoices();
  const exerted = useExerted();
  const viewer = useRealm((shown) => shown.viewer);
  const hand = useView(({ heroes }) => heroes[viewer]?.hand);
  const drawing = useRealm(({ playing }) => playing?.event.type === 'drewSkills');
  const dealt = useRealm(({ log }) => log.some(({ type }) => type === 'drewSkills'));
  const fighting = useView(({ fight }) => fight !== null);
  if (hand === null) return <p className={styles.empty}>{t('hand.hidden')}</p>;
  if (!hand) return null;
  if (hand.length === 0) return <p className={styles.empty}>{t('hand.empty', { context: dealt ? undefined : 'setup' })}</p>;
  // The middle of the table has the same cards, laid out larger.
  if (prompt?.ask === 'discard' || prompt?.ask === 'learnFree') return null;
  const low = fighting || (prompt && WIDE_ASKS.includes(prompt.ask));
  return (
    <CardHand className={styles.hand} aria-label={t('hand.title')} data-low-hand={low || undefined}>
      {hand.map((id) => (
        <HeldCard
          key={id}
          deck="skill"
          back={SYMBOL_LOOKS.skill}
          held={!drawing}
          corner={id === exerted && <span className={styles.exerted}>{t('hand.exerted')}</span>}
        >
          <CardHandle
            id={id}
            ribbon
            first={prompt?.ask !== 'turn'}
            press={
              offered({ type: 'exert' })
                ? { choice: 'exertCard', verb: t('exert'), run: () => act({ type: 'exert' }, { type: 'card', card: id }) }
                : undefined
            }
          >
            <RealmCard card={card(id)} size="held" />
          </CardHandle>
        </HeldCard>
      ))}
    </CardHand>
  );
}
