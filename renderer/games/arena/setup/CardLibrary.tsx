import { useState } from 'react';
import { Input, ListBox, ListBoxItem, SearchField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Choice } from '#renderer/hud/Controls.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { folded, seeking } from '#renderer/hud/search.ts';
import { type DeckCard, KINDS, type Kind, kindOf } from '#shared/games/arena/cards.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import { ArenaCard } from '../cards/ArenaCard.tsx';
import { cardName, rulesText } from '../cards/text.ts';
import { useLibrary } from '../library.ts';
import styles from './Builder.module.css';

const SOURCES = ['all', 'warband', 'universal', 'chosen'] as const;

const wordsOn = (card: DeckCard) =>
  folded([cardName(card.id), ...rulesText(card).flatMap(({ heading = '', text }) => [heading, text])].join(' '));

interface Props {
  /** The warband's own cards. */
  own: DeckCard[];
  chosen: CardId[];
  onChange(cards: CardId[]): void;
}

/** Every card that the warband may take, with filters. Pressing one puts it in the deck, or takes it out. */
export function CardLibrary({ own, chosen, onChange }: Props) {
  const { t } = useTranslation('arena-setup');
  const { universal } = useLibrary().content;
  const [search, setSearch] = useState('');
  const [kind, setKind] = useState<Kind | 'all'>('all');
  const [source, setSource] = useState<(typeof SOURCES)[number]>('all');

  const all = [...own, ...universal];
  const pools = { all, warband: own, universal, chosen: all.filter(({ id }) => chosen.includes(id)) };
  const finds = seeking(search);
  const cards = pools[source]
    .filter((card) => (kind === 'all' || kindOf(card) === kind) && finds(wordsOn(card)))
    .sort((a, b) => KINDS.indexOf(kindOf(a)) - KINDS.indexOf(kindOf(b)));
  const shown = cards.map(({ id }) => id);

  return (
    <div className={styles.library}>
      <div className={styles.filters}>
        <Choice<typeof kind>
          label={t('builder.kind')}
          options={(['all', ...KINDS] as const).map((value) => ({ value, label: t(`builder.kinds.${value}`) }))}
          value={kind}
          onChange={setKind}
        />
        <Choice<typeof source>
          label={t('builder.source')}
          options={SOURCES.map((value) => ({ value, label: t(`builder.sources.${value}`) }))}
          value={source}
          onChange={setSource}
        />
        <SearchField className={styles.field} aria-label={t('builder.search')} value={search} onChange={setSearch}>
          <Input placeholder={t('builder.search')} spellCheck={false} />
        </SearchField>
      </div>
      {cards.length === 0 && <p role="status">{t('builder.none')}</p>}
      <ListBox
        className={styles.cards}
        aria-label={t('builder.cards')}
        layout="grid"
        selectionMode="multiple"
        escapeKeyBehavior="none"
        selectedKeys={chosen.filter((id) => shown.includes(id))}
        onSelectionChange={(keys) => {
          const picked = shown.filter((id) => keys === 'all' || keys.has(id));
          const staying = chosen.filter((id) => picked.includes(id) || !shown.includes(id));
          onChange([...staying, ...picked.filter((id) => !chosen.includes(id))]);
        }}
      >
        {shown.map((id) => (
          <ListBoxItem key={id} id={id} textValue={cardName(id)} className={styles.card}>
            {({ isSelected }) => (
              <>
                <ArenaCard id={id} />
                {isSelected && <Icon name="check" className={styles.tick} />}
              </>
            )}
          </ListBoxItem>
        ))}
      </ListBox>
    </div>
  );
}
