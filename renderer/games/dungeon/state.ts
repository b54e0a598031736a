import { create } from 'zustand';
import type { DungeonAction } from '../../../shared/games/dungeon/actions';
import type { Tile } from '../../../shared/games/dungeon/adventures';
import type { Card } from '../../../shared/games/dungeon/cards';
import { allCards, type DungeonContent } from '../../../shared/games/dungeon/content';
import type { Square } from '../../../shared/games/dungeon/squares';
import type { Dungeon } from '../../../shared/games/dungeon/terms';
import type { DungeonView } from '../../../shared/games/dungeon/view';
import type { CardId } from '../../../shared/games/dungeon/words';
import { useHeld } from '../../hud/held';
import { gameOnTable } from '../../table/onTable';
import { type Shown, act as send } from '../../table/sitting';

export const { use: useDungeon, now: dungeonNow } = gameOnTable<Dungeon>('dungeon');

/** What the board and the panels tell each other about the player's attention. */
export const useAttention = create<{
  /** The square under the pointer, or under the keyboard's cursor. */
  hovered: Square | null;
  /** The attack picked from the hand, which the board then offers in place of the usual ones. */
  armed: CardId | null;
}>(() => ({ hovered: null, armed: null }));

export function act(action: DungeonAction): void {
  useAttention.setState(({ armed }) => ({ hovered: null, armed: action.type === 'square' ? armed : null }));
  send(action);
}

/** The table as the event being shown leaves it. */
export const useLatest = (): DungeonView => useDungeon(({ view, playing }) => playing?.view ?? view);

/** One part of that, for a panel that the rest does not concern. */
export const useViewed = <Key extends keyof DungeonView>(key: Key): DungeonView[Key] =>
  useDungeon(({ view, playing }) => (playing?.view ?? view)[key]);

export type Asking = Pick<Shown<Dungeon>, 'decision' | 'advice'>;
const NOT_ASKING: Asking = { decision: null, advice: null };

/** The prompt, which stays while its answer is on its way, so that nothing is drawn twice; it goes once an event plays. */
export function useAsking<Part>(select: (asking: Asking) => Part): Part {
  const playing = useDungeon((shown) => shown.playing !== null);
  return useHeld((held) => select(playing ? NOT_ASKING : (held as Asking)));
}

export interface Library {
  card(id: CardId): Card;
  tile(id: string): Tile;
}

function index<Item extends { id: string }>(items: Item[]): (id: string) => Item {
  const all = new Map(items.map((item) => [item.id, item]));
  return (id) => {
    const found = all.get(id);
    if (!found) throw new Error(`there is no ${id}`);
    return found;
  };
}

const libraries = new WeakMap<DungeonContent, Library>();

export function libraryOf(content: DungeonContent): Library {
  const library = libraries.get(content) ?? { card: index(allCards(content)), tile: index(content.tiles) };
  libraries.set(content, library);
  return library;
}

export const useLibrary = (): Library => useDungeon(({ content }) => libraryOf(content));
