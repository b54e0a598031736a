import type { DungeonAction } from './actions.ts';
import type { CardId, Condition, FoeId } from './constants.ts';
import type { Square } from './squares.ts';

/** Why a card cannot be used, or bought, now. */
export const REASONS = ['spent', 'attacked', 'noActions', 'dazed', 'noTarget', 'noUse', 'passive', 'reaction', 'gold'] as const;
export type Reason = (typeof REASONS)[number];

export interface DungeonAdvice {
  /** Each square that can be chosen: the way there, and whether ending the phase on it explores. */
  routes: { square: Square; path: Square[]; explores: boolean }[];
  /** For each attack offered: every foe that it would roll against. */
  attacks: { card: CardId; foe: FoeId; targets: { foe: FoeId; chance: number; damage: number }[] }[];
  /** The chance of disabling a trap, of picking a lock, or of hitting with a reroll. */
  odds: { action: DungeonAction; chance: number }[];
  refusals: { card: CardId; reason: Reason }[];
  /** Whether ending the phase here explores. */
  explores: boolean;
  /** Where a hero is to be chosen: for each, how many tiles away its nearest monster is. */
  nearest?: (number | null)[];
  /** What the hit that may be turned aside would do. */
  blow?: { damage: number; condition?: Condition };
}
