import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { classes } from '#renderer/hud/classes.ts';
import { Medallion, MedallionTray } from '#renderer/hud/Medallion.tsx';
import { percent } from '#renderer/hud/Odds.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { Options } from '#renderer/play/cards/Options.tsx';
import { focusBoard } from '#renderer/play/focus.ts';
import { same } from '#shared/game.ts';
import type { ArenaAction } from '#shared/games/arena/actions.ts';
import { selectedIn } from '../board/choices.ts';
import { Paragraphs } from '../cards/ArenaCard.tsx';
import { cardLanguage, cardName, powerText, traitsText, weaponLine, weaponName } from '../cards/text.ts';
import { answerId } from '../hint/describe.ts';
import { useLibrary } from '../library.ts';
import { seatName } from '../log/names.ts';
import { act, fighterIn, MODES, useAdvice, useArena, useDecision, useDraft } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import styles from './Actions.module.css';

const MEDALLIONS = [
  ['move', SYMBOL_LOOKS.move.icon, '#4f8a5a'],
  ['attack', SYMBOL_LOOKS.fury.icon, '#b5482f'],
  ['charge', SYMBOL_LOOKS.charge.icon, '#c9772f'],
  ['guard', SYMBOL_LOOKS.guard.icon, '#3f6aa6'],
  ['draw', 'gi:card-draw', '#6b55b0'],
  ['pass', SYMBOL_LOOKS.activation.icon, '#6f6a60'],
] as const;

/** A12. The first three narrow what the board offers; the rest are done at once. */
function Medallions({ asked }: { asked: boolean }) {
  const { t } = useTranslation('arena');
  const decision = useDecision();
  const advice = useAdvice();
  const draft = useDraft();
  const fighter = selectedIn(decision, draft);
  return (
    <MedallionTray className={classes(styles.tray, !asked && styles.waiting)} aria-label={t('actions.title')}>
      {MEDALLIONS.map(([type, icon, colour], index) => {
        const anyone = fighter === null && (type === 'attack' || type === 'charge');
        const matches = (action: ArenaAction) =>
          action.type === type && (anyone || !('fighter' in action) || action.fighter === fighter);
        const action = asked ? decision?.actions.find(matches) : undefined;
        const refused = advice?.refusals.find((each) => matches(each.action))?.reason ?? 'noFighter';
        const reason = !anyone ? refused : type === 'attack' ? 'noTarget' : 'noCharge';
        const mode = MODES.find((each) => each === type);
        const press = () => {
          if (!mode) return action && act(action);
          useDraft.setState({ mode: draft.mode === mode ? null : mode, target: null });
          setTimeout(focusBoard);
        };
        return (
          <Medallion
            key={type}
            icon={icon}
            colour={colour}
            label={t(`actions.${type}`)}
            tip={t(`actions.${type}Tip`)}
            shortcut={asked ? String(index + 1) : undefined}
            refusal={action ? undefined : t(`reasons.${reason}`)}
            aria-pressed={mode && draft.mode === mode}
            data-choice={action && type}
            onPress={press}
          />
        );
      })}
    </MedallionTray>
  );
}

/** Pressing one keeps the board to that weapon's attacks. */
function WeaponChoice() {
  const { t } = useTranslation('arena');
  const view = useArena((shown) => shown.view);
  const draft = useDraft();
  const fighter = selectedIn(useDecision(), draft);
  const usable = new Set(useAdvice()?.previews.flatMap(({ strike }) => (strike.fighter === fighter ? [strike.weapon] : [])));
  if (fighter === null || usable.size < 2) return null;
  return fighterIn(view, fighter).profile.weapons.map(
    (weapon, index) =>
      usable.has(index) && (
        <Button
          key={index}
          icon={SYMBOL_LOOKS[weapon.symbol].icon}
          tip={
            <>
              <RichText text={weaponLine(weapon)} /> <RichText text={traitsText(weapon)} />
              <div>{t('actions.weaponTip')}</div>
            </>
          }
          aria-pressed={draft.weapon === index}
          data-weapon={index}
          onPress={() => useDraft.setState({ weapon: draft.weapon === index ? null : index, target: null })}
        >
          {weaponName(weapon.id)}
        </Button>
      ),
  );
}

/** Keeps a push of several hexes to one at a time. */
function PushChoice() {
  const { t } = useTranslation('arena');
  const prompt = useDecision()?.prompt;
  const stepwise = useDraft((draft) => draft.stepwise);
  if (prompt?.ask !== 'push' || (prompt.count ?? 1) < 2) return null;
  return (
    <Button aria-pressed={stepwise} data-stepwise onPress={() => useDraft.setState({ stepwise: !stepwise })}>
      {t('actions.stepwise')}
    </Button>
  );
}

/** The printed actions or reactions of the fighter in question. */
function Printed() {
  const { t } = useTranslation('arena');
  const { card: cardOf } = useLibrary();
  const decision = useDecision();
  const advice = useAdvice();
  const fighter = selectedIn(decision, useDraft());
  const offers = [...(decision?.actions ?? []).map((action) => ({ action, reason: undefined })), ...(advice?.refusals ?? [])];
  return offers.map(({ action, reason }) => {
    if (action.type !== 'use' || action.fighter !== fighter) return null;
    const card = cardOf(action.card);
    const { chance, backlash = 0 } = advice?.spells.find((spell) => same(spell.action, action)) ?? {};
    const risks = backlash > 0 ? [{ text: t('preview.backlash', { percent: percent(backlash) }) }] : [];
    return (
      <Button
        key={card.id}
        icon={card.type === 'fighter' ? 'gi:polar-star' : card.art[0]}
        tip={card.type !== 'objective' && card.power && <Paragraphs paragraphs={[...powerText(card.power, true), ...risks]} />}
        odds={chance}
        refusal={reason && t(`reasons.${reason}`)}
        data-choice={reason ? undefined : 'use'}
        data-answer={answerId(action)}
        data-first={decision?.prompt.ask === 'react' || undefined}
        onPress={() => act(action)}
      >
        {card.type === 'fighter' ? t('actions.printed') : cardName(card.id)}
      </Button>
    );
  });
}

/** The answers that are neither on the board nor in the hand. */
function Answers() {
  const { t } = useTranslation('arena');
  const decision = useDecision();
  const view = useArena((shown) => shown.view);
  const turned = useDraft((draft) => draft.turned);
  if (decision?.prompt.ask === 'lay' && decision.actions.length > 0) {
    return (
      <Button icon="gi:clockwise-rotation" shortcut="R" onPress={() => useDraft.setState({ turned: !turned })}>
        {t('actions.turn')}
      </Button>
    );
  }
  const wordsFor = (action: ArenaAction) => {
    if (action.type === 'seat')
      return t(action.seat === decision?.seat ? 'actions.meFirst' : 'actions.first', { name: seatName(action.seat) });
    if (action.type === 'redraw') return t(`actions.redraw.${action.decks.length > 1 ? 'both' : action.decks[0]}`);
    const fighter = action.type === 'fighter' ? fighterIn(view, action.fighter) : undefined;
    return fighter?.out && cardName(fighter.card);
  };
  return decision?.actions.map((action, index) => {
    const words = wordsFor(action);
    return (
      words && (
        <Button
          key={index}
          data-choice={action.type}
          data-answer={answerId(action)}
          data-first={action.type !== 'redraw' || undefined}
          onPress={() => act(action)}
        >
          {words}
        </Button>
      )
    );
  });
}

export function Actions() {
  const decision = useDecision();
  const answerable = useArena((shown) => Boolean(shown.decision?.actions.length));
  return (
    <div className={styles.actions} data-narrow-sheet>
      <Medallions asked={decision?.prompt.ask === 'activate' && decision.actions.length > 0} />
      <div className={styles.extras}>
        {answerable && (
          <>
            <WeaponChoice />
            <PushChoice />
            <Printed />
            <Answers />
            <Options options={decision?.prompt.options} actions={decision?.actions ?? []} textOf={cardLanguage.option} />
          </>
        )}
      </div>
    </div>
  );
}
