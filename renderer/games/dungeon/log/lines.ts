import { signed } from '#renderer/hud/formats.ts';
import { i18next } from '#renderer/i18n.ts';
import type { Shown } from '#renderer/play/playback.ts';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { dungeonNow, libraryOf } from '../state.ts';
import { endingText } from '../text/adventures.ts';
import { plain } from '../text/language.ts';
import { cardName, placeName, say } from '../text/names.ts';
import { tacticsOn } from '../text/rules.ts';

export type LineContext = Pick<Shown<Dungeon>, 'content' | 'view' | 'players'>;

export const nameAt = ({ players, view }: LineContext, seat: number): string =>
  players[seat]?.name || cardName(view.heroes[seat]?.id ?? '');
export const seatName = (seat: number): string => nameAt(dungeonNow(), seat);

/** An event in words. The view must hold every tile that the event names. */
export function lineOf(context: LineContext, event: DungeonEvent): string {
  const values = {
    ...('seat' in event && { hero: nameAt(context, event.seat) }),
    ...('card' in event && event.card && { card: cardName(event.card) }),
    ...('n' in event && { count: event.n }),
  };
  const tell = (key: string = event.type, more = {}) => say(`log.${key}`, { ...values, ...more });
  const tile = () => libraryOf(context.content).tile(('tile' in event && context.view.tiles[event.tile]?.id) || '');
  switch (event.type) {
    case 'roll': {
      const { purpose, success, die, bonus, need } = event;
      return tell(`roll.${purpose}.${success ? 'yes' : 'no'}`, { die, bonus: signed(bonus), total: die + bonus, need });
    }
    case 'moved':
      return tell('moved', { count: event.path.length - 1 });
    case 'afflicted':
    case 'cured':
      return tell(`${event.type}.${event.condition}`);
    case 'door':
      return tell(`door.${event.kind}`);
    case 'tile':
      return tell(`${tile().black ? 'black' : 'white'}${tile().role === 'hallway' ? 'Hallway' : 'Tile'}`);
    case 'site':
      return tell('site', { place: placeName(tile().id) });
    case 'tactic':
      return tell(`tactic.${tacticsOn(libraryOf(context.content).card(event.card), event.phase)[event.line]?.do}`, {
        line: event.line + 1,
      });
    case 'reshuffled':
      return tell(`reshuffled.${event.deck}`);
    case 'over':
      return endingText(event.ending);
    case 'told':
      return i18next.t(`dungeon-story:scenes.${event.scene}`);
    case 'cardActed': {
      const { key, values: more } = plain.event(event);
      // A counter may have a line of its own.
      const own = event.how === 'counted' ? [`dungeon:log.counted.${event.counter}`] : [];
      return i18next.t([...own, key], { ...values, ...more });
    }
    default:
      return tell();
  }
}
