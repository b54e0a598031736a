import type { ArenaAction, Strike } from './actions.ts';
import type { CardId, FighterId } from './constants.ts';
import type { Hex } from './field.ts';

/** Why something cannot be done now. */
export const REASONS = [
  'charged',
  'moved',
  'hemmedIn',
  'noTarget',
  'noCharge',
  'onGuard',
  'emptyDeck',
  'noGlory',
  'noBearer',
  'noWizard',
  'noMark',
  'noAim',
  'reaction',
  'notReaction',
  'otherTrigger',
  'endPhase',
  'used',
] as const;
export type Reason = (typeof REASONS)[number];

/** The way to a hex. Sending `actions` together takes it. */
export interface Route {
  fighter: FighterId;
  hex: Hex;
  /** It begins where the fighter stands. */
  path: Hex[];
  /** The damage from lethal hexes on the way. */
  burns: number;
  /** That damage takes the fighter out of action. */
  fatal: boolean;
  actions: ArenaAction[];
}

/** An attack, or a charge with its route, as it would be if no reaction were played. */
export interface Preview extends Route {
  strike: Strike;
  hit: number;
  tie: number;
  /** The chance that the attack's damage takes the target out of action. */
  kill: number;
  damage: number;
  dice: number;
  defence: number;
  supporters: FighterId[];
  defenders: FighterId[];
  trapped: boolean;
  /** A33: the chance that a spell attack hurts its wizard. */
  backlash: number;
}

/** A card played on one fighter, as one move. */
export interface Aimed {
  card: CardId;
  fighter: FighterId;
  actions: ArenaAction[];
}

export interface ArenaAdvice {
  /** For the cards in hand that begin with a choice among several fighters: each such choice, the best first. */
  aimed: Aimed[];
  routes: Route[];
  /** The best first, by what each is likely to gain and by where a charge would leave the fighter. */
  previews: Preview[];
  refusals: { action: ArenaAction; reason: Reason }[];
  /** The chance that a spell works, and that it hurts its wizard, by the best wizard where none is chosen yet. */
  spells: { action: ArenaAction; chance: number; backlash: number }[];
  /** For each objective in the viewer's hand. */
  progress: Record<CardId, { have: number; need: number }>;
  /** By FighterId: the hexes within its longest range that it can see, and those that it cannot. */
  sight: { seen: Hex[]; unseen: Hex[] }[];
}
