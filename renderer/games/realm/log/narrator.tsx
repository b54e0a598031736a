import { LogEntry } from '#renderer/hud/Log.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { i18next } from '#renderer/i18n.ts';
import type { Narrator } from '#renderer/play/log/narrator.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { lookAt, pointAt } from '../panels/pointing.ts';
import { realmNow, scenarioOf, useRealm } from '../state.ts';
import { cardName } from '../text/names.ts';
import { LineText } from './LineText.tsx';
import styles from './Log.module.css';
import { endingLines, lineOf, SUSPENSEFUL } from './lines.ts';
import { changesOf, newsOf } from './news.ts';
import { hexesOf, mainEvent, type RealmRow, rowsOf } from './rows.ts';

/** What a rival gained and lost by it. */
const changes = (row: RealmRow) =>
  changesOf(row).map(([purse, change]) => (
    <span key={purse} className={styles.change}>
      <RichText
        text={i18next.t(change > 0 ? 'realm:news.up' : 'realm:news.down', { count: Math.abs(change), symbol: `[${purse}]` })}
      />
    </span>
  ));

/** The log's last line, since no event tells how the game ended. */
function Ending() {
  const outcome = useRealm((shown) => shown.outcome);
  return (
    outcome && (
      <LogEntry>
        <strong>
          <LineText line={endingLines(outcome)} />
        </strong>
      </LogEntry>
    )
  );
}

function prologue() {
  const { id } = scenarioOf(realmNow());
  return { title: cardName(id), text: <p className={styles.prologue}>{i18next.t(`realm-cards:${id}.opening`)}</p> };
}

export const narrator: Narrator<Realm> = {
  roundTitle: (round) => i18next.t(round ? 'realm:time.round' : 'realm:time.setup', { round }),
  isSuspenseful: ({ type }) => SUSPENSEFUL.includes(type),
  group: ({ seat, events }) => [{ seat, rows: rowsOf(events), footer: events.at(-1) === realmNow().log.at(-1) && <Ending /> }],
  words: (row, place) => (
    <>
      <LineText line={lineOf(mainEvent(row), row.events.length)} plain={place === 'fold'} />
      {place === 'recap' && changes(row)}
    </>
  ),

  subject(row) {
    const event = mainEvent(row);
    // A card's own doing has no hex, and points at its hero.
    const hex = event.type === 'cardActed' ? realmNow().view.heroes[event.seat]?.hex : undefined;
    const hexes = typeof hex === 'number' ? [hex] : hexesOf(row);
    return hexes.length > 0 ? { highlight: () => pointAt(hexes), lookAt: () => lookAt(hexes) } : undefined;
  },

  news({ viewer, view, log, from, prompt, hasChosen }) {
    // Someone who only looks on never chooses, so the recap would grow for ever.
    if (view.heroes[viewer]?.out !== false || view.fight?.sides.some(({ seat }) => seat === viewer)) return null;
    if (view.round === 0 && !hasChosen) return prologue();
    const passages = newsOf(log.slice(from), viewer).filter(({ isRival }) => prompt || !isRival);
    return { title: i18next.t(passages.some(({ isRival }) => isRival) ? 'realm:news.meanwhile' : 'realm:news.now'), passages };
  },
  recapReturns: 'nextEvent',
};
