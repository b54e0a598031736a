import { i18next } from '#renderer/i18n.ts';
import type { Narrator } from '#renderer/play/log/narrator.ts';
import { reveal } from '#renderer/table/camera.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { groundShown } from '../board/ground.ts';
import { battleNow, point } from '../state.ts';
import { LineText } from './LineText.tsx';
import styles from './Log.module.css';
import { lastTurn, newsOf } from './news.ts';
import { headline, rowsOf, unitsOf } from './rows.ts';

export const narrator: Narrator<Battle> = {
  roundTitle: (round) => i18next.t(round ? 'battle:round' : 'battle:setup', { round }),
  group: (turn) => [{ seat: turn.seat, rows: rowsOf(turn) }],
  words: (row, place) => <LineText line={headline(row)} plain={place === 'fold'} />,

  subject(row) {
    const units = unitsOf(row);
    const highlight = () => {
      point(units);
      return () => point();
    };
    const lookAt = () => {
      const [{ view }, ground] = [battleNow(), groundShown(battleNow())];
      reveal(...units.flatMap((id) => view.units[id]?.hex ?? []).map((hex) => ground.point(hex)));
    };
    return units.length > 0 ? { highlight, lookAt } : undefined;
  },

  news({ view, turns }) {
    const lines = newsOf(lastTurn(turns), view.units);
    const text = lines.length > 0 && (
      <p className={styles.news}>
        <LineText line={lines} />
      </p>
    );
    return { title: i18next.t('battle:meanwhile'), text };
  },
  recapReturns: 'nextTurn',
};
