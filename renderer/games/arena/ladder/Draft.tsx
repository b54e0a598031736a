import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import type { CampProps } from '#renderer/play/campaign/screen.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import { type ArenaCampaign, PRIZE_COST } from '#shared/games/arena/ladder.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { ArenaCard } from '../cards/ArenaCard.tsx';
import { cardName } from '../cards/text.ts';
import styles from './Ladder.module.css';
import { Secret } from './Secret.tsx';
import { ByType, Strips } from './Strips.tsx';

type Props = CampProps<Arena, ArenaCampaign>;

function Offers({ campaign: { carried }, stock, actions, take }: Props & { take(card: CardId): void }) {
  const { t } = useTranslation('arena-ladder');
  const offer = (card: CardId) => {
    const open = actions.some((action) => action.card === card);
    const owned = carried.deck.cards.includes(card);
    return (
      <CardButton
        key={card}
        label={open ? t('arena:prizes.take.label', { card: cardName(card) }) : cardName(card)}
        note={!open && !owned && t(carried.silver < PRIZE_COST ? 'draft.poor' : 'draft.nothingToDrop')}
        verb={owned && t('draft.owned')}
        data-card={card}
        data-choice={open ? 'take' : undefined}
        onPress={open ? () => take(card) : undefined}
      >
        <ArenaCard id={card} size="strip" />
      </CardButton>
    );
  };
  return (
    <>
      <p className={styles.lead}>
        {t(stock.cards.length > 0 ? 'draft.how' : 'draft.empty', { cost: PRIZE_COST, silver: carried.silver })}
      </p>
      <ByType cards={stock.cards}>{(cards) => <div className={styles.offers}>{cards.map(offer)}</div>}</ByType>
    </>
  );
}

function Replaced({ actions, act, card, back }: Props & { card: CardId; back(): void }) {
  const { t } = useTranslation('arena-ladder');
  const choice = (dropped: CardId) => ({
    label: t('arena:prizes.drop.label', { card: cardName(dropped) }),
    onPress() {
      act({ type: 'swap', card, dropped });
      back();
    },
  });
  return (
    <>
      <div className={styles.taken}>
        <ArenaCard id={card} size="strip" />
        <Button onPress={back}>{t('draft.back')}</Button>
      </div>
      <section className={styles.section}>
        <h3>{t('draft.replace')}</h3>
        <Strips cards={actions.flatMap((action) => (action.card === card ? action.dropped : []))} choice={choice} />
      </section>
    </>
  );
}

/** A37: the cards on offer, and then those of the deck that the one picked may replace. */
export function Draft(props: Props) {
  const [picked, setPicked] = useState<CardId | null>();
  const page = useRef<HTMLDivElement>(null);
  // The button that was pressed has gone, and the focus would be lost with it.
  useEffect(() => {
    if (picked !== undefined) page.current?.querySelector<HTMLElement>('[data-choice], button[data-card]')?.focus();
  }, [picked]);
  return (
    <Secret players={props.players}>
      <div className={styles.page} ref={page}>
        {picked ? <Replaced {...props} card={picked} back={() => setPicked(null)} /> : <Offers {...props} take={setPicked} />}
      </div>
    </Secret>
  );
}
