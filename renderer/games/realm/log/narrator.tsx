import { RichText } from '#renderer/hud/RichText.tsx';
import { i18next } from '#renderer/i18n.ts';
import type { Narrator } from '#renderer/play/log/narrator.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { lookAt, pointAt } from '../panels/pointing.ts';
import { LineText } from './LineText.tsx';
import styles from './Log.module.css';
import { lineOf, SUSPENSEFUL } from './lines.ts';
import { type NewsPart, newsOf, PURSES } from './news.ts';
import { hexesOf, mainEvent, rowsOf } from './rows.ts';

/** What a rival has gained and lost in all. */
function netChanges({ seat, rows, changes }: NewsPart) {
  if (seat === null || !changes) return null;
  return (
    <div className={styles.changes}>
      {rows.length === 0 && <LineText line={{ key: 'realm:news.name', names: { name: { seat } } }} />}
      {PURSES.filter((purse) => changes[purse]).map((purse) => (
        <span key={purse}>
          <RichText
            text={i18next.t(changes[purse] > 0 ? 'realm:news.up' : 'realm:news.down', {
              count: Math.abs(changes[purse]),
              symbol: `[${purse}]`,
            })}
          />
        </span>
      ))}
    </div>
  );
}

export const narrator: Narrator<Realm> = {
  roundTitle: (round) => i18next.t(round ? 'realm:time.round' : 'realm:time.setup', { round }),
  isSuspenseful: ({ type }) => SUSPENSEFUL.includes(type),
  group: ({ seat, events }) => [{ seat, rows: rowsOf(events) }],
  words: (row, place) => <LineText line={lineOf(mainEvent(row), row.events.length)} plain={place === 'fold'} />,

  subject(row) {
    const hexes = hexesOf(row);
    return hexes.length > 0 ? { highlight: () => pointAt(hexes), lookAt: () => lookAt(hexes) } : undefined;
  },

  news({ viewer, view, log, from, prompt }) {
    // Someone who only looks on never chooses, so the recap would grow for ever.
    if (view.heroes[viewer]?.out !== false || view.fight?.sides.some(({ seat }) => seat === viewer)) return null;
    const parts = newsOf(log.slice(from), viewer).filter(({ changes }) => prompt || !changes);
    return {
      title: i18next.t(parts.some(({ changes }) => changes) ? 'realm:news.meanwhile' : 'realm:news.now'),
      passages: parts.map((part) => ({ ...part, footer: netChanges(part) })),
    };
  },
  recapReturns: 'nextEvent',
};
