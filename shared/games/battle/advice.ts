import type { BattleAction, Commit } from './actions.ts';
import type { Face, Hex, UnitId } from './constants.ts';

/** Why something cannot be done now. */
export const REASONS = [
  'points',
  'overspent',
  'legends',
  'room',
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
  /** The dice of that counter, if it is as strong then as now. */
  counterDice: number;
}

interface Way {
  unit: UnitId;
  hex: Hex;
  /** Empty where the unit stays. */
  path: Hex[];
  /** For a way that is not open yet: the order or the pursuit that opens it. */
  first?: BattleAction;
}

/** A move, and the enemies that the unit could attack from its end. */
export interface Route extends Way {
  targets: UnitId[];
}

/** A move, or none, and the attack that follows it. */
export interface Approach extends Way {
  forecast: Forecast;
}

/** What may become of a unit: three chances, and its mean damage. */
export interface Stake {
  unit: UnitId;
  hurt: number;
  destroyed: number;
  pushed: number;
  damage: number;
}

export interface BattleAdvice {
  /** The units that can be ordered, moved or sent to attack, the one with most to gain first. */
  actors: UnitId[];
  routes: Route[];
  /** Of those against one enemy, the ones that need no move are first, and then the best. */
  approaches: Approach[];
  forecasts: Forecast[];
  /** By the answer: in a combat, for its target; at a spell, for the unit that is picked. */
  stakes: (Stake & { action: BattleAction })[];
  /** The lore cards on offer that matter now. */
  timely: string[];
  /** The commits that have no drawback, one for each die. */
  free: Commit[];
  /** The other commits after which only those are worth asking about. */
  lastCommits: BattleAction[];
  /** The units that each command card in the viewer's hand could order. */
  orderable: Record<string, UnitId[]>;
  /** How many more units the card in play can order, at most. */
  ordersLeft: number;
  /** For each ranged unit, the hexes that it could shoot at. */
  sights: { unit: UnitId; hexes: Hex[] }[];
  refusals: { action: BattleAction; reason: Reason }[];
  /** As one move: a sensible deployment of the army, or every order where the command card has enough for all. */
  suggestion: BattleAction[];
}
