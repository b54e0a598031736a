import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import type { Decision, Seat } from '../../../../shared/game';
import { PASS } from '../../../../shared/games/arena/actions';
import type { ArenaEvent } from '../../../../shared/games/arena/events';
import type { Arena } from '../../../../shared/games/arena/terms';
import { Button } from '../../../hud/Button';
import { PromptLine } from '../../../hud/PromptLine';
import { useTelling } from '../../../hud/telling';
import { Portrait } from '../../../table/figures/Portrait';
import { seatColour } from '../../../table/seats';
import { selectedIn } from '../board/choices';
import { cardName } from '../cards/text';
import { libraryOf } from '../library';
import { lineOf } from '../log/lines';
import type { ArenaLine, Name } from '../log/names';
import { Words } from '../log/Words';
import { act, type Draft, useArena, useDecision, useDraft } from '../state';
import styles from './Stage.module.css';

export function SeatPicture({ seat }: { seat: Seat }) {
  return <Portrait figure={useArena(({ content, view }) => libraryOf(content).leader(view.players[seat]?.warband ?? ''))} />;
}

export function askLine(decision: Decision<Arena>, draft: Draft): ArenaLine {
  const { ask, card, board, count, foe, trigger } = decision.prompt;
  if (decision.actions.length === 0) return { key: `arena:waits.${ask}`, names: { name: { seat: decision.seat } } };
  const fighter = selectedIn(decision, draft);
  const target = draft.target ?? foe;
  const names: Record<string, Name> = {};
  if (fighter !== null) names.fighter = { fighter };
  if (target !== undefined) names.target = { fighter: target };
  if (card) names.card = { cards: [card] };
  const values = { count, board: board && cardName(board) };
  const line = (key: string) => ({ key: `arena:asks.${key}`, values, names });
  if (draft.target !== null) return line('chargeFrom');
  if (trigger) return line(`react.${trigger}`);
  if (ask === 'activate' && fighter !== null) return line(`activated.${draft.mode ?? 'any'}`);
  const idle = decision.window && decision.actions.length === 1;
  return line(idle ? 'idle' : ask);
}

export function Prompt() {
  const { t } = useTranslation('arena');
  const decision = useDecision();
  const draft = useDraft();
  const event = useTelling<ArenaEvent>();
  const view = useArena((shown) => shown.view);
  const viewer = useArena((shown) => shown.viewer);
  const rolling = useArena(({ playing }) => playing !== null);
  const over = useArena(({ outcome }) => outcome !== null);

  const doer = event && ('seat' in event ? event.seat : 'fighter' in event ? view.fighters[event.fighter]?.seat : undefined);
  const seat = event ? doer : decision?.seat;
  const told = event && lineOf(event);
  // While dice tumble, the line does not give away how they fall.
  const thrown = rolling && (event?.type === 'attacked' || event?.type === 'cast' || event?.type === 'rollOff');
  const line = told ? (thrown ? { ...told, key: `arena:rolling.${event.type}` } : told) : decision && askLine(decision, draft);
  const ask = decision?.prompt.ask;
  const passable = !event && ask !== 'activate' && decision?.actions.some(({ type }) => type === 'pass');
  return (
    <PromptLine
      own={!event && seat === viewer}
      portrait={
        seat !== undefined && (
          <span className={styles.face} style={{ '--seat': seatColour(seat) } as CSSProperties}>
            <SeatPicture seat={seat} />
          </span>
        )
      }
      rule={decision?.prompt.rule}
      buttons={
        passable && (
          <Button shortcut="N" data-choice="pass" onPress={() => act(PASS)}>
            {t(`pass.${ask}`)}
          </Button>
        )
      }
    >
      {line ? <Words line={line} plain={Boolean(event)} /> : over && t('over')}
    </PromptLine>
  );
}
