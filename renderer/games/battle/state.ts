import { create } from 'zustand';
import type { Decision } from '../../../shared/game';
import type { Ask, BattleAction } from '../../../shared/games/battle/actions';
import type { BattleAdvice } from '../../../shared/games/battle/advice';
import type { BattleContent } from '../../../shared/games/battle/content';
import type { Battle } from '../../../shared/games/battle/terms';
import type { BattleView } from '../../../shared/games/battle/view';
import type { Hex, UnitId } from '../../../shared/games/battle/words';
import { useHeld } from '../../hud/held';
import { gameOnTable } from '../../table/onTable';
import { act as send } from '../../table/sitting';

export const { use: useBattle, now: battleNow } = gameOnTable<Battle>('battle');
export const act = (...actions: BattleAction[]) => send(...actions);

/** The table as the event being shown leaves it. */
export const useView = (): BattleView => useViewPart((view) => view);
/** A part of that, for what need not be drawn again when the rest changes. */
export const useViewPart = <Part>(select: (view: BattleView) => Part): Part =>
  useBattle(({ playing, view }) => select(playing?.view ?? view));
/** The last prompt and its advice, which stay while events play. */
export const useDecision = () => useHeld(({ decision }) => decision as Decision<Battle> | null);
export const useAdvice = () => useHeld(({ advice }) => advice as BattleAdvice | null);

/** What the viewer is asked. It holds while a move is on its way, so that what shows it does not blink. */
export function useAsk(): Ask | undefined {
  const ask = useHeld(({ decision }) => (decision?.actions.length ? (decision.prompt.ask as Ask) : undefined));
  return useBattle(({ playing }) => playing !== null) ? undefined : ask;
}

function finder<Item extends { id: string }>(items: Item[]): (id: string) => Item {
  const byId = new Map(items.map((item) => [item.id, item]));
  return (id) => {
    const item = byId.get(id);
    if (!item) throw new Error(`there is no card ${id}`);
    return item;
  };
}

function index({ factions, commands }: BattleContent) {
  const owners = new Map(
    factions.flatMap((faction) => [...faction.units, ...faction.lore, ...faction.scenarios].map(({ id }) => [id, faction])),
  );
  return {
    faction: finder(factions),
    command: finder(commands),
    unit: finder(factions.flatMap(({ units }) => units)),
    lore: finder(factions.flatMap(({ lore }) => lore)),
    scenario: finder(factions.flatMap(({ scenarios }) => scenarios)),
    /** The faction that a card belongs to; none for a command card. */
    ownerOf: (id: string) => owners.get(id),
  };
}

export type Library = ReturnType<typeof index>;
const libraries = new WeakMap<BattleContent, Library>();

export function libraryOf(content: BattleContent): Library {
  const library = libraries.get(content) ?? index(content);
  libraries.set(content, library);
  return library;
}

export const useLibrary = (): Library => useBattle(({ content }) => libraryOf(content));

/** The faction that the viewer fights. */
export const useRival = (): string => useBattle(({ view, viewer }) => view.sides[1 - viewer]?.faction ?? '');

/** What the board and the panels tell each other about the player's attention. */
export const useAttention = create<{
  /** The hex under the pointer, or under the keyboard's cursor. */
  hovered: Hex | null;
  /** Units that a card or a log entry points at. */
  pointed: UnitId[];
  /** The command card that points at them. */
  card: string | null;
  /** The unit that the player has picked to move or attack with next. */
  selected: UnitId | null;
  /** The kind of unit being deployed. */
  kind: string | null;
}>(() => ({ hovered: null, pointed: [], card: null, selected: null, kind: null }));

export const point = (pointed: UnitId[] = [], card: string | null = null) => useAttention.setState({ pointed, card });
