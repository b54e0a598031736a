import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Panel } from '#renderer/hud/Panel.tsx';
import { ArenaCard } from '../cards/ArenaCard.tsx';
import { BoardPlan, countsText } from '../cards/BoardPlan.tsx';
import { cardName, flavour } from '../cards/text.ts';
import { answerId } from '../hint/describe.ts';
import { Prizes } from '../ladder/Prizes.tsx';
import { act, useArena } from '../state.ts';
import styles from './Centre.module.css';

/** A6 */
function Boards() {
  const { t } = useTranslation('arena');
  const boards = useArena(({ content }) => content.boards);
  const actions = useArena(({ decision }) => decision?.actions);
  const offered = boards.filter(({ id }) => actions?.some((action) => action.type === 'board' && action.board === id));
  if (offered.length === 0) return null;
  return (
    <div className={styles.middle}>
      <Panel title={t('boards.title')}>
        <div className={styles.boards}>
          {offered.map((board) => {
            const tip = (
              <>
                <i>{flavour(board.id)}</i>
                <div>{countsText(board)}</div>
              </>
            );
            return (
              <Button
                key={board.id}
                variant="bare"
                className={styles.board}
                tip={tip}
                data-choice="board"
                data-answer={answerId({ type: 'board', board: board.id })}
                onPress={() => act({ type: 'board', board: board.id })}
              >
                <BoardPlan {...board} />
                {cardName(board.id)}
              </Button>
            );
          })}
        </div>
      </Panel>
    </div>
  );
}

/** A card is held up as it is played or scored. */
function Spotlight() {
  const playing = useArena((shown) => shown.playing);
  if (!playing || !('card' in playing.event) || playing.event.type === 'boosted' || playing.duration < 1000) return null;
  return (
    <div key={playing.event.card} className={styles.spotlight} aria-hidden>
      <ArenaCard id={playing.event.card} />
    </div>
  );
}

export function Centre() {
  return (
    <>
      <Prizes />
      <Boards />
      <Spotlight />
    </>
  );
}
