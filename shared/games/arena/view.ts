import type { Seat } from '#shared/game.ts';
import type { Luck } from '#shared/luck.ts';
import type { Weapon } from './cards.ts';
import type { CardId, DeckName, DieKind } from './constants.ts';
import type { Hex, Laid } from './field.ts';

/** A fighter's numbers as they stand, with inspiration, upgrades and gambits counted. */
export interface Profile {
  move: number;
  defence: number;
  wounds: number;
  level: number;
  weapons: (Weapon & { dice: number })[];
}

export interface FighterView {
  seat: Seat;
  card: CardId;
  /** Null before it is placed, and while it is out of action. */
  hex: Hex | null;
  out: boolean;
  wounds: number;
  inspired: boolean;
  moved: boolean;
  charged: boolean;
  guard: boolean;
  upgrades: CardId[];
  /** The cards whose effects on it still last, and the twists that change its numbers. */
  lasting: CardId[];
  profile: Profile;
}

export interface PlayerView {
  warband: string;
  /** All that has been gained, spent or not. */
  glory: number;
  spent: number;
  activations: number;
  held: number;
  kills: number;
  decks: Record<DeckName, { cards: number; hand: number; discards: CardId[] }>;
  scored: CardId[];
  luck: Record<DieKind, Luck>;
}

export interface ArenaView {
  /** 0 during the set-up. */
  round: number;
  /** Whose activation or end phase it is, or was last. */
  active: Seat | null;
  boards: Laid[];
  /** The numbers are null until all are revealed. */
  tokens: { hex: Hex; number: number | null }[];
  /** Those that the players added. */
  lethal: Hex[];
  players: PlayerView[];
  /** By FighterId. */
  fighters: FighterView[];
  hand: Record<DeckName, CardId[]>;
}
