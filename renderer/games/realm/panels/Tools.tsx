import { useTranslation } from 'react-i18next';
import { CardBack } from '#renderer/hud/Card.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { PileViewer } from '#renderer/hud/PileViewer.tsx';
import { BarDialogButton } from '#renderer/play/TopBar.tsx';
import { DECKS } from '#shared/games/realm/constants.ts';
import { TableCard } from '../cards/CardHandle.tsx';
import { setGoal } from '../goal/goal.ts';
import { useView } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { Markets } from './Markets.tsx';
import styles from './Tools.module.css';

/** The markets and the decks, to be looked through at any time. */
export function Tools() {
  const { t } = useTranslation('realm');
  const decks = useView((view) => view.decks);
  const markets = (close: () => void) => (
    <Dialog title={t('markets.title')} onClose={close} className={styles.markets}>
      <Markets
        onGoal={(hex) => {
          setGoal({ hex });
          close();
        }}
      />
    </Dialog>
  );
  const piles = () =>
    DECKS.map((deck) => ({
      ...SYMBOL_LOOKS[deck],
      id: deck,
      name: t(`decks.${deck}`),
      left: decks[deck].count,
      discards: decks[deck].discards.toReversed().map((id) => <TableCard key={id} id={id} />),
    }));
  return (
    <>
      <BarDialogButton icon="gi:shop" tip={t('markets.tip')} shortcut="M" data-open="markets" dialog={markets}>
        {t('markets.title')}
      </BarDialogButton>
      {DECKS.map((deck) => (
        <BarDialogButton
          key={deck}
          variant="bare"
          className={styles.deck}
          label={t(`decks.${deck}`)}
          tip={t('decks.tip', { left: decks[deck].count, discards: decks[deck].discards.length })}
          data-deck={deck}
          dialog={(close) => <PileViewer piles={piles()} first={deck} onClose={close} />}
        >
          <CardBack colour={SYMBOL_LOOKS[deck].colour} icon={SYMBOL_LOOKS[deck].icon} className={styles.back} />
        </BarDialogButton>
      ))}
    </>
  );
}
