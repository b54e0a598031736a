import { create } from 'zustand';
import type { RealmAction } from '../../../shared/games/realm/actions';
import { type Board, buildBoard } from '../../../shared/games/realm/board';
import { CALENDARS, type Calendar } from '../../../shared/games/realm/calendar';
import type { Card } from '../../../shared/games/realm/cards';
import { allCards, type RealmContent, type Scenario } from '../../../shared/games/realm/content';
import type { Realm } from '../../../shared/games/realm/terms';
import type { Boon, CardId, DieFace, Hex } from '../../../shared/games/realm/words';
import { gameOnTable } from '../../table/onTable';
import { type Shown, act as send } from '../../table/sitting';

export const { use: useRealm, now: realmNow } = gameOnTable<Realm>('realm');
export const act = (...actions: RealmAction[]) => send(...actions);

export interface Library {
  board: Board;
  card(id: CardId): Card;
}

const libraries = new WeakMap<RealmContent, Library>();

export function libraryOf(content: RealmContent): Library {
  let library = libraries.get(content);
  if (!library) {
    const cards = new Map(allCards(content).map((card) => [card.id, card]));
    const card = (id: CardId) => {
      const found = cards.get(id);
      if (!found) throw new Error(`there is no card ${id}`);
      return found;
    };
    library = { board: buildBoard(content.map), card };
    libraries.set(content, library);
  }
  return library;
}

export const useLibrary = (): Library => useRealm(({ content }) => libraryOf(content));

export function scenarioOf({ content, options }: Pick<Shown<Realm>, 'content' | 'options'>): Scenario {
  const scenario = content.scenarios.find(({ id }) => id === options.scenario);
  if (!scenario) throw new Error(`there is no scenario ${options.scenario}`);
  return scenario;
}

export const useScenario = (): Scenario => useRealm(scenarioOf);
export const useCalendar = (): Calendar => useRealm(({ options }) => CALENDARS[options.length]);
/** What the heroes gather against this game's villain. */
export const useBoon = (): Boon => useScenario().villain.weakness.to;

/** What the board and the panels tell each other about the player's attention. */
export const useAttention = create<{
  /** The hex under the pointer, or under the keyboard's cursor. */
  hovered: Hex | null;
  /** Hexes that a card or a log entry points at. */
  pointed: Hex[];
  /** The index and face of a die picked by hand: the board then offers only the hexes that it enters. */
  die: { index: number; face: DieFace } | null;
}>(() => ({ hovered: null, pointed: [], die: null }));
