import { useEffect, useState } from 'react';
import { Radio, RadioGroup } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { type Kept, labelOf } from '#renderer/play/lists/kept.ts';
import { Newer } from '#renderer/play/lists/Newer.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { Panel } from '#renderer/play/setup/SetupSheet.tsx';
import type { Warband } from '#shared/games/arena/cards.ts';
import { type DeckList, readyMade } from '#shared/games/arena/content.ts';
import { useLibrary } from '../library.ts';
import { DeckBuilder, type Opening } from './DeckBuilder.tsx';
import { DeckTally } from './DeckTally.tsx';
import { useCardNames } from './decks.ts';
import { discardRepeats, draftLabel, hasDeck } from './drafts.ts';
import styles from './Setup.module.css';

/** No kept deck's id can be this. */
const READY = 'ready';

interface Props {
  number: number;
  warband: Warband | undefined;
  /** Undefined until the decks have been read. */
  kept: Kept<DeckList> | undefined;
  reload(): Promise<unknown>;
  /** The id of a kept deck; with none, or one that is not this warband's, the ready-made deck is played. */
  chosen: string | undefined;
  onChoose(id: string): void;
}

export function DeckPanel({ number, warband, kept, reload, chosen, onChoose }: Props) {
  const { t } = useTranslation('arena-setup');
  const { warbands } = useLibrary().content;
  const [opening, setOpening] = useState<Opening>();
  const { lists = [], damaged = 0, newer = [] } = kept ?? {};
  const drafts = kept?.drafts.filter(hasDeck) ?? [];
  const isGone = (list?: DeckList) => !warbands.some(({ id }) => id === list?.warband);
  const nameOf = useCardNames(drafts.length > 1 || drafts.some(({ list }) => isGone(list)));
  // The builder may have been left by the menu, or by quitting.
  useEffect(() => attempt(discardRepeats().finally(reload)), [reload]);
  const title = t('deckOfSeat', { number });
  const decks = lists.filter(({ list }) => list.warband === warband?.id);
  const deck = decks.find(({ id }) => id === chosen);
  const list = deck?.list ?? (warband && readyMade(warband));

  const open = (slot: string, start: Opening['start'], draft = drafts.find((each) => each.slot === slot)) =>
    setOpening({ slot, start, draft, deck: lists.find(({ id }) => id === slot) });
  const close = async (saved?: { id: string; list: DeckList }) => {
    await discardRepeats()
      .finally(reload)
      .finally(() => setOpening(undefined));
    if (saved && saved.list.warband === warband?.id) onChoose(saved.id);
  };

  const strays = lists.filter((each) => isGone(each.list));
  return (
    <Panel title={title}>
      {list ? (
        <div className={styles.choice}>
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
            {decks.map((each) => (
              <Radio key={each.id} value={each.id} className={styles.deck}>
                {each.faults.length === 0 ? labelOf(each, decks) : t('decks.illegal', { name: labelOf(each, decks) })}
              </Radio>
            ))}
          </RadioGroup>
          <div className={styles.buttons}>
            <Button
              icon="gi:card-pick"
              tip={t('decks.newTip')}
              isDisabled={!kept}
              onPress={() => open(crypto.randomUUID(), { name: '', list })}
            >
              {t('decks.new')}
            </Button>
            {deck && (
              <Button icon="gi:quill-ink" onPress={() => open(deck.id, deck)}>
                {t('decks.edit')}
              </Button>
            )}
            <DeckTally cards={list.cards} />
          </div>
        </div>
      ) : (
        <p className={styles.note}>{t('decks.byChance')}</p>
      )}
      <div className={styles.others}>
        {drafts.map((draft) => {
          const { id, slot, name, list } = draft;
          const own = warbands.find((each) => each.id === list.warband);
          return (
            <Button
              key={id}
              icon="gi:quill-ink"
              tip={t('decks.draftTip', { warband: nameOf(list.warband) })}
              onPress={() => open(slot, { name, list }, draft)}
            >
              {draftLabel(draft, drafts, own ? readyMade(own).cards : list.cards, nameOf)}
            </Button>
          );
        })}
        {strays.map((each) => (
          <Button key={each.id} onPress={() => open(each.id, each)}>
            {t('decks.stray', { name: labelOf(each, strays) })}
          </Button>
        ))}
        {damaged > 0 && <p className={styles.note}>{t('decks.damaged', { count: damaged })}</p>}
        <Newer names={newer} className={styles.note} />
      </div>
      {opening && <DeckBuilder opening={opening} onClose={close} />}
    </Panel>
  );
}
