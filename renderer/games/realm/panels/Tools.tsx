import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DECKS, type DeckName } from '../../../../shared/games/realm/words';
import { Button } from '../../../hud/Button';
import { CardBack } from '../../../hud/Card';
import { Dialog } from '../../../hud/Dialog';
import { Paused } from '../../../hud/Paused';
import { PileViewer } from '../../../hud/PileViewer';
import { BarButton } from '../../../hud/TopBar';
import { RealmCard } from '../cards/RealmCard';
import { useLibrary, useView } from '../state';
import { SYMBOL_LOOKS } from '../symbols';
import { Markets } from './Markets';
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
