import { useTranslation } from 'react-i18next';
import { PASS } from '../../../../shared/games/arena/actions';
import type { ArenaEvent } from '../../../../shared/games/arena/events';
import { Button } from '../../../hud/Button';
import { PromptLine } from '../../../hud/PromptLine';
import { Ring } from '../../../hud/Ring';
import { useTelling } from '../../../hud/telling';
import { stepBack } from '../board/choices';
import { isThrown } from '../dice/Throws';
import { lineOf } from '../log/lines';
import { seatName } from '../log/names';
import { seatOf } from '../log/passages';
import { Words } from '../log/Words';
import { act, arenaNow, useArena, useDecision, useDraft } from '../state';
import { askLine } from './askLine';
import { SeatPicture } from './SeatPicture';

export function Prompt() {
  const { t } = useTranslation('arena');
  const decision = useDecision();
  const draft = useDraft();
  const event = useTelling<ArenaEvent>();
  const viewer = useArena((shown) => shown.viewer);
  const rolling = useArena(({ playing }) => playing !== null);
  const shared = useArena(({ players }) => players.filter(({ control }) => control === 'person').length > 1);
  const over = useArena(({ outcome }) => outcome !== null);

  const seat = event ? seatOf(event, arenaNow().view) : decision?.seat;
  const told = event && lineOf(event);
  // While dice tumble, the line does not give away how they fall.
  const thrown = rolling && event && isThrown(event);
  const active = useArena(({ view }) => view.active);
  const news = told && thrown ? { ...told, key: `arena:rolling.${event.type}` } : told;
  const line = news || (decision && askLine(decision, draft, active));
  const ask = decision?.prompt.ask;
  const exchange = !event && draft.exchange;
  const passable = !event && ask !== 'activate' && decision?.actions.some(({ type }) => type === 'pass');
  return (
    <PromptLine
      own={!event && seat === viewer}
      name={!event && seat === viewer && shared ? seatName(viewer) : undefined}
      portrait={
        seat !== undefined && (
          <Ring seat={seat}>
            <SeatPicture seat={seat} />
          </Ring>
        )
      }
      rule={decision?.prompt.rule}
      buttons={
        exchange ? (
          <>
            <Button autoFocus data-choice="discard" onPress={() => act({ type: 'discard', card: exchange })}>
              {t('actions.exchange')}
            </Button>
            <Button shortcut="N" data-choice="keep" onPress={stepBack}>
              {t('actions.keep')}
            </Button>
          </>
        ) : (
          passable && (
            <Button shortcut="N" data-choice="pass" onPress={() => act(PASS)}>
              {t(`pass.${ask}`)}
            </Button>
          )
        )
      }
    >
      {line ? <Words line={line} plain={Boolean(event)} /> : over && t('over')}
    </PromptLine>
  );
}
