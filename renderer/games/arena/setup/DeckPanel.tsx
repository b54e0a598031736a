import { useState } from 'react';
import { Radio, RadioGroup } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { Warband } from '../../../../shared/games/arena/cards';
import { readyMade } from '../../../../shared/games/arena/content';
import { Button } from '../../../hud/Button';
import { Panel } from '../../../shell/setup/SetupSheet';
import { DeckBuilder, type Unsaved } from './DeckBuilder';
import { DeckTally } from './DeckTally';
import type { useKeptDecks } from './decks';
import styles from './Setup.module.css';

/** No kept deck's id can be this. */
const READY = 'ready';

interface Props {
  number: number;
  warband: Warband | undefined;
  kept: ReturnType<typeof useKeptDecks>;
  /** The id of a kept deck; with none, or one that is not this warband's, the ready-made deck is played. */
  chosen: string | undefined;
  onChoose(id: string): void;
}

export function DeckPanel({ number, warband, kept, chosen, onChoose }: Props) {
  const { t } = useTranslation('arena-setup');
  const [building, setBuilding] = useState<Unsaved | null>(null);
  const title = t('deckOfSeat', { number });
  if (!warband) {
    return (
      <Panel title={title}>
        <p className={styles.note}>{t('decks.byChance')}</p>
      </Panel>
    );
  }
  const decks = kept.decks.filter(({ list }) => list.warband === warband.id);
  const deck = decks.find(({ id }) => id === chosen);
  const list = deck?.list ?? readyMade(warband);
  const close = async (id?: string) => {
    await kept.reload();
    if (id) onChoose(id);
    setBuilding(null);
  };
  return (
    <Panel title={title}>
      <RadioGroup
        className={styles.decks}
        aria-label={title}
        orientation="horizontal"
        value={deck?.id ?? READY}
        onChange={onChoose}
      >
        <Radio value={READY} className={styles.deck}>
          {t('decks.ready')}
        </Radio>
        {decks.map(({ id, name, legal }) => (
          <Radio key={id} value={id} className={styles.deck}>
            {legal ? name : t('decks.illegal', { name })}
          </Radio>
        ))}
      </RadioGroup>
      <div className={styles.buttons}>
        <Button icon="gi:card-pick" tip={t('decks.newTip')} onPress={() => setBuilding({ name: '', list })}>
          {t('decks.new')}
        </Button>
        {deck && (
          <Button icon="gi:quill-ink" onPress={() => setBuilding(deck)}>
            {t('decks.edit')}
          </Button>
        )}
        <DeckTally cards={list.cards} />
        {kept.damaged > 0 && <p className={styles.note}>{t('decks.damaged', { count: kept.damaged })}</p>}
      </div>
      {building && <DeckBuilder warband={warband} start={building} onClose={close} />}
    </Panel>
  );
}
