import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, type ButtonProps } from '#renderer/hud/Button.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { PromptLine } from '#renderer/play/PromptLine.tsx';
import { useShownEvent } from '#renderer/play/shownEvent.ts';
import type { Decision } from '#shared/game.ts';
import type { Ask, BattleAction } from '#shared/games/battle/actions.ts';
import { CURE_COSTS } from '#shared/games/battle/constants.ts';
import type { BattleEvent } from '#shared/games/battle/events.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { act } from '../acting.ts';
import { reasonFor, useChoices } from '../board/choices.ts';
import { Forecast } from '../board/Forecast.tsx';
import { useGround } from '../board/ground.ts';
import { plannedAction } from '../board/plans.ts';
import { commitment } from '../dice/commitment.ts';
import { commit, isFree } from '../dice/committing.ts';
import { LineText } from '../log/LineText.tsx';
import { askLine, lineOf } from '../log/lines.ts';
import { unitName } from '../log/names.ts';
import { rememberArmy } from '../muster/lastArmies.ts';
import { Unspent, wastesPoints } from '../muster/Unspent.tsx';
import { point, useAdvice, useBattle, useDecision, useLibrary, useSelection, useView } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { Face } from './Plates.tsx';

/** Prompts at which being done is the way forward, and no refusal. */
const GOING_ON: Ask[] = ['muster', 'deploy'];
const COMPASS = ['east', 'southEast', 'southWest', 'west', 'northWest', 'northEast'];

/** A button for each action that is made on no hex and no card. */
function Answers({ decision }: { decision: Decision<Battle> }) {
  const { prompt, actions, late = [] } = decision;
  const { t } = useTranslation('battle');
  const library = useLibrary();
  const { units } = useView();
  const { near } = useGround();
  const advice = useAdvice();
  const plans = useSelection((selection) => selection.plans);
  const [doubting, doubt] = useState(false);
  const { ask } = prompt;
  const kind = units[prompt.unit ?? -1]?.kind;

  function buttonFor(action: BattleAction): ButtonProps | undefined {
    switch (action.type) {
      case 'accept': {
        const [forecast] = advice?.forecasts ?? [];
        const odds = forecast && 1 - (forecast.damage[0] ?? 0);
        return {
          variant: 'primary',
          shortcut: 'Y',
          odds,
          tip: forecast && <Forecast forecast={forecast} />,
          children: t('answer.counter'),
        };
      }
      case 'move':
        return ask === 'advance' ? { variant: 'primary', shortcut: 'Y', children: t('answer.advance') } : undefined;
      case 'pursue':
        return { variant: 'primary', shortcut: 'P', tip: t('answer.pursueTip'), children: t('answer.pursue') };
      case 'side':
        return { children: t(`compass.${COMPASS[(action.direction + 3 * near) % 6]}`) };
      case 'commit': {
        const { name, text } = commitment(kind ? library.unit(kind) : undefined, action.use);
        if (action.unit !== undefined || isFree(advice, action.use)) return undefined;
        return { tip: <RichText text={text} />, children: name };
      }
      case 'cure':
        return {
          icon: SYMBOL_LOOKS[action.marker].icon,
          label: t(`answer.cure.${action.marker}`, {
            name: unitName(action.unit),
            count: CURE_COSTS[action.marker],
          }),
          onHoverChange: (on) => point(on ? [action.unit] : []),
          children: t(`answer.cureShort.${action.marker}`, { count: CURE_COSTS[action.marker] }),
        };
      default:
        return undefined;
    }
  }

  function finish(): void {
    doubt(false);
    if (ask === 'muster') rememberArmy();
    if (ask === 'commit') commit();
    // The army is laid out at once, and its units can then be moved.
    else act({ type: 'done' }, ...(ask === 'muster' ? (advice?.suggestion ?? []) : []));
  }

  const unfinished = reasonFor(advice, { type: 'done' });
  return (
    <>
      {[...actions, ...late].map((action) => {
        const button = buttonFor(action);
        const press = () => {
          point();
          if (action.type === 'commit') commit(action);
          else act(action);
        };
        return (
          button && (
            <Button
              key={JSON.stringify(action)}
              placement="bottom"
              data-choice={action.type}
              data-side={action.type === 'side' ? action.direction : undefined}
              onPress={press}
              {...button}
            />
          )
        );
      })}
      {ask === 'order' && advice && advice.suggestion.length > 1 && (
        <Button variant="primary" shortcut="A" data-choice="suggestion" onPress={() => act(...advice.suggestion)}>
          {t('answer.orderAll', { count: advice.suggestion.length })}
        </Button>
      )}
      {plannedAction(plans, units, decision) && (
        <Button
          variant="primary"
          shortcut="Y"
          placement="bottom"
          tip={t('answer.goOnTip')}
          data-choice="plans"
          onPress={() => act()}
        >
          {t('answer.goOn')}
        </Button>
      )}
      {(actions[0]?.type === 'done' || unfinished) && (
        <Button
          variant={GOING_ON.includes(ask) ? 'primary' : 'normal'}
          shortcut="N"
          placement="bottom"
          refusal={unfinished && t(`reason.${unfinished}`)}
          data-choice={unfinished ? undefined : 'done'}
          onPress={() => (ask === 'muster' && wastesPoints() ? doubt(true) : finish())}
        >
          {t([`done.${ask}`, 'done.pass'])}
        </Button>
      )}
      {doubting && <Unspent onDeploy={finish} onCancel={() => doubt(false)} />}
    </>
  );
}

export function Prompt() {
  const { t } = useTranslation('battle');
  const decision = useDecision();
  const event = useShownEvent<BattleEvent>();
  const viewer = useBattle((shown) => shown.viewer);
  const { actor } = useChoices();
  const ordersLeft = useAdvice()?.ordersLeft;
  const mover = decision?.actions.find((action) => action.type === 'move' || action.type === 'attack')?.unit;
  const deputised = useBattle((shown) => shown.deputised);
  const seat = event?.seat ?? decision?.seat;
  const line = event ? lineOf(event) : decision && askLine(decision, actor ?? mover ?? null, ordersLeft);
  return (
    <PromptLine
      own={seat === viewer}
      named={!event && seat === viewer}
      seat={seat}
      Face={Face}
      over={t('over')}
      buttons={!event && !deputised && decision && <Answers decision={decision} />}
    >
      {line && <LineText line={line} plain />}
    </PromptLine>
  );
}
