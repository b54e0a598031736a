import type { ReactNode } from 'react';
import { classes } from '#renderer/hud/classes.ts';
import { i18next } from '#renderer/i18n.ts';
import type { Seat } from '#shared/game.ts';
import { CALENDARS } from '#shared/games/realm/calendar.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import { RealmCard } from '../cards/RealmCard.tsx';
import { libraryOf, realmNow, scenarioOf } from '../state.ts';
import { cardName } from '../text/names.ts';
import { LineText } from './LineText.tsx';
import styles from './Log.module.css';
import { lineOf } from './lines.ts';

/** The card that an event brings out for the viewer to read. */
function cardOf(event: RealmEvent, viewer: Seat): CardId | undefined {
  switch (event.type) {
    case 'story':
    case 'villainAppeared':
    case 'villainChanged':
    case 'cardAdded':
      return event.card;
    case 'adventured': {
      // An enemy is read in its fight, and a quest in the list of quests.
      const { type } = libraryOf(realmNow()).card(event.card);
      return event.seat === viewer && type !== 'enemy' && type !== 'quest' ? event.card : undefined;
    }
    case 'gainedAsset':
      return event.seat === viewer ? event.card : undefined;
    default:
      return undefined;
  }
}

/** A card that is still being resolved lies in the middle of the table. */
export function announcedCard(event: RealmEvent, viewer: Seat): CardId | undefined {
  const id = cardOf(event, viewer);
  return id && !realmNow().view.resolving.includes(id) ? id : undefined;
}

export function announce(event: RealmEvent, viewer: Seat): ReactNode {
  const shown = realmNow();
  if (event.type === 'round' && event.round === CALENDARS[shown.options.length].actRounds + 1) {
    const villain = cardName(shown.view.villain.card);
    return <h3>{i18next.t(scenarioOf(shown).appearsIf ? 'realm:time.secondAct' : 'realm:time.villain', { villain })}</h3>;
  }
  const id = announcedCard(event, viewer);
  if (!id) return null;
  // A story card is long, and speaks for itself.
  const isStory = event.type === 'story';
  return (
    <>
      {!isStory && (
        <p>
          <LineText line={lineOf(event)} plain />
        </p>
      )}
      <div className={classes(styles.announced, isStory && styles.story)}>
        <RealmCard card={libraryOf(shown).card(id)} size="held" />
      </div>
    </>
  );
}
