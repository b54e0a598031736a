import { RichText } from '#renderer/hud/RichText.tsx';
import type { IconName } from '#renderer/icons.ts';
import { PromptLine } from '#renderer/play/PromptLine.tsx';
import { useShownEvent } from '#renderer/play/shownEvent.ts';
import type { DungeonAction, DungeonPrompt } from '#shared/games/dungeon/actions.ts';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';
import { useChoices } from '../board/choices.ts';
import { ThreatList } from '../board/ThreatList.tsx';
import { useThreats } from '../board/threats.ts';
import { lineOf, seatName } from '../log/lines.ts';
import { useDungeon, useLibrary, usePrompt, useSelection, useView } from '../state.ts';
import { endingText } from '../text/adventures.ts';
import { cardName, say } from '../text/names.ts';
import { rulesText } from '../text/rules.ts';
import { Answer, Payments, useChoosesPayment } from './Answer.tsx';
import { Face } from './Face.tsx';
import { Proposal } from './Proposal.tsx';

/** The actions that are buttons on the prompt line, with their keys. */
const DEEDS: Partial<Record<DungeonAction['type'], { icon?: IconName; shortcut?: string }>> = {
  open: { icon: 'gi:wooden-door', shortcut: 'O' },
  unlock: { icon: 'gi:lockpicks', shortcut: 'U' },
  disable: { icon: 'gi:wolf-trap', shortcut: 'D' },
  operate: { icon: 'gi:lever', shortcut: 'E' },
  pickUp: { icon: 'gi:grab', shortcut: 'P' },
  drop: { icon: 'gi:drop-weapon' },
  escape: { icon: 'gi:exit-door', shortcut: 'X' },
  side: {},
};

/** The goal calls for these, so they stand out. */
const isUrgent = ({ type }: DungeonAction) => type === 'escape' || type === 'pickUp';

function ThreatsHere() {
  const square = useView(({ heroes, active }) => heroes[active]?.square ?? null);
  return <ThreatList threats={useThreats(square)} />;
}

function Answers({ prompt: { ask, card }, actions }: { prompt: DungeonPrompt; actions: DungeonAction[] }) {
  const explores = usePrompt(({ advice }) => advice?.explores);
  const library = useLibrary();
  return actions
    .toSorted((a, b) => Number(a.type === 'done') - Number(b.type === 'done'))
    .map((action, index, all) => {
      const { type } = action;
      const key = JSON.stringify(action);
      if (type === 'done') {
        const name = ask === 'hero' && explores ? 'explore' : ask;
        return (
          <Answer
            key={key}
            action={action}
            variant={name === 'explore' && !actions.some(isUrgent) ? 'primary' : 'normal'}
            shortcut="N"
            tip={
              ask === 'hero' && (
                <>
                  {say(`doneTip.${name}`)}
                  <ThreatsHere />
                </>
              )
            }
          >
            {say(`done.${name}`)}
          </Answer>
        );
      }
      if (type === 'use' && ask !== 'hero') {
        return (
          <Answer
            key={key}
            action={action}
            variant="primary"
            shortcut="Y"
            tip={<RichText text={rulesText(library.card(action.card)).join(' ')} />}
          >
            {say('deeds.use', { card: cardName(card ?? '') })}
          </Answer>
        );
      }
      const deed = DEEDS[type];
      const words =
        deed &&
        say(type === 'side' ? `sides.${action.side}` : `deeds.${type}`, { card: 'card' in action && cardName(action.card) });
      const tip = type === 'operate' && <RichText text={rulesText(library.card(action.card)).join(' ')} />;
      const first = all.findIndex((other) => other.type === type) === index;
      return (
        deed && (
          <Answer
            key={key}
            action={action}
            icon={deed.icon}
            tip={tip}
            variant={isUrgent(action) ? 'primary' : 'normal'}
            shortcut={first ? deed.shortcut : undefined}
            label={type === 'drop' ? words : undefined}
          >
            {type !== 'drop' && words}
          </Answer>
        )
      );
    });
}

export function Prompt() {
  const { content, players, decision, advice, proposal, outcome } = useDungeon((shown) => shown);
  const view = useView();
  const library = useLibrary();
  const event = useShownEvent<DungeonEvent>();
  const armed = useSelection((selection) => selection.armed);
  const choices = useChoices();
  const choosesPayment = useChoosesPayment();
  const own = !event && Boolean(decision?.actions.length);
  const seat = event ? ('seat' in event ? event.seat : undefined) : decision?.seat;

  function words(): string | undefined {
    // The result is kept back while the die is in the air.
    if (event?.type === 'roll')
      return say(`rolling.${event.purpose}`, { hero: seatName(event.seat), card: event.card && cardName(event.card) });
    if (event) return lineOf({ content, players, view }, event);
    if (!decision) return outcome ? endingText(outcome.ending) : undefined;
    if (!own) return say('waiting', { name: seatName(decision.seat) });
    const { ask, card, hero } = decision.prompt;
    const about = { card: card && cardName(card), hero: hero !== undefined && seatName(hero) };
    if (advice?.blow) return say(`asks.blow.${advice.blow.condition ?? 'plain'}`, { ...about, count: advice.blow.damage });
    if (ask === 'owner' && card && library.card(card).type === 'fortune') return say('asks.fortune', about);
    if (ask !== 'hero') return say(`asks.${ask}`, about);
    if (armed) return say('asks.armed', { card: cardName(armed) });
    const can = (type: DungeonAction['type']) => decision.actions.some((action) => action.type === type);
    const attacks = Boolean(advice?.attacks.length);
    // No foe can be clicked until a card is ready, where only a daily power or an item reaches one.
    if (attacks && !choices.some(({ offer }) => offer)) return say(can('square') ? 'asks.moveOrReady' : 'asks.ready');
    if (!attacks && advice?.explores) return say(can('square') ? 'asks.exploreOrMove' : 'asks.exploreOrUse');
    if (!attacks && advice?.explorations.length) return say('asks.moveOrExplore');
    return say(`asks.${attacks ? (can('square') ? 'moveOrAttack' : 'attack') : can('square') ? 'move' : 'finish'}`, {
      count: Math.max(1, view.left.moves),
    });
  }

  if (decision && proposal) return <Proposal decision={decision} action={proposal} />;
  const buttons = own && decision && (
    <>
      {decision.prompt.ask === 'payCancel' && !choosesPayment && <Payments actions={decision.actions} />}
      <Answers {...decision} />
    </>
  );
  return (
    <PromptLine own={own} named={own} seat={seat} Face={Face} buttons={buttons}>
      {words()}
    </PromptLine>
  );
}
