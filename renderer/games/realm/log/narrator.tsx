import { LogEntry } from '#renderer/hud/Log.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { i18next } from '#renderer/i18n.ts';
import { sentences } from '#renderer/play/cards/prose.ts';
import type { Absence, Narrator, RowPlace } from '#renderer/play/log/narrator.ts';
import { twistCardId } from '#shared/games/realm/twists.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { lookAt, pointAt } from '../panels/pointing.ts';
import { libraryOf, realmNow, scenarioOf, taleOf, useRealm } from '../state.ts';
import { landText } from '../text/land.ts';
import { abroad, cardName, flavour, landName } from '../text/names.ts';
import { outcomeOf } from '../text/tales.ts';
import { announcedCard } from './announce.tsx';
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

const rowWords = (row: RealmRow, place: RowPlace) => (
  <>
    <LineText line={lineOf(mainEvent(row), row.events.length)} plain={place === 'fold'} />
    {place === 'recap' && changes(row)}
  </>
);

/** An outcome speaks to the hero who met the card, so only that seat reads it. */
function outcome(row: RealmRow) {
  const event = mainEvent(row);
  const text = 'seat' in event && event.seat === realmNow().viewer && outcomeOf(event);
  return text && <span className={styles.outcome}>{text}</span>;
}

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
  const tale = taleOf(realmNow());
  const id = tale ? twistCardId(tale.id) : scenarioOf(realmNow()).id;
  const text = tale ? flavour(id) : i18next.t(`realm-cards:${id}.opening`, abroad());
  const { map } = libraryOf(realmNow());
  const rules = sentences(...landText(map));
  return {
    title: cardName(id),
    text: (
      <>
        <p className={styles.prologue}>{text}</p>
        {rules && (
          <p className={styles.land}>
            <RichText text={i18next.t('realm-board:land.rules.of', { land: landName(map), rules })} />
          </p>
        )}
      </>
    ),
  };
}

/** Someone who only looks on never chooses, so the news would grow for ever. A fight tells its own. */
const wantsNews = ({ view, viewer }: Absence<Realm>) =>
  view.heroes[viewer]?.out === false && !view.fight?.sides.some(({ seat }) => seat === viewer);

/** What came of the viewer's choice, and what has happened since. Where no rival has acted, all of it is the result. */
function partsOf({ log, from, viewer, prompt, unseen }: Absence<Realm>) {
  // The note of announcements tells these, with their cards.
  const announced = new Set(unseen.flatMap((entry) => log[entry] ?? []).filter((event) => announcedCard(event, viewer)));
  const untold = log.slice(from).filter((event) => !announced.has(event));
  const parts = newsOf(untold, viewer).filter(({ isRival }) => prompt || !isRival);
  const rival = parts.findIndex(({ isRival }) => isRival);
  const end = rival < 0 ? parts.length : parts.slice(0, rival).findLastIndex(({ seat }) => seat === viewer) + 1;
  return { result: parts.slice(0, end), meanwhile: parts.slice(end) };
}

export const narrator: Narrator<Realm> = {
  roundTitle: (round) => i18next.t(round ? 'realm:time.round' : 'realm:time.setup', { round }),
  isSuspenseful: ({ type }) => SUSPENSEFUL.includes(type),
  group: ({ seat, events }) => [{ seat, rows: rowsOf(events), footer: events.at(-1) === realmNow().log.at(-1) && <Ending /> }],
  words: (row, place) => (
    <>
      {rowWords(row, place)}
      {place !== 'fold' && outcome(row)}
    </>
  ),

  subject(row) {
    const event = mainEvent(row);
    // A card's own doing has no hex, and points at its hero.
    const hex = event.type === 'cardActed' ? realmNow().view.heroes[event.seat]?.hex : undefined;
    const hexes = typeof hex === 'number' ? [hex] : hexesOf(row);
    return hexes.length > 0 ? { highlight: () => pointAt(hexes), lookAt: () => lookAt(hexes) } : undefined;
  },

  news(absence) {
    if (!wantsNews(absence)) return null;
    if (absence.view.round === 0 && !absence.hasChosen) return prologue();
    return { title: i18next.t('realm:news.meanwhile'), passages: partsOf(absence).meanwhile };
  },
  recapReturns: 'nextEvent',
};

/** Tells what came of the viewer's own choice, in a note of its own. An outcome comes first, so that it is never out of sight. */
export const resultNarrator: Narrator<Realm> = {
  ...narrator,
  words: rowWords,
  news(absence) {
    if (!wantsNews(absence) || (absence.view.round === 0 && !absence.hasChosen)) return null;
    const passages = partsOf(absence).result;
    const own = passages.flatMap(({ seat, rows }) => (seat === absence.viewer ? rows.map(mainEvent) : []));
    const fight = own.findLast((event) => event.type === 'fightEnded');
    const outcomes = sentences(...own.map(outcomeOf));
    return {
      title: i18next.t(fight ? `realm:news.fight.${fight.result}` : 'realm:news.now'),
      lead: outcomes && <p className={styles.lead}>{outcomes}</p>,
      passages,
    };
  },
};
