import type { Seat } from '#shared/game.ts';
import type { Luck } from '#shared/luck.ts';
import type { Adventure } from './adventures.ts';
import type { CardId, Condition, DeckName, FoeId, Phase } from './constants.ts';
import type { Laid, Side, Square } from './squares.ts';

export interface HeroView {
  seat: Seat;
  id: CardId;
  level: number;
  /** Null once it has escaped. */
  square: Square | null;
  hp: number;
  maxHp: number;
  ac: number;
  speed: number;
  surge: number;
  /** Its powers, then its items. */
  cards: CardId[];
  spent: CardId[];
  /** For each attack among them, its numbers with the hero's bonuses counted. */
  attacks: Record<CardId, { bonus: number; damage: number }>;
  conditions: Condition[];
  curses: CardId[];
  row: CardId[];
  /** D48. The tiles on which it has set snares. */
  snares: number[];
  tally: { kills: number; dealt: number; taken: number; tiles: number };
  /** Its own rolls that succeeded, its natural 20s, and the attacks on it that missed. */
  luck: Record<'rolls' | 'twenties' | 'dodges', Luck>;
}

export interface FoeView {
  id: FoeId;
  card: CardId;
  /** A large figure's is the north-west square of its base. */
  square: Square;
  hp: number;
  maxHp: number;
  ac: number;
  large: boolean;
  /** How many of its card's later phases it has entered. */
  phase: number;
  stunned: boolean;
  /** D47. Whose mark it bears. */
  mark?: Seat;
}

/** A counter, and the number that it is compared with. */
export interface Tally {
  counter: string;
  done: number;
  of: number;
}

/** Nothing in Dungeon is known to one seat alone, so every seat has the same view. */
export interface DungeonView {
  adventure: Adventure;
  /** How many of the adventure's sites have been found, and how far its goal has come. */
  found: number;
  progress: { done: number; of: number };
  tallies: Tally[];
  /** D42. Whether the side goal holds now. */
  sideGoal: boolean;
  /** The tile by which heroes may escape now. */
  exit: number | null;
  turns: number;
  active: Seat;
  phase: Phase;
  /** What is left of the hero phase. */
  left: { moves: number; attacks: number };
  tiles: Laid[];
  unexplored: { tile: number; side: Side }[];
  /** How many tiles have been drawn from the stack. */
  drawn: number;
  heroes: HeroView[];
  foes: FoeView[];
  traps: { card: CardId; tile: number }[];
  /** One with neither a square nor a bearer has been brought out. Only a captive has `hp`. */
  burdens: { card: CardId; square: Square | null; bearer: Seat | null; wounds: number; hp: number | null }[];
  furnishings: { card: CardId; square: Square; used: boolean }[];
  environment: CardId | null;
  blessings: CardId[];
  experience: CardId[];
  surges: number;
  gold: number | null;
  shop: CardId[];
  resolving: CardId[];
  decks: Record<DeckName, { cards: number; discards: CardId[] }>;
}
