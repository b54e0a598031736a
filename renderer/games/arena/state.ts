import { create } from 'zustand';
import { usePlayback } from '#renderer/play/playback.ts';
import { typedPlayback } from '#renderer/play/typedPlayback.ts';
import type { Seat } from '#shared/game.ts';
import type { FighterId } from '#shared/games/arena/constants.ts';
import type { Hex } from '#shared/games/arena/field.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import type { ArenaView, FighterView } from '#shared/games/arena/view.ts';

export const {
  use: useArena,
  now: arenaNow,
  useContent,
  useView,
  useViewData,
  useDecision,
  useAdvice,
  act,
} = typedPlayback<Arena>('arena');

export function fighterIn({ fighters }: ArenaView, id: FighterId): FighterView {
  const fighter = fighters[id];
  if (!fighter) throw new Error(`there is no fighter ${id}`);
  return fighter;
}

export const fightersOf = ({ fighters }: ArenaView, seat: Seat): FighterId[] =>
  fighters.flatMap((fighter, id) => (fighter.seat === seat ? [id] : []));

export const MODES = ['move', 'attack', 'charge'] as const;

/** A choice that is half made. Nothing of it is sent until it is whole. */
export interface Draft {
  fighter: FighterId | null;
  /** With none, the board offers all three. */
  mode: (typeof MODES)[number] | null;
  /** With none, the best against each target is used. */
  weapon: number | null;
  /** The target of a charge whose last hex the player has asked to pick. */
  target: FighterId | null;
  /** A push goes one hex at a time, for a player who cares which way it takes. */
  stepwise: boolean;
  /** The board being laid is turned about. */
  turned: boolean;
}

export const BLANK: Draft = { fighter: null, mode: null, weapon: null, target: null, stepwise: false, turned: false };
export const useDraft = create<Draft>(() => BLANK);

/** The hex that a panel points at. */
export const useSelection = create<{ pointed: Hex | null }>(() => ({ pointed: null }));

usePlayback.subscribe(({ shown }, { shown: before }) => {
  if (shown?.decision !== before?.decision) useDraft.setState(BLANK);
});
