import { useTranslation } from 'react-i18next';
import { useLibrary, useRealm, useView } from '../state.ts';
import { cardName } from '../text/names.ts';
import { rulesText } from '../text/rules.ts';
import { CardList, ListedCard } from './CardList.tsx';
import { Counts } from './Gathered.tsx';
import styles from './OwnCards.module.css';

/** The viewer's cards in play that have rules to read. An asset that only brings a token is on the sheet alone. */
export function OwnCards({ crowded }: { crowded: boolean }) {
  const { t } = useTranslation('realm');
  const { card } = useLibrary();
  const viewer = useRealm((shown) => shown.viewer);
  const hero = useView(({ heroes }) => heroes[viewer]);
  const cards = hero ? [...hero.kept, ...hero.assets, ...hero.skills].filter((id) => rulesText(card(id)).length > 0) : [];
  if (!hero) return null;
  if (cards.length === 0) return <Counts hero={hero} />;
  return (
    <CardList title={t('ownCards')} className={styles.cards} crowded={crowded}>
      <Counts hero={hero} />
      {cards.map((id) => (
        <ListedCard key={id} id={id} name={cardName(id)} placement="left" />
      ))}
    </CardList>
  );
}
