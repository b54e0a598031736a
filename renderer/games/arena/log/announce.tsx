import type { ReactNode } from 'react';
import { i18next } from '#renderer/i18n.ts';
import type { Seat } from '#shared/game.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import type { ArenaEvent } from '#shared/games/arena/events.ts';
import { Paragraphs } from '../cards/ArenaCard.tsx';
import { rulesText } from '../cards/text.ts';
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
    <LineText line={lineOf(event)} />
  </p>
);

/** The opening, new rounds, the viewer's draws, what is scored, and the rivals' cards with their rules. */
export function announce(event: ArenaEvent, viewer: Seat): ReactNode {
  const own = seatOf(event, arenaNow().view) === viewer;
  switch (event.type) {
    case 'tokensRevealed':
      return <p>{i18next.t('arena:opening')}</p>;
    case 'round':
      return told(event);
    case 'drew':
      return event.cards && told(event);
    case 'scored':
    case 'played':
    case 'upgraded':
    case 'used':
      if (own) return event.type === 'scored' && told(event);
      return (
        <>
          {told(event)}
          <Rules id={event.card} />
        </>
      );
    default:
      return undefined;
  }
}
