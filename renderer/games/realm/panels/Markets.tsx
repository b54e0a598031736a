import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { CardRow, PanelSection } from '#renderer/hud/Panel.tsx';
import type { CardId, Hex } from '#shared/games/realm/constants.ts';
import { CardHandle } from '../cards/CardHandle.tsx';
import { RealmCard } from '../cards/RealmCard.tsx';
import { GOAL_LOOK } from '../goal/Journey.tsx';
import { useLibrary, useRealm, useView } from '../state.ts';
import { placeName } from '../text/names.ts';
import styles from './Centre.module.css';
import { choose, useChoices } from './choices.ts';

function Wares({ cards, inert }: { cards: CardId[]; inert?: boolean }) {
  const { card } = useLibrary();
  return (
    <CardRow>
      {cards.map((id) => (
        <CardHandle key={id} id={id} inert={inert} whole ribbon placement="right">
          <RealmCard card={card(id)} size="held" />
        </CardHandle>
      ))}
    </CardRow>
  );
}

/** Every city's market. A prompt may offer a card from any of them, or a city to shop in. With `onGoal` they are only looked at. */
export function Markets({ onGoal }: { onGoal?(hex: Hex): void }) {
  const { t } = useTranslation('realm');
  const markets = useView((view) => view.markets);
  const here = useRealm(({ view, viewer, replay }) => (replay ? null : (view.heroes[viewer]?.hex ?? null)));
  const { prompt, offered } = useChoices();
  return (
    <div className={styles.markets}>
      {markets.map(({ city, hex, cards }) => (
        <PanelSection
          key={city}
          title={placeName(city)}
          aside={
            onGoal
              ? here !== null &&
                here !== hex && (
                  <Button icon={GOAL_LOOK.icon} data-goal-of={hex} onPress={() => onGoal(hex)}>
                    {t('markets.setGoal')}
                  </Button>
                )
              : prompt?.ask === 'market' &&
                offered({ type: 'hex', hex }) && (
                  <Button variant="primary" data-choice="hex" data-of={hex} onPress={() => choose({ type: 'hex', hex })}>
                    {t('markets.shopHere')}
                  </Button>
                )
          }
        >
          <Wares cards={cards} inert={Boolean(onGoal)} />
        </PanelSection>
      ))}
    </div>
  );
}
