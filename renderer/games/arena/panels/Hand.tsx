import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { CardHand, HeldCard } from '#renderer/hud/Hand.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import type { CardId } from '#shared/games/arena/constants.ts';
import { ArenaCard, KIND_LOOKS } from '../cards/ArenaCard.tsx';
import { CardHandle } from '../cards/CardHandle.tsx';
import { CardStrip } from '../cards/CardStrip.tsx';
import { useLibrary } from '../library.ts';
import { useAdvice, useView } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import styles from './Hand.module.css';

export function PowerCards() {
  const { t } = useTranslation('arena');
  const hand = useView((view) => view.hand.power);
  if (hand.length === 0) return null;
  return (
    <CardHand className={styles.power} aria-label={t('hand.power')}>
      {hand.map((id, order) => (
        <HeldCard key={id} deck="power" back={{ ...SYMBOL_LOOKS.power, colour: KIND_LOOKS.ploy.colour }} order={order}>
          <CardHandle id={id}>
            <ArenaCard id={id} small />
          </CardHandle>
        </HeldCard>
      ))}
    </CardHand>
  );
}

function Objective({ id }: { id: CardId }) {
  const { t } = useTranslation('arena');
  const card = useLibrary().card(id);
  const progress = useAdvice()?.progress[id];
  if (card.type !== 'objective') return null;
  const met = progress && progress.have >= progress.need;
  const detail = progress && t(met ? `hand.met.${card.when}` : 'hand.progress', progress);
  return (
    <CardHandle id={id} className={styles.objective} placement="top start" detail={detail}>
      <CardStrip card={card}>
        {progress && (
          <span className={styles.progress} data-met={met || undefined}>
            {met ? <Icon name="check" label={detail} /> : t('hand.share', progress)}
          </span>
        )}
      </CardStrip>
    </CardHandle>
  );
}

export function Objectives() {
  const { t } = useTranslation('arena');
  const hand = useView((view) => view.hand.objectives);
  if (hand.length === 0) return null;
  return (
    <Toolbar className={styles.objectives} orientation="vertical" aria-label={t('hand.objectives')} data-objectives>
      {hand.map((id) => (
        <Objective key={id} id={id} />
      ))}
    </Toolbar>
  );
}
