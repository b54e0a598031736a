import { useTranslation } from 'react-i18next';
import type { Board } from '../../../../shared/games/arena/field';
import { centre } from '../../../../shared/hex';
import { Button } from '../../../hud/Button';
import { iconPath } from '../../../hud/icons';
import { Panel } from '../../../hud/Panel';
import { cornersOf } from '../../../table/terrain/field';
import { ArenaCard } from '../cards/ArenaCard';
import { cardName, flavour } from '../cards/text';
import { answerId } from '../hint/telling';
import { Prizes } from '../ladder/Prizes';
import { act, useArena } from '../state';
import { SYMBOL_LOOKS } from '../symbols';
import styles from './Stage.module.css';

const PLAN: Record<string, [fill: string, icon?: string, ink?: string]> = {
  '.': ['#56658a'],
  S: ['#56658a', 'gi:polar-star', '#fff2b0'],
  '#': ['#232a40', 'gi:ionic-column', '#c5cde6'],
  '!': ['#7a2a18', SYMBOL_LOOKS.lethal.icon, '#ffc04a'],
};

function BoardPlan({ rows }: Board) {
  const hexes = rows.flatMap((line, row) => [...line].map((mark, column) => ({ mark, at: centre([column, row]) })));
  return (
    <svg viewBox="-1 -1.1 14.2 8.2" aria-hidden>
      {hexes.map(({ mark, at }) => {
        const [fill, icon, ink] = PLAN[mark] ?? [];
        return (
          <g key={at.join()}>
            <polygon points={cornersOf(at, 0.93).join(' ')} fill={fill} />
            {icon && (
              <path d={iconPath(icon)} fill={ink} transform={`translate(${at[0] - 0.6} ${at[1] - 0.6}) scale(${1.2 / 512})`} />
            )}
          </g>
        );
      })}
    </svg>
  );
}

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
            const count = (mark: string) => board.rows.join('').split(mark).length - 1;
            const tip = (
              <>
                <i>{flavour(board.id)}</i>
                <div>{t('boards.counts', { blocked: count('#'), lethal: count('!') })}</div>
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

export function Stage() {
  return (
    <>
      <Prizes />
      <Boards />
      <Spotlight />
    </>
  );
}
