import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { Input, Label, TextField, Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { Chip } from '#renderer/hud/Chip.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { useDraft } from '#renderer/play/lists/draft.ts';
import { keepList } from '#renderer/play/lists/kept.ts';
import { useOneAtATime } from '#renderer/play/lists/oneAtATime.ts';
import { DeleteQuestion, Question } from '#renderer/play/lists/Questions.tsx';
import { attempt } from '#renderer/play/notices.ts';
import type { FaultData } from '#shared/fault.ts';
import { same } from '#shared/game.ts';
import { type DeckCard, kindOf } from '#shared/games/arena/cards.ts';
import type { DeckList } from '#shared/games/arena/content.ts';
import { type Draft, LONGEST_LIST_NAME, type NamedList } from '#shared/lists.ts';
import { ArenaCard, KIND_LOOKS, Paragraphs } from '../cards/ArenaCard.tsx';
import { cardName, rulesText } from '../cards/text.ts';
import { useLibrary } from '../library.ts';
import styles from './Builder.module.css';
import { CardLibrary } from './CardLibrary.tsx';
import { DeckTally } from './DeckTally.tsx';
import { faultsOf, useCardNames } from './decks.ts';

interface Work {
  name: string;
  list: DeckList;
}

/** What the builder opens with. */
export interface Opening {
  /** The key of its draft. */
  slot: string;
  /** The saved deck that is edited. A new one has none. */
  deck?: NamedList<DeckList>;
  start: Work;
  /** Unsaved work from before, which is shown in place of `start`. */
  draft?: Draft<DeckList>;
}

/** A4, in the main process's words. */
function Verdict({ list, nameOf }: { list: DeckList; nameOf(id: string): string }) {
  const { t } = useTranslation('arena-setup');
  const [faults, setFaults] = useState<FaultData[]>();
  useEffect(() => {
    let current = true;
    attempt(faultsOf(list).then((found) => current && setFaults(found)));
    return () => {
      current = false;
    };
  }, [list]);
  return (
    <div className={styles.verdict} role="status" data-legal={faults && faults.length === 0}>
      {faults?.length === 0 && (
        <p>
          <Icon name="check" /> {t('builder.legal')}
        </p>
      )}
      {faults?.map(({ code, values }) => (
        <p key={`${code} ${values.card}`}>
          {t(`faults.${code}`, { ...values, warband: nameOf(list.warband), card: values.card && cardName(String(values.card)) })}
        </p>
      ))}
    </div>
  );
}

interface RowsProps {
  title: string;
  note?: string;
  rows: { id: string; name: string; colour: string; icon: string; rules?: ReactNode; enlarged?: ReactNode }[];
  onRemove(id: string): void;
}

/** One part of the deck. Pressing a card takes it out. */
function Rows({ title, note, rows, onRemove }: RowsProps) {
  const { t } = useTranslation('arena-setup');
  return (
    <>
      <h3>
        {title} <span>{rows.length}</span>
      </h3>
      {note && <p className={styles.note}>{note}</p>}
      <Toolbar className={styles.rows} orientation="vertical" aria-label={title}>
        {rows.map(({ id, name, colour, icon, rules, enlarged }) => (
          <CardButton
            key={id}
            className={styles.row}
            label={t('builder.remove', { card: name })}
            enlarged={enlarged}
            placement="left"
            onPress={() => onRemove(id)}
          >
            <Chip colour={colour} icon={icon}>
              <div className={styles.words}>
                <b>{name}</b>
                {rules}
              </div>
              <Icon name="close" />
            </Chip>
          </CardButton>
        ))}
      </Toolbar>
    </>
  );
}

function rowOf(card: DeckCard): RowsProps['rows'][number] {
  const { id, art } = card;
  return {
    id,
    name: cardName(id),
    colour: KIND_LOOKS[kindOf(card)].colour,
    icon: art[0],
    rules: <Paragraphs paragraphs={rulesText(card)} />,
    enlarged: <ArenaCard id={id} />,
  };
}

interface Props {
  opening: Opening;
  /** With the deck, if it was saved. */
  onClose(saved?: { id: string; list: DeckList }): Promise<void>;
}

/** Every change is kept as a draft at once, so the builder may be left by any route. */
export function DeckBuilder({ opening: { slot, deck, start, draft: restored }, onClose }: Props) {
  const { t } = useTranslation('arena-setup');
  const { warbands, universal } = useLibrary().content;
  const draft = useDraft('arena', restored);
  const [work, setWork] = useState<Work>({ name: (restored ?? start).name, list: restored?.list ?? start.list });
  const [drafted, setDrafted] = useState(restored !== undefined);
  /** The cards that emptying the deck took out, until the next change. */
  const [emptied, setEmptied] = useState<string[]>();
  const [question, setQuestion] = useState<'discard' | 'delete' | null>(null);
  const { name, list } = work;
  const warband = warbands.find(({ id }) => id === list.warband);
  const pool = [...(warband?.cards ?? []), ...universal];
  // The cards that the warband cannot take with the packs that are on.
  const missing = [...new Set(list.cards)].filter((card) => !pool.some(({ id }) => id === card));
  const nameOf = useCardNames(!warband || missing.length > 0);
  const held = pool.filter(({ id }) => list.cards.includes(id));
  const replaces = restored ? restored.replaces : deck && { id: deck.id, revision: deck.revision };

  const change = (changed: Work) => {
    setWork(changed);
    const untouched =
      !restored && changed.name === start.name && same(changed.list.cards.toSorted(), start.list.cards.toSorted());
    setDrafted(!untouched);
    void (untouched ? draft.discard() : draft.keep({ slot, replaces, ...changed }));
  };
  const setCards = (cards: string[]) => {
    setEmptied(undefined);
    change({ name, list: { ...list, cards } });
  };
  const takeOut = (gone: string) => setCards(list.cards.filter((card) => card !== gone));
  const empty = () => {
    setCards([]);
    setEmptied(list.cards);
  };
  const discard = () => draft.discard().then(() => onClose());
  const save = useOneAtATime(async () => {
    const { id } = await keepList({ game: 'arena', ...replaces, name, list }, deck?.name);
    await draft.discard();
    await onClose({ id, list });
  });

  const footer = (
    <>
      <DeckTally cards={list.cards} />
      {deck && (
        <Button variant="danger" icon="gi:trash-can" onPress={() => setQuestion('delete')}>
          {t('builder.delete')}
        </Button>
      )}
      <Button icon={emptied ? 'gi:anticlockwise-rotation' : 'gi:broom'} onPress={() => (emptied ? setCards(emptied) : empty())}>
        {t(emptied ? 'builder.refill' : 'builder.clear')}
      </Button>
      <Button
        variant="primary"
        icon="check"
        refusal={name.trim() ? undefined : t('builder.unnamed')}
        onPress={() => attempt(save())}
      >
        {t('builder.save')}
      </Button>
    </>
  );

  return (
    <Dialog
      title={t('builder.title', { warband: nameOf(list.warband) })}
      className={styles.builder}
      footer={footer}
      onClose={() => attempt(onClose())}
    >
      <div className={styles.columns}>
        <CardLibrary own={warband?.cards ?? []} chosen={list.cards} onChange={setCards} />
        <div className={styles.side}>
          <div className={styles.deck}>
            <TextField
              className={styles.field}
              maxLength={LONGEST_LIST_NAME}
              value={name}
              onChange={(typed) => change({ name: typed, list })}
            >
              <Label>{t('builder.name')}</Label>
              <Input spellCheck={false} />
            </TextField>
            <Verdict list={list} nameOf={nameOf} />
            {missing.length > 0 && (
              <Rows
                title={t('builder.missing')}
                note={t('builder.missingNote')}
                rows={missing.map((id) => ({ id, name: nameOf(id), colour: 'var(--danger)', icon: 'gi:card-pick' }))}
                onRemove={takeOut}
              />
            )}
            {(['objective', 'gambit', 'upgrade'] as const).map((type) => (
              <Rows
                key={type}
                title={t(`builder.parts.${type}`)}
                rows={held.filter((card) => card.type === type).map(rowOf)}
                onRemove={takeOut}
              />
            ))}
          </div>
          {drafted && (
            <div className={styles.draft}>
              <p role={draft.failure && 'alert'}>{draft.failure ?? t('builder.draft')}</p>
              <Button onPress={() => setQuestion('discard')}>{t('builder.discard')}</Button>
            </div>
          )}
        </div>
      </div>
      {question === 'discard' && (
        <Question
          title={t('builder.discardQuestion')}
          text={t('builder.discardText')}
          confirm={t('builder.discard')}
          onConfirm={discard}
          onCancel={() => setQuestion(null)}
        />
      )}
      {question === 'delete' && deck && (
        <DeleteQuestion
          game="arena"
          target={deck}
          name={deck.name}
          onDone={(deleted) => (deleted ? discard() : onClose())}
          onCancel={() => setQuestion(null)}
        />
      )}
    </Dialog>
  );
}
