import { type Narrator, rowOf } from '#renderer/play/log/narrator.ts';
import { reveal } from '#renderer/table/camera.ts';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { squarePoint } from '../board/places.ts';
import { CardChip } from '../cards/DungeonCard.tsx';
import { dungeonNow, libraryOf, pointAt } from '../state.ts';
import { goalText } from '../text/adventures.ts';
import { say, tale } from '../text/names.ts';
import { isAnnounced } from './announce.tsx';
import styles from './Log.module.css';
import { type LineContext, lineOf } from './lines.ts';
import { newsOf } from './news.ts';
import { hasFigure, squaresOf } from './subject.ts';

/** These show their card. */
const PICTURED: DungeonEvent['type'][] = ['encounter', 'treasure', 'spawned', 'used', 'tactic', 'bought', 'trapActs'];

/** With the view after the event that is playing, which holds every tile that the log names. */
function latest(): LineContext {
  const shown = dungeonNow();
  return { ...shown, view: shown.playing?.view ?? shown.view };
}

/** A monster's tactic has told of its move already, and a chamber's name tells of its wings. */
function isImplied(event: DungeonEvent, before: DungeonEvent | undefined): boolean {
  if (event.type !== 'tile') return event.type === 'foeMoved' && before?.type === 'tactic';
  const { content, view } = latest();
  return libraryOf(content).tile(view.tiles[event.tile]?.id ?? '').role === 'wing';
}

export const narrator: Narrator<Dungeon> = {
  roundTitle: (round) => say('round', { round }),
  firstRound: 1,
  isSuspenseful: ({ type }) => type === 'roll',
  group: ({ seat, events }) => [{ seat, rows: events.filter((event, index) => !isImplied(event, events[index - 1])).map(rowOf) }],

  words: ({ events: [event] }, place) => (
    <span className={styles.line} data-type={place === 'recap' ? undefined : event.type}>
      {'card' in event && event.card && PICTURED.includes(event.type) && <CardChip id={event.card} placement="left" />}
      <span>{lineOf(latest(), event)}</span>
    </span>
  ),

  subject({ events: [event] }) {
    if (!hasFigure(event)) return undefined;
    return {
      highlight: () => pointAt(squaresOf(dungeonNow().view, event)),
      lookAt() {
        const { view } = dungeonNow();
        const [square] = squaresOf(view, event);
        if (square !== undefined) reveal(squarePoint(view.tiles, square));
      },
    };
  },

  /** It is shown as a person's turn begins. In the first round it tells the adventure's opening. */
  news({ viewer, view: { adventure }, log, turns, from, hasChosen, prompt, playing, unseen }) {
    const turn = turns.at(-1);
    if (!turn || playing || prompt?.ask !== 'hero' || (hasChosen && turn.from < from)) return null;
    if (turn.round > 1) {
      const announced = unseen.map((entry) => log[entry]);
      const rows = newsOf(log, turns, from, viewer).filter((event) => !(announced.includes(event) && isAnnounced(event)));
      return hasChosen ? { title: say('recap'), rows: rows.map(rowOf) } : null;
    }
    const text = (
      <>
        <p>{tale(adventure.id, 'opening')}</p>
        <b>{goalText(adventure, dungeonNow().content)}</b>
      </>
    );
    return { title: tale(adventure.id, 'name'), text };
  },
  recapReturns: 'nextTurn',
};
