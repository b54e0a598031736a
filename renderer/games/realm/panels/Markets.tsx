import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { CardRow, PanelSection } from '#renderer/hud/Panel.tsx';
import type { CardId } from '#shared/games/realm/constants.ts';
import { CardHandle } from '../cards/CardHandle.tsx';
import { RealmCard } from '../cards/RealmCard.tsx';
import { useLibrary, useView } from '../state.ts';
import { placeName } from '../text/names.ts';
import styles from './Centre.module.css';
import { choose, useChoices } from './choices.ts';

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
        <PanelSection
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
        </PanelSection>
      ))}
    </div>
  );
}
