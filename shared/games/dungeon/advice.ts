import type { DungeonAction } from './actions.ts';
import type { CardId, Condition, FoeId } from './constants.ts';
import type { Side, Square } from './squares.ts';

/** Why a card cannot be used, or bought, now. */
export const REASONS = ['spent', 'attacked', 'noActions', 'dazed', 'noTarget', 'noUse', 'passive', 'reaction', 'gold'] as const;
export type Reason = (typeof REASONS)[number];

/** The way to a square, and whether ending the phase on it explores. */
export interface Route {
  square: Square;
  path: Square[];
  explores: boolean;
  /** Where the first move ends, if it takes two. */
  via?: Square;
}

/** An attack, with every foe that it would roll against. */
export interface Offer {
  card: CardId;
  foe: FoeId;
  targets: { foe: FoeId; chance: number; damage: number }[];
  /** The square to which the hero must first move. */
  from?: Square;
}

/** An unexplored edge that the hero can end its phase on, and the whole move that explores it. */
export interface Exploration {
  square: Square;
  side: Side;
  move: DungeonAction[];
}

/** An attack on the hero by a foe or a card, or damage that needs no roll. */
export interface Threat {
  card: CardId;
  foe?: FoeId;
  chance: number;
  damage: number;
  miss?: number;
  condition?: Condition;
  /** It comes in another hero's turn, and only if the others stay where they are. */
  later: boolean;
}

export interface DungeonAdvice {
  /** Each square that can be chosen. */
  routes: Route[];
  /** Each further square that two moves reach. */
  doubleMoves: Route[];
  /** Each attack on each foe, from here or else after one move. The best comes first. */
  attacks: Offer[];
  explorations: Exploration[];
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
