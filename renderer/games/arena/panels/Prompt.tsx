import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { PromptLine } from '#renderer/play/PromptLine.tsx';
import { useShownEvent } from '#renderer/play/shownEvent.ts';
import { PASS } from '#shared/games/arena/actions.ts';
import type { ArenaEvent } from '#shared/games/arena/events.ts';
import { isThrown } from '../dice/Throws.tsx';
import { LineText } from '../log/LineText.tsx';
import { lineOf } from '../log/lines.ts';
import { seatOf } from '../log/passages.ts';
import { act, arenaNow, useArena, useDecision, useDraft } from '../state.ts';
import { askLine } from './askLine.ts';

export function Prompt() {
  const { t } = useTranslation('arena');
  const decision = useDecision();
  const draft = useDraft();
  const event = useShownEvent<ArenaEvent>();
  const viewer = useArena((shown) => shown.viewer);
  const rolling = useArena(({ playing }) => playing !== null);
  const shared = useArena(({ players }) => players.filter(({ control }) => control === 'person').length > 1);

  const seat = event ? seatOf(event, arenaNow().view) : decision?.seat;
  const told = event && lineOf(event, arenaNow().view);
  // While dice tumble, the line does not give away how they fall.
  const thrown = rolling && event && isThrown(event);
  const active = useArena(({ view }) => view.active);
  const news = told && thrown ? { ...told, key: `arena:rolling.${event.type}` } : told;
  const line = news || (decision && askLine(decision, draft, active));
  const ask = decision?.prompt.ask;
  const passable = !event && ask !== 'activate' && decision?.actions.some(({ type }) => type === 'pass');
  return (
    <PromptLine
      own={!event && seat === viewer}
      named={!event && seat === viewer && shared}
      seat={seat}
      over={t('over')}
      buttons={
        passable && (
          <Button shortcut="N" data-choice="pass" onPress={() => act(PASS)}>
            {t(`pass.${ask}`)}
          </Button>
        )
      }
    >
      {line && <LineText line={line} plain={Boolean(event)} />}
    </PromptLine>
  );
}
