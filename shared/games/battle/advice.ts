import type { BattleAction } from './actions.ts';
import type { Face, Hex, UnitId } from './constants.ts';

/** Why something cannot be done now. */
export const REASONS = [
  'points',
  'legends',
  'graveyards',
  'noUnits',
  'unlaid',
  'nothingToCopy',
  'notNamed',
  'ordersSpent',
  'lore',
  'wrongTime',
  'playedThisTurn',
  'noTarget',
  'range',
  'sight',
] as const;
export type Reason = (typeof REASONS)[number];

export type DiceSource = 'attack' | 'forest' | 'ford' | 'ability' | 'flanking' | 'boon' | 'ward';

/** One way that a target may be driven back. */
export interface RetreatPath {
  direction: number;
  /** The hexes that it can take, as far as the dice could drive it. */
  path: Hex[];
  /** What meets it at the end of those. */
  end: 'open' | 'supported' | 'blocked';
}

/** What an attack will do if no die is rerolled or committed. */
export interface Forecast {
  unit: UnitId;
  target: UnitId;
  dice: number;
  /** `ability` is the id of the attacker's own ability that gives the dice. */
  sources: { source: DiceSource; n: number; ability?: string }[];
  /** The faces that deal damage. */
  faces: Face[];
  /** The chance of each amount of damage, up to the target's health. */
  damage: number[];
  /** The chance that it is driven from its hex alive. */
  pushed: number;
  /** The damage that it ignores. */
  cover: number;
  /** Two where the attacker picks the side; the odds are for the first. */
  retreats: RetreatPath[];
  /** The chance that it may counter. */
  counter: number;
}

export interface BattleAdvice {
  /** The path of each move that the viewer may make, and the enemies that the unit could attack from its end. */
  routes: { unit: UnitId; hex: Hex; path: Hex[]; targets: UnitId[] }[];
  forecasts: Forecast[];
  /** The units that each command card in the viewer's hand could order. */
  orderable: Record<string, UnitId[]>;
  /** How many more units the card in play can order, at most. */
  ordersLeft: number;
  /** For each ranged unit, the hexes that it could shoot at. */
  sights: { unit: UnitId; hexes: Hex[] }[];
  refusals: { action: BattleAction; reason: Reason }[];
  /** As one move: a sensible deployment, or every order where the command card has enough for all. */
  suggestion: BattleAction[];
}
