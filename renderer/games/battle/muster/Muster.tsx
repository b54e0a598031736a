import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Choice } from '#renderer/hud/Controls.tsx';
import { Meter } from '#renderer/hud/Meter.tsx';
import { Panel } from '#renderer/hud/Panel.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { same } from '#shared/game.ts';
import { pointsOf, spread } from '#shared/games/battle/army.ts';
import { GRAVEYARD } from '#shared/games/battle/constants.ts';
import type { Faction } from '#shared/games/battle/content.ts';
import { footingOf } from '#shared/games/battle/footing.ts';
import type { OwnView } from '#shared/games/battle/view.ts';
import { act } from '../acting.ts';
import { reasonFor } from '../board/choices.ts';
import { UnitFace } from '../cards/Cards.tsx';
import { libraryOf, useAdvice, useBattle, useRival } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { flavourOf, nameOf } from '../text/names.ts';
import { LastResult } from '../war/LastResult.tsx';
import { LastArmy } from './LastArmy.tsx';
import { LoreSwap } from './LoreSwap.tsx';
import styles from './Muster.module.css';
import { SavedArmies } from './SavedArmies.tsx';

const PAGES = ['army', 'lore', 'field'] as const;

export const useOwnFaction = (): Faction =>
  useBattle(({ content, view, viewer }) => libraryOf(content).faction(view.sides[viewer]?.faction ?? ''));

function Recruit({ kind, faction, count }: { kind: string; faction: Faction; count: number }) {
  const { t } = useTranslation('battle');
  const reason = reasonFor(useAdvice(), { type: 'recruit', kind });
  const name = nameOf(kind);
  return (
    <div className={styles.unit}>
      <UnitFace id={kind} faction={faction} />
      <div className={styles.stepper} data-repeats>
        <Button
          icon="minus"
          label={t('muster.dismiss', { name })}
          placement="bottom"
          refusal={count === 0 ? t('muster.none') : undefined}
          data-dismiss={kind}
          onPress={() => act({ type: 'dismiss', kind })}
        />
        <output aria-label={name}>{count}</output>
        <Button
          icon="plus"
          label={t('muster.recruit', { name })}
          tip={flavourOf(kind)}
          placement="bottom"
          refusal={reason && t(`reason.${reason}`)}
          data-recruit={kind}
          onPress={() => act({ type: 'recruit', kind })}
        />
      </div>
    </div>
  );
}

function Army({ own, faction }: { own: OwnView; faction: Faction }) {
  const { t } = useTranslation('battle');
  const kinds = [...faction.units.map(({ id }) => id), ...(faction.graveyards > 0 ? [GRAVEYARD] : [])];
  return (
    <>
      <LastResult choice="muster" />
      <div className={styles.bar}>
        <span>{t('muster.lists')}</span>
        {faction.lists.map(({ id, army }) => {
          const taken = same(spread(army).sort(), own.army.toSorted());
          return (
            <Button
              key={id}
              variant={taken ? 'primary' : 'normal'}
              aria-pressed={taken}
              tip={flavourOf(id)}
              placement="bottom"
              data-choice="list"
              data-id={id}
              onPress={() => act({ type: 'list', list: id })}
            >
              {nameOf(id)}
            </Button>
          );
        })}
        <Button
          variant="quiet"
          icon="gi:broom"
          refusal={own.army.length === 0 ? t('muster.empty') : undefined}
          data-clear
          onPress={() => act({ type: 'clear' })}
        >
          {t('muster.clear')}
        </Button>
        <LastArmy key={faction.id} own={own} faction={faction.id} />
        <SavedArmies own={own} faction={faction} />
      </div>
      <div className={styles.units}>
        {kinds.map((kind) => (
          <Recruit key={kind} kind={kind} faction={faction} count={own.army.filter((each) => each === kind).length} />
        ))}
      </div>
    </>
  );
}

/** B4, B5 */
export function Muster({ own }: { own: OwnView }) {
  const { t } = useTranslation('battle');
  const faction = useOwnFaction();
  const [page, setPage] = useState<(typeof PAGES)[number]>('army');
  const spent = pointsOf(faction, own.army);
  const most = useBattle((shown) => footingOf(shown, shown.viewer).points);
  const rival = useRival();
  const pages = (
    <Choice
      label={t('muster.pages')}
      options={PAGES.map((value) => ({ value, label: t(`muster.page.${value}`) }))}
      value={page}
      onChange={(chosen) => setPage(chosen)}
    />
  );
  const purse = (
    <Fact className={styles.purse} label={t('muster.spent', { spent, most })} tip={t('muster.spentTip')} placement="bottom">
      <Meter value={spent / 2} most={most / 2} colour={SYMBOL_LOOKS.muster.colour} />
      <b>
        <RichText text={t('muster.purse', { spent, most })} />
      </b>
    </Fact>
  );
  return (
    <div className={styles.frame} data-page={page} data-wide={page === 'field' ? undefined : 'always'}>
      <Panel
        title={t('muster.title', { faction: nameOf(rival) })}
        aside={
          <>
            {pages}
            {purse}
          </>
        }
      >
        <div className={styles.page}>
          {page === 'army' && <Army own={own} faction={faction} />}
          {page === 'lore' && <LoreSwap own={own} faction={faction} />}
        </div>
      </Panel>
    </div>
  );
}
