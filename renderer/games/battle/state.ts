import { create } from 'zustand';
import { useHeld } from '#renderer/play/held.ts';
import { perContent } from '#renderer/play/lookUp.ts';
import { typedPlayback } from '#renderer/play/typedPlayback.ts';
import { finder } from '#shared/finder.ts';
import type { Ask } from '#shared/games/battle/actions.ts';
import type { UnitId, Use } from '#shared/games/battle/constants.ts';
import type { BattleContent } from '#shared/games/battle/content.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import type { Plan } from './board/plans.ts';

const playback = typedPlayback<Battle>('battle');
export const { use: useBattle, now: battleNow, useView, useViewData, useDecision, useAdvice } = playback;

/** What the viewer is asked. It holds while a move is on its way, so that what shows it does not blink. */
export function useAsk(): Ask | undefined {
  const ask = useHeld(({ decision }) => (decision?.actions.length ? (decision.prompt.ask as Ask) : undefined));
  return useBattle(({ playing }) => playing !== null) ? undefined : ask;
}

export const libraryOf = perContent(({ factions, commands, twists }: BattleContent) => {
  const owners = new Map(
    factions.flatMap((faction) => [...faction.units, ...faction.lore, ...faction.scenarios].map(({ id }) => [id, faction])),
  );
  return {
    faction: finder(factions),
    command: finder(commands),
    twist: finder(twists),
    unit: finder(factions.flatMap(({ units }) => units)),
    lore: finder(factions.flatMap(({ lore }) => lore)),
    scenario: finder(factions.flatMap(({ scenarios }) => scenarios)),
    /** The faction that a card belongs to; none for a command card. */
    ownerOf: (id: string) => owners.get(id),
  };
});

export type Library = ReturnType<typeof libraryOf>;
export const useLibrary = (): Library => libraryOf(playback.useContent());

/** The faction that the viewer fights. */
export const useRival = (): string => useBattle(({ view, viewer }) => view.sides[1 - viewer]?.faction ?? '');

/** What the player has picked or points at, which the board and the panels both show. */
export const useSelection = create<{
  /** Units that a card or a log entry points at. */
  pointed: UnitId[];
  /** The command card that points at them. */
  card: string | null;
  /** The unit that the player has picked to move or attack with next. */
  selected: UnitId | null;
  /** The kind of unit being deployed. */
  kind: string | null;
  plans: Plan[];
  /** The step of this turn in which the player has last made a choice. */
  answered: Ask | null;
  /** The free abilities that the player has taken back from the roll on the table. */
  declined: Use[];
}>(() => ({ pointed: [], card: null, selected: null, kind: null, plans: [], answered: null, declined: [] }));

export const point = (pointed: UnitId[] = [], card: string | null = null) => useSelection.setState({ pointed, card });
