import { type ComponentType, useEffect } from 'react';
import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Medallion } from '#renderer/hud/Medallion.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { Options } from '#renderer/play/cards/Options.tsx';
import { Recap } from '#renderer/play/log/Recap.tsx';
import { type Ask, INCOMES, type Income } from '#shared/games/battle/actions.ts';
import { act } from '../acting.ts';
import { Lines } from '../cards/Cards.tsx';
import { DiceTray } from '../dice/DiceTray.tsx';
import { narrator } from '../log/narrator.tsx';
import { Reserve } from '../muster/Reserve.tsx';
import { useAsk, useBattle, useDecision, useLibrary, useView } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { nameOf } from '../text/names.ts';
import { cardLanguage, commandText } from '../text/rules.ts';
import styles from './Actions.module.css';
import { Commits } from './Commits.tsx';
import { useImprovising } from './Hands.tsx';
import { Stakes } from './Stakes.tsx';

const INCOME_LOOKS: Record<Income, [icon: string, colour: string]> = {
  lore: [SYMBOL_LOOKS.lore.icon, '#2f6fb0'],
  both: ['gi:spell-book', '#5a56b0'],
  cards: ['gi:card-draw', '#8a4aa0'],
};

function Incomes() {
  const { t } = useTranslation('battle');
  return (
    <Toolbar className={styles.incomes} aria-label={t('phase.draw.name')}>
      {INCOMES.map((income, index) => (
        <Medallion
          key={income}
          icon={INCOME_LOOKS[income][0]}
          colour={INCOME_LOOKS[income][1]}
          label={t(`income.${income}.name`)}
          tip={<RichText text={t(`income.${income}.tip`)} />}
          shortcut={String(index + 1)}
          data-choice={income}
          data-first
          onPress={() => act({ type: 'income', income })}
        />
      ))}
    </Toolbar>
  );
}

function Improvise() {
  const { t } = useTranslation('battle');
  const improvising = useImprovising();
  useEffect(() => () => useImprovising.setState(false), []);
  return (
    <Button
      icon="gi:card-discard"
      variant={improvising ? 'primary' : 'normal'}
      tip={t('improvise.tip')}
      shortcut="I"
      aria-pressed={improvising}
      data-improvise
      onPress={() => useImprovising.setState(!improvising)}
    >
      {t('improvise.name')}
    </Button>
  );
}

function Commanding() {
  return (
    <div className={styles.commanding}>
      <Recap narrator={narrator} />
      <Improvise />
    </div>
  );
}

/** A card's options are whole sentences, too long for the prompt's line. */
function CardOptions() {
  const decision = useDecision();
  return (
    <div className={styles.options}>
      <Options options={decision?.prompt.options} actions={decision?.actions ?? []} textOf={cardLanguage.option} />
    </div>
  );
}

const PARTS: Partial<Record<Ask, ComponentType>> = {
  income: Incomes,
  command: Commanding,
  deploy: Reserve,
  option: CardOptions,
  commit: Commits,
  targeted: Stakes,
  rolled: Stakes,
  struck: Stakes,
};

/** The command card that the turn goes by. */
function Orders() {
  const { t } = useTranslation('battle');
  const library = useLibrary();
  const played = useView(({ turn }) => Boolean(turn?.card));
  const card = useView(({ turn }) => turn?.as);
  const rivals = useBattle(({ view, viewer }) => view.turn?.seat !== viewer);
  if (!played) return null;
  const command = card ? library.command(card) : undefined;
  const lopsided = command?.orders.by === 'section' && command.orders.counts[0] !== command.orders.counts[2];
  return (
    <div className={styles.actions}>
      <div className={styles.orders}>
        <b>{card ? nameOf(card) : t('improvise.name')}</b>
        <Lines lines={command ? commandText(command) : [t('improvise.rule')]} />
        {rivals && lopsided && <i>{t('facing')}</i>}
      </div>
    </div>
  );
}

/** The middle of the near edge: the dice, the units to deploy, a card's options, the choice of income, or else the orders in force. */
export function Actions() {
  const thrown = useBattle(({ playing }) =>
    playing?.event.type === 'blasted' || playing?.event.type === 'tested' ? playing.event.faces : undefined,
  );
  const rolled = useView(({ combat }) => combat?.dice);
  const ask = useAsk();
  const dice = thrown?.map((face) => ({ face, use: null, hits: false })) ?? rolled;
  const tray = dice?.length ? <DiceTray dice={dice} /> : undefined;
  const Part = ask && PARTS[ask];
  if (!Part) return tray ?? <Orders />;
  return (
    // The dice are drawn on the canvas, so no panel may lie over them.
    <div className={styles.stack}>
      <div className={styles.actions}>
        <Part />
      </div>
      {tray}
    </div>
  );
}
