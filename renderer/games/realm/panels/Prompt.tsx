import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Options } from '#renderer/play/cards/Options.tsx';
import { sentences } from '#renderer/play/cards/prose.ts';
import { PromptLine } from '#renderer/play/PromptLine.tsx';
import { useShownEvent } from '#renderer/play/shownEvent.ts';
import type { Ask } from '#shared/games/realm/actions.ts';
import { isStand } from '#shared/games/realm/advice.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import { useWinChance } from '../fight/Chance.tsx';
import { HeadFor } from '../goal/Journey.tsx';
import { LineText } from '../log/LineText.tsx';
import { lineInPlay } from '../log/lines.ts';
import { seatName } from '../log/names.ts';
import { useDecision, useLibrary, useRealm } from '../state.ts';
import { namedOptionText } from '../text/spoils.ts';
import { stakeText } from '../text/stakes.ts';
import { askLine } from './askLine.ts';
import { choose, useChoices } from './choices.ts';
import { useExertedNote } from './exerted.ts';
import { Face } from './Face.tsx';

/** Prompts at which being done is the way forward, and no refusal. */
const GOING_ON: Ask[] = ['rest', 'strike'];

/** What a card lets the player choose among: its options, or heroes. */
function CardChoices() {
  const { prompt, actions } = useChoices();
  const library = useLibrary();
  const card = prompt?.card && library.isCard(prompt.card) ? library.card(prompt.card) : undefined;
  const winChance = useWinChance(prompt?.options?.some(isStand) === true);
  return (
    <>
      <Options
        options={prompt?.options}
        actions={actions}
        textOf={(option) => stakeText(option) ?? namedOptionText(card, option)}
        estimateOf={(each, option) => (isStand(each) ? winChance({ type: 'option', option }) : undefined)}
      />
      {actions.map(
        (action) =>
          action.type === 'hero' &&
          prompt?.side === undefined && (
            <Button key={action.hero} data-choice="hero" data-of={action.hero} data-first onPress={() => choose(action)}>
              {seatName(action.hero)}
            </Button>
          ),
      )}
    </>
  );
}

function Answers() {
  const { t } = useTranslation('realm');
  const { prompt, actions, odds } = useChoices();
  const cost = useExertedNote();
  // The market has its own button.
  if (prompt?.ask === 'sell') return null;
  const answers = (['exert', 'accept', 'done'] as const).filter((type) => actions.some((action) => action.type === type));
  return answers.map((type) => (
    <Button
      key={type}
      variant={type !== 'done' || (prompt && GOING_ON.includes(prompt.ask)) ? 'primary' : 'normal'}
      icon={type === 'exert' ? 'gi:card-burn' : undefined}
      tip={type === 'exert' && sentences(t('exertTip'), cost)}
      placement="bottom"
      shortcut={type === 'done' ? 'N' : 'Y'}
      odds={odds({ type })}
      data-choice={type}
      onPress={() => choose({ type })}
    >
      {t(type === 'exert' ? 'exert' : `${type}.${prompt?.ask}`, { count: prompt?.count ?? 0, context: prompt?.tamed && 'tame' })}
    </Button>
  ));
}

export function Prompt() {
  const { t } = useTranslation('realm');
  const decision = useDecision();
  const event = useShownEvent<RealmEvent>();
  const view = useRealm((shown) => shown.view);
  const viewer = useRealm((shown) => shown.viewer);
  // A replay asks nothing of anyone.
  const asked = useRealm((shown) => (shown.replay ? null : shown.viewer));
  const log = useRealm((shown) => shown.log);

  const seat = event ? ('seat' in event ? event.seat : undefined) : decision?.seat;
  const steps = log.length - 1 - log.findLastIndex(({ type }) => type !== 'moved');
  const line = event ? lineInPlay(event, Math.max(1, steps)) : decision && askLine(decision, view, asked);
  return (
    <PromptLine
      own={seat === viewer}
      named={!event && seat === asked}
      seat={seat}
      Face={Face}
      over={t('over')}
      buttons={
        !event && (
          <>
            {decision?.prompt.ask === 'move' && <HeadFor placement="bottom" />}
            <CardChoices />
            <Answers />
          </>
        )
      }
    >
      {line && <LineText line={line} plain={Boolean(event)} />}
    </PromptLine>
  );
}
