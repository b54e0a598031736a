import { useTranslation } from 'react-i18next';
import type { CardId } from '../../../../shared/games/realm/words';
import { Button } from '../../../hud/Button';
import { CardRow, Shelf } from '../../../hud/Panel';
import { CardHandle } from '../cards/CardHandle';
import { RealmCard } from '../cards/RealmCard';
import { useLibrary, useView } from '../state';
import { placeName } from '../text/names';
import { choose, useChoices } from './choices';
import styles from './Stage.module.css';

export function SmallCards({ cards, inert }: { cards: CardId[]; inert?: boolean }) {
  const { card } = useLibrary();
  return (
    <CardRow>
      {cards.map((id) => (
        <CardHandle key={id} id={id} inert={inert} ribbon placement="right">
          <RealmCard card={card(id)} size="small" />
        </CardHandle>
      ))}
    </CardRow>
  );
}

/** Every city's market. A prompt may offer a card from any of them, or a city to shop in. */
export function Markets({ inert }: { inert?: boolean }) {
  const { t } = useTranslation('realm');
  const markets = useView((view) => view.markets);
  const { prompt, offered } = useChoices();
  return (
    <div className={styles.markets}>
      {markets.map(({ city, hex, cards }) => (
        <Shelf
          key={city}
          title={placeName(city)}
          aside={
            !inert &&
            prompt?.ask === 'market' &&
            offered({ type: 'hex', hex }) && (
              <Button variant="primary" data-choice="hex" data-of={hex} onPress={() => choose({ type: 'hex', hex })}>
                {t('markets.shopHere')}
              </Button>
            )
          }
        >
          <SmallCards cards={cards} inert={inert} />
        </Shelf>
      ))}
    </div>
  );
}
