import type { ReactNode } from 'react';
import { i18next } from '#renderer/i18n.ts';
import { useHeld } from '#renderer/play/held.ts';
import type { Seat } from '#shared/game.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import type { ArenaEvent } from '#shared/games/arena/events.ts';
import { Paragraphs } from '../cards/ArenaCard.tsx';
import { cardName, rulesText } from '../cards/text.ts';
import { useLibrary } from '../library.ts';
import { arenaNow } from '../state.ts';
import { LineText } from './LineText.tsx';
import { lineOf } from './lines.ts';
import { seatOf } from './passages.ts';

function Rules({ id }: { id: CardId }) {
  const card = useLibrary().card(id);
  return (
    card.type !== 'fighter' && (
      <small>
        <Paragraphs paragraphs={rulesText(card)} />
      </small>
    )
  );
}

const told = (event: ArenaEvent) => (
  <p>
    <LineText line={lineOf(event, arenaNow().view)} />
  </p>
);

/** The recap tells of scores and of rivals' cards, but not of those from before the game was opened. */
function isRecapped(event: ArenaEvent, viewer: Seat): boolean {
  const { seen, opened } = useHeld.getState();
  return opened !== null && arenaNow().log.includes(event, seen[viewer] ?? opened);
}

/** The opening, new rounds, the viewer's draws, the rules of the rivals' cards, and the scores that the recap leaves out. */
export function announce(event: ArenaEvent, viewer: Seat): ReactNode {
  switch (event.type) {
    case 'tokensRevealed':
      return <p>{i18next.t('arena:opening')}</p>;
    case 'round':
      return told(event);
    case 'drew':
      return event.cards && told(event);
    case 'scored':
      return !isRecapped(event, viewer) && told(event);
    case 'played':
    case 'upgraded':
    case 'used':
      if (seatOf(event, arenaNow().view) === viewer) return undefined;
      return (
        <>
          {isRecapped(event, viewer) ? <h3>{cardName(event.card)}</h3> : told(event)}
          <Rules id={event.card} />
        </>
      );
    default:
      return undefined;
  }
}
