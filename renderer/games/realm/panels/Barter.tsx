import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { classes } from '#renderer/hud/classes.ts';
import { CardRow, Panel, PanelSection } from '#renderer/hud/Panel.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import type { Seat } from '#shared/game.ts';
import type { Offer } from '#shared/games/realm/view.ts';
import { CardHandle } from '../cards/CardHandle.tsx';
import { RealmCard } from '../cards/RealmCard.tsx';
import { LineText } from '../log/LineText.tsx';
import { useLibrary, useView } from '../state.ts';
import styles from './Centre.module.css';
import { choose, useChoices } from './choices.ts';
import { isMoveOf } from './moves.ts';

function Side({ seat, offer }: { seat: Seat; offer: Offer }) {
  const { t } = useTranslation('realm');
  const { card } = useLibrary();
  const { prompt, actions } = useChoices();
  const hero = useView((view) => view.heroes[seat]);
  if (!hero) return null;

  const drafting = prompt?.ask === 'offer';
  const quests = hero.quests.filter((id) => offer.assets.includes(id) || actions.some(isMoveOf(id)));
  const held = [...hero.assets, ...quests];
  const way = seat === offer.from ? 1 : -1;
  const paid = Math.max(0, offer.gold * way);
  const gives = paid > 0 || held.some((id) => offer.assets.includes(id));
  const sums = actions.flatMap((action) => (action.type === 'offerGold' ? action.gold * way : []));
  const step = (text: string, label: string, sum: number, possible: boolean) => (
    <Button
      label={label}
      refusal={possible ? undefined : t('barter.limit')}
      data-choice={possible ? 'offerGold' : undefined}
      data-repeats
      onPress={() => choose({ type: 'offerGold', gold: sum * way || 0 })}
    >
      {text}
    </Button>
  );
  const less = Math.max(...sums.filter((sum) => sum < paid));
  const more = Math.min(...sums.filter((sum) => sum > offer.gold * way));
  return (
    <PanelSection title={<LineText line={{ key: 'realm:barter.gives', names: { name: { seat } } }} />}>
      <div className={styles.purse} style={{ visibility: !drafting && gives && paid === 0 ? 'hidden' : undefined }}>
        {drafting && step('−', t('barter.less'), less, paid > 0 && Number.isFinite(less))}
        <strong>
          <RichText text={t(`barter.${drafting ? 'gold' : gives ? 'sum' : 'nothing'}`, { count: paid, held: hero.gold })} />
        </strong>
        {drafting && step('+', t('barter.more'), more, Number.isFinite(more))}
      </div>
      <CardRow>
        {held
          .filter((id) => drafting || offer.assets.includes(id))
          .map((id) => (
            <CardHandle
              key={id}
              id={id}
              whole
              ribbon
              placement="right"
              className={classes(!offer.assets.includes(id) && styles.withheld)}
            >
              <RealmCard card={card(id)} size="held" />
            </CardHandle>
          ))}
      </CardRow>
    </PanelSection>
  );
}

/** An offer between two heroes, as it is drafted or answered. */
export function Barter() {
  const { t } = useTranslation('realm');
  const offer = useView((view) => view.offer);
  if (!offer) return null;
  return (
    <Panel title={t('barter.title')}>
      <div className={styles.columns}>
        <Side seat={offer.from} offer={offer} />
        <Side seat={offer.to} offer={offer} />
      </div>
    </Panel>
  );
}
