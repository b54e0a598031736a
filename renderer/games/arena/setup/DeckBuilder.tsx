import { useEffect, useState } from 'react';
import { Input, Label, TextField, Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { FaultData } from '../../../../shared/fault';
import { same } from '../../../../shared/game';
import { type DeckCard, kindOf, type Warband } from '../../../../shared/games/arena/cards';
import type { DeckList } from '../../../../shared/games/arena/content';
import { listNameSchema } from '../../../../shared/lists';
import { request } from '../../../bridge';
import { Button } from '../../../hud/Button';
import { CardButton } from '../../../hud/CardButton';
import { Chip } from '../../../hud/Chip';
import { Dialog } from '../../../hud/Dialog';
import { Icon } from '../../../hud/Icon';
import { attempt } from '../../../shell/notices';
import { ArenaCard, KIND_LOOKS } from '../cards/ArenaCard';
import { cardName } from '../cards/text';
import { useLibrary } from '../library';
import styles from './Builder.module.css';
import { CardLibrary } from './CardLibrary';
import { DeckTally } from './DeckTally';
import { faultsOf } from './decks';

/** A deck as the builder is given it. A new one has no id. */
export interface Unsaved {
  id?: string;
  name: string;
  list: DeckList;
}

/** A4, in the main process's words. */
function Verdict({ list }: { list: DeckList }) {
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
          {t(`faults.${code}`, { ...values, card: values.card && cardName(String(values.card)) })}
        </p>
      ))}
    </div>
  );
}

function Rows({ type, cards, onRemove }: { type: DeckCard['type']; cards: DeckCard[]; onRemove(id: string): void }) {
  const { t } = useTranslation('arena-setup');
  const own = cards.filter((card) => card.type === type);
  const title = t(`builder.parts.${type}`);
  return (
    <>
      <h3>
        {title} <span>{own.length}</span>
      </h3>
      <Toolbar className={styles.rows} orientation="vertical" aria-label={title}>
        {own.map((card) => (
          <CardButton
            key={card.id}
            className={styles.row}
            label={t('builder.remove', { card: cardName(card.id) })}
            enlarged={<ArenaCard id={card.id} />}
            placement="left"
            onPress={() => onRemove(card.id)}
          >
            <Chip colour={KIND_LOOKS[kindOf(card)].colour} icon={card.art[0]}>
              <b>{cardName(card.id)}</b>
              <Icon name="close" />
            </Chip>
          </CardButton>
        ))}
      </Toolbar>
    </>
  );
}

interface Props {
  warband: Warband;
  start: Unsaved;
  /** With the deck's id, if it was saved. */
  onClose(id?: string): Promise<void>;
}

export function DeckBuilder({ warband, start, onClose }: Props) {
  const { t } = useTranslation('arena-setup');
  const pool = [...warband.cards, ...useLibrary().content.universal];
  const [name, setName] = useState(start.name);
  // A kept deck may name cards that the warband can no longer take; they go as it is opened.
  const [list, setList] = useState(() => ({
    warband: warband.id,
    cards: pool.map(({ id }) => id).filter((id) => start.list.cards.includes(id)),
  }));
  const [question, setQuestion] = useState<'discard' | 'delete' | null>(null);
  const setCards = (cards: string[]) => setList({ ...list, cards });
  const changed = name !== start.name || !same(list.cards.toSorted(), start.list.cards.toSorted());
  const { id } = start;

  const save = () => attempt(request('keepList', { game: 'arena', id, name, list }).then((kept) => onClose(kept.id)));
  const leave = () => (changed ? setQuestion('discard') : attempt(onClose()));
  const confirm = async () => {
    if (question === 'delete' && id) await request('deleteList', { game: 'arena', id });
    await onClose();
  };

  const footer = question ? (
    <>
      <p className={styles.question} role="alert">
        {t(`builder.${question}Question`, { name: start.name })}
      </p>
      <Button key="back" autoFocus onPress={() => setQuestion(null)}>
        {t('builder.back')}
      </Button>
      <Button key="confirm" variant="danger" onPress={() => attempt(confirm())}>
        {t(`builder.${question}`)}
      </Button>
    </>
  ) : (
    <>
      <DeckTally cards={list.cards} />
      {id && (
        <Button variant="danger" icon="gi:trash-can" onPress={() => setQuestion('delete')}>
          {t('builder.delete')}
        </Button>
      )}
      <Button icon="gi:broom" onPress={() => setCards([])}>
        {t('builder.clear')}
      </Button>
      <Button variant="primary" icon="check" refusal={name.trim() ? undefined : t('builder.unnamed')} onPress={save}>
        {t('builder.save')}
      </Button>
    </>
  );

  return (
    <Dialog
      title={t('builder.title', { warband: cardName(warband.id) })}
      className={styles.builder}
      footer={footer}
      onClose={leave}
    >
      <div className={styles.columns}>
        <CardLibrary warband={warband} chosen={list.cards} onChange={setCards} />
        <div className={styles.deck}>
          <TextField className={styles.field} maxLength={listNameSchema.maxLength ?? undefined} value={name} onChange={setName}>
            <Label>{t('builder.name')}</Label>
            <Input spellCheck={false} />
          </TextField>
          <Verdict list={list} />
          {(['objective', 'gambit', 'upgrade'] as const).map((type) => (
            <Rows
              key={type}
              type={type}
              cards={pool.filter((card) => list.cards.includes(card.id))}
              onRemove={(gone) => setCards(list.cards.filter((card) => card !== gone))}
            />
          ))}
        </div>
      </div>
    </Dialog>
  );
}
