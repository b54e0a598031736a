import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { CardBack } from '#renderer/hud/Card.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { PileViewer } from '#renderer/hud/PileViewer.tsx';
import { Paused } from '#renderer/play/Paused.tsx';
import { BarButton } from '#renderer/play/TopBar.tsx';
import { DECKS, type DeckName } from '#shared/games/realm/constants.ts';
import { RealmCard } from '../cards/RealmCard.tsx';
import { useLibrary, useView } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { Markets } from './Markets.tsx';
import styles from './Tools.module.css';

/** The markets and the decks, to be looked through at any time. */
export function Tools() {
  const { t } = useTranslation('realm');
  const { card } = useLibrary();
  const decks = useView((view) => view.decks);
  const [open, setOpen] = useState<DeckName | 'markets'>();
  const close = () => setOpen(undefined);
  return (
    <>
      <BarButton icon="gi:shop" tip={t('markets.tip')} shortcut="M" data-open="markets" onPress={() => setOpen('markets')}>
        {t('markets.title')}
      </BarButton>
      {DECKS.map((deck) => (
        <Button
          key={deck}
          variant="bare"
          className={styles.deck}
          label={t(`decks.${deck}`)}
          tip={t('decks.tip', { left: decks[deck].count, discards: decks[deck].discards.length })}
          placement="bottom"
          data-deck={deck}
          onPress={() => setOpen(deck)}
        >
          <CardBack colour={SYMBOL_LOOKS[deck].colour} icon={SYMBOL_LOOKS[deck].icon} className={styles.back} />
        </Button>
      ))}
      {open && <Paused />}
      {open === 'markets' && (
        <Dialog title={t('markets.title')} onClose={close} className={styles.markets}>
          <Markets inert />
        </Dialog>
      )}
      {open && open !== 'markets' && (
        <PileViewer
          first={open}
          onClose={close}
          piles={DECKS.map((deck) => ({
            ...SYMBOL_LOOKS[deck],
            id: deck,
            name: t(`decks.${deck}`),
            left: decks[deck].count,
            discards: decks[deck].discards.toReversed().map((id) => <RealmCard key={id} card={card(id)} />),
          }))}
        />
      )}
    </>
  );
}
