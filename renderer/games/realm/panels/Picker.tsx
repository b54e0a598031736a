import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { CardBack } from '#renderer/hud/Card.tsx';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { CardRow, Panel, PanelSection } from '#renderer/hud/Panel.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { type CardId, COLOURS } from '#shared/games/realm/constants.ts';
import { CardHandle, TableCard } from '../cards/CardHandle.tsx';
import { Orbs } from '../cards/Orbs.tsx';
import { useLibrary, useRealm, useView } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { cardName, placeName } from '../text/names.ts';
import styles from './Centre.module.css';
import { choose, useChoices } from './choices.ts';
import { SmallCards } from './Markets.tsx';

export function WholeCards({ cards, under }: { cards: CardId[]; under?(id: CardId): ReactNode }) {
  return (
    <CardRow>
      {cards.map((id) => (
        <div key={id} className={styles.offer}>
          <CardHandle id={id} whole ribbon placement="right" className={styles.whole}>
            <TableCard id={id} />
          </CardHandle>
          {under?.(id)}
        </div>
      ))}
    </CardRow>
  );
}

export const cardsOffered = (actions: RealmAction[], type: 'card' | 'sell'): CardId[] =>
  actions.flatMap((action) => (action.type === type ? action.card : []));

const useOwnHero = () => useRealm(({ playing, view, viewer }) => (playing?.view ?? view).heroes[viewer]);

export function Purse() {
  const { t } = useTranslation('realm');
  return (
    <strong>
      <RichText text={t('shop.purse', { count: useOwnHero()?.gold })} />
    </strong>
  );
}

export function Shop() {
  const { t } = useTranslation('realm');
  const { card } = useLibrary();
  const { prompt, actions, offered, refusal } = useChoices();
  const market = useView(({ markets, shopping }) => markets.find(({ city }) => city === shopping));
  const hero = useOwnHero();
  if (!market || !hero) return null;

  const kindOf = (id: CardId) => {
    const asset = card(id);
    return asset.type === 'asset' && asset.kind;
  };
  const under = (id: CardId) => {
    const held = hero.assets.find((own) => kindOf(own) === kindOf(id));
    return (
      <>
        <span className={styles.remark}>
          {refusal((action) => action.type === 'buy' && action.card === id) ?? (held && t('shop.held', { card: cardName(held) }))}
        </span>
        {offered({ type: 'dismiss', card: id }) && (
          <Button
            icon="gi:card-discard"
            tip={t('shop.dismissTip')}
            placement="bottom"
            data-choice="dismiss"
            data-of={id}
            onPress={() => choose({ type: 'dismiss', card: id })}
          >
            {t('shop.dismiss')}
          </Button>
        )}
      </>
    );
  };
  return (
    <Panel title={t('shop.title', { place: placeName(market.city) })} aside={<Purse />}>
      {prompt?.ask === 'sell' ? (
        <div className={styles.columns}>
          <PanelSection title={t('shop.yours')}>
            <SmallCards cards={cardsOffered(actions, 'sell')} />
          </PanelSection>
          <PanelSection title={t('shop.onSale')}>
            <SmallCards cards={market.cards} inert />
          </PanelSection>
        </div>
      ) : (
        <WholeCards cards={market.cards} under={under} />
      )}
    </Panel>
  );
}

/** The three adventure decks, to take a trophy from or give one back to. */
export function Trophies() {
  const { t } = useTranslation('realm');
  const { card } = useLibrary();
  const { prompt, offered } = useChoices();
  const hero = useOwnHero();
  const skills = (hero?.hand ?? []).map(card).filter((skill) => skill.type === 'skill');
  return (
    <Panel title={t(`pickers.${prompt?.ask}`)}>
      <CardRow>
        {COLOURS.filter((colour) => offered({ type: 'colour', colour })).map((colour) => (
          <div key={colour} className={styles.offer}>
            <CardButton
              label={t(`trophies.${colour}`)}
              verb={t(`trophies.${colour}`)}
              data-choice="colour"
              data-of={colour}
              onPress={() => choose({ type: 'colour', colour })}
            >
              <CardBack colour={SYMBOL_LOOKS[colour].colour} icon={SYMBOL_LOOKS[colour].icon} className={styles.trophy} />
            </CardButton>
            <span>{t('trophies.held', { count: hero?.trophies[colour] })}</span>
          </div>
        ))}
      </CardRow>
      {skills.length > 0 && (
        <div className={styles.needs}>
          <p>{t('trophies.needed')}</p>
          {skills.map(({ id, orbs }) => (
            <span key={id}>
              {cardName(id)} <Orbs orbs={orbs} />
            </span>
          ))}
        </div>
      )}
    </Panel>
  );
}
