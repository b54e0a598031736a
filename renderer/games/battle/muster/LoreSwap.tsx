import { useState } from 'react';
import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { PanelSection } from '#renderer/hud/Panel.tsx';
import { MOST_SWAPS } from '#shared/games/battle/constants.ts';
import type { Faction } from '#shared/games/battle/content.ts';
import type { OwnView } from '#shared/games/battle/view.ts';
import { act } from '../acting.ts';
import { offers } from '../board/plans.ts';
import { LoreFace } from '../cards/Cards.tsx';
import { useDecision } from '../state.ts';
import { flavourOf, nameOf } from '../text/names.ts';
import styles from './Muster.module.css';

/** B5: a card of the deck is picked, and then the card that takes its place. */
export function LoreSwap({ own, faction }: { own: OwnView; faction: Faction }) {
  const { t } = useTranslation('battle');
  const decision = useDecision();
  const [picked, pick] = useState<string>();
  const swaps = decision?.actions.filter((action) => action.type === 'swap') ?? [];
  const out = swaps.find((swap) => swap.out === picked)?.out;
  const copiesOf = (id: string) => own.cards.filter((card) => card === id).length;
  const held = faction.lore.filter(({ id }) => copiesOf(id) > 0);
  const spare = faction.lore.filter(({ id }) => copiesOf(id) === 0 || swaps.some((swap) => swap.in === id));
  const left = MOST_SWAPS - own.swaps.length;
  return (
    <>
      <div className={styles.bar}>
        {faction.decks.map(({ id }) => (
          <Button
            key={id}
            variant={id === own.deck ? 'primary' : 'normal'}
            aria-pressed={id === own.deck}
            data-id={id}
            tip={flavourOf(id)}
            placement="bottom"
            onPress={() => id !== own.deck && act({ type: 'deck', deck: id })}
          >
            {nameOf(id)}
          </Button>
        ))}
        <span role="status">{t('swap.left', { count: left })}</span>
        {offers(decision, { type: 'deck', deck: own.deck }) && (
          <Button variant="quiet" icon="gi:anticlockwise-rotation" onPress={() => act({ type: 'deck', deck: own.deck })}>
            {t('swap.reset')}
          </Button>
        )}
      </div>
      <PanelSection title={t(left > 0 && !out ? 'swap.deckPick' : 'swap.deck')}>
        <Toolbar className={styles.loreCards} aria-label={t('swap.deck')}>
          {held.map(({ id }) => {
            const free = swaps.some((swap) => swap.out === id);
            return (
              <CardButton
                key={id}
                label={t(free ? 'swap.takeOut' : 'swap.held', { name: nameOf(id), count: copiesOf(id) })}
                enlarged={<LoreFace id={id} />}
                placement="right"
                verb={id === out && t('swap.leaving')}
                aria-pressed={id === out}
                data-id={id}
                onPress={free ? () => pick(id === out ? undefined : id) : undefined}
              >
                <LoreFace id={id} size="strip" />
                <span className={styles.copies}>{t('swap.copies', { count: copiesOf(id) })}</span>
              </CardButton>
            );
          })}
        </Toolbar>
      </PanelSection>
      <PanelSection title={out ? t('swap.sparePick', { name: nameOf(out) }) : t('swap.spare')}>
        <Toolbar className={styles.loreCards} aria-label={t('swap.spare')}>
          {spare.map(({ id }) => {
            const swap = swaps.find((each) => each.out === out && each.in === id);
            const press = () => {
              pick(undefined);
              if (swap) act(swap);
            };
            return (
              <CardButton
                key={id}
                label={swap ? t('swap.putIn', { name: nameOf(id) }) : nameOf(id)}
                enlarged={<LoreFace id={id} />}
                placement="right"
                data-id={id}
                onPress={swap && press}
              >
                <LoreFace id={id} size="strip" />
              </CardButton>
            );
          })}
        </Toolbar>
      </PanelSection>
    </>
  );
}
