import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { CardBack } from '#renderer/hud/Card.tsx';
import { classes } from '#renderer/hud/classes.ts';
import { Panel } from '#renderer/hud/Panel.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { deputise } from '#renderer/play/playback.ts';
import { same } from '#shared/game.ts';
import { type CardId, isPersonal } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { HeroView } from '#shared/games/realm/view.ts';
import { CardHandle } from '../cards/CardHandle.tsx';
import { RealmCard } from '../cards/RealmCard.tsx';
import { useLibrary, useView } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { cardName, placeName } from '../text/names.ts';
import { choose, useChoices } from './choices.ts';
import { verbOf } from './moves.ts';
import { Purse, useOwnHero } from './Picker.tsx';
import styles from './Shop.module.css';

/** R12: selling ends, the fourth card is turned over, and only then is the purchase made. */
const buyUnseen = (card: CardId) =>
  deputise<Realm>({
    choose: async ({ decision }) => [decision.prompt.ask === 'sell' ? { type: 'done' } : { type: 'buy', card }],
    isDone: ({ view }) => !view.markets.some(({ city, cards }) => city === view.shopping && cards.includes(card)),
  });

function OwnAsset({ id }: { id: CardId }) {
  const { t } = useTranslation('realm');
  const choices = useChoices();
  const sell = { type: 'sell', card: id } as const;
  const risk = choices.advice?.warnings.find(({ action }) => same(action, sell));
  return (
    <div className={styles.stall}>
      <CardHandle id={id} inert whole placement="right" excludeFromTabOrder>
        <RealmCard card={useLibrary().card(id)} size="held" />
      </CardHandle>
      <Button
        variant={risk ? 'danger' : 'normal'}
        label={t('shop.sell', { card: cardName(id) })}
        tip={risk && t(`warnings.${risk.warning}`)}
        placement="bottom"
        refusal={choices.offered(sell) ? undefined : t('shop.tooLate')}
        data-choice={choices.offered(sell) ? 'sell' : undefined}
        data-of={id}
        onPress={() => choose(sell)}
      >
        <RichText text={verbOf(sell, choices)} />
      </Button>
    </div>
  );
}

function Ware({ id, hero }: { id: CardId; hero: HeroView }) {
  const { t } = useTranslation('realm');
  const { card } = useLibrary();
  const choices = useChoices();
  const selling = choices.prompt?.ask === 'sell';
  const buy = { type: 'buy', card: id } as const;
  const refusal = choices.refusal((action) => same(action, buy));
  const bright = !refusal && !selling;
  const kindOf = (each: CardId) => {
    const asset = card(each);
    return asset.type === 'asset' && asset.kind;
  };
  const held = hero.assets.find((own) => kindOf(own) === kindOf(id));
  return (
    <div className={styles.stall}>
      <CardHandle id={id} inert whole placement="right" excludeFromTabOrder>
        <RealmCard card={card(id)} size="held" />
      </CardHandle>
      <Button
        variant={bright ? 'primary' : 'normal'}
        className={classes(bright && styles.bright)}
        label={t('shop.buy', { card: cardName(id) })}
        placement="bottom"
        refusal={refusal}
        data-choice={refusal ? undefined : 'buy'}
        data-of={id}
        onPress={() => (selling ? buyUnseen(id) : choose(buy))}
      >
        <RichText text={verbOf(buy, choices)} />
      </Button>
      <div className={styles.under}>
        {!selling && (
          <Button
            variant="quiet"
            label={t('shop.dismissCard', { card: cardName(id) })}
            tip={t('shop.dismissTip')}
            placement="bottom"
            data-choice="dismiss"
            data-of={id}
            onPress={() => choose({ type: 'dismiss', card: id })}
          >
            {t('shop.dismiss')}
          </Button>
        )}
        {held && <span>{t(selling ? 'shop.sellFirst' : 'shop.held', { card: cardName(held) })}</span>}
      </div>
    </div>
  );
}

function FourthCard() {
  const { t } = useTranslation('realm');
  const { colour, icon } = SYMBOL_LOOKS.asset;
  return (
    <div className={styles.stall}>
      <CardBack colour={colour} icon={icon} />
      <Button variant="primary" shortcut="N" data-choice="done" onPress={() => choose({ type: 'done' })}>
        {t('done.sell')}
      </Button>
      <div className={styles.under}>{t('shop.endsSelling')}</div>
    </div>
  );
}

/** R12: the hero's assets beside the market's. They can be sold until the fourth card is turned over. */
export function Shop() {
  const { t } = useTranslation('realm');
  const selling = useChoices().prompt?.ask === 'sell';
  const market = useView(({ markets, shopping }) => markets.find(({ city }) => city === shopping));
  const hero = useOwnHero();
  const { card } = useLibrary();
  if (!market || !hero) return null;
  // R52: a companion, a title or a shortcut is never sold.
  const own = hero.assets.map(card).filter((asset) => asset.type === 'asset' && !isPersonal(asset.kind));
  const stalls = own.length + market.cards.length + Number(selling);
  return (
    <Panel title={t('shop.title', { place: placeName(market.city) })} aside={<Purse />}>
      <div className={styles.shop} style={{ '--stalls': stalls } as CSSProperties}>
        <section aria-label={t('shop.onSale')}>
          <h3>{t('shop.onSale')}</h3>
          {market.cards.map((id) => (
            <Ware key={id} id={id} hero={hero} />
          ))}
          {selling && <FourthCard />}
        </section>
        {own.length > 0 && (
          <section aria-label={t('shop.yours')}>
            <h3>{t('shop.yours')}</h3>
            {own.map(({ id }) => (
              <OwnAsset key={id} id={id} />
            ))}
          </section>
        )}
      </div>
    </Panel>
  );
}
