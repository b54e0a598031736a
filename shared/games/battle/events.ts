import type { CardEvent } from '#shared/cards/play.ts';
import type { Seat } from '#shared/game.ts';
import type { Face, Hex, Marker, Stat, UnitId, Use } from './constants.ts';

export type Gait = 'march' | 'advance' | 'retreat' | 'shift' | 'shadow';
export type Cause = 'hits' | 'cornered' | 'panic' | 'frenzy' | 'spell';
export type Pile = 'command' | 'lore';

/** `seat` is whose deed it is; where there is a `unit`, its owner. */
export type BattleEvent = { seat: Seat } & (
  | { type: 'fieldLaid' }
  | { type: 'deployed' }
  | { type: 'revealed' }
  | { type: 'placed'; what: 'ford' | 'graveyard'; hex: Hex }
  | { type: 'turn'; round: number }
  | { type: 'commanded'; card: string; as: string | null }
  | { type: 'ordered'; unit: UnitId }
  | { type: 'cured'; unit: UnitId; marker: Marker }
  | { type: 'moved'; unit: UnitId; from: Hex; path: Hex[]; gait: Gait }
  | { type: 'attacked'; unit: UnitId; target: UnitId; counter: boolean; dice: number }
  | { type: 'rolled'; faces: Face[]; thrown: number[] }
  | { type: 'blasted'; unit: UnitId; faces: Face[] }
  | { type: 'tested'; card: string; faces: Face[] }
  | CardEvent
  | { type: 'committed'; unit: UnitId; use: Use }
  | { type: 'missed'; unit: UnitId }
  | { type: 'damaged'; unit: UnitId; n: number; cause: Cause }
  | { type: 'shielded'; unit: UnitId; n: number }
  | { type: 'held'; unit: UnitId; n: number; supported: boolean }
  | { type: 'healed'; unit: UnitId; n: number }
  | { type: 'marked'; unit: UnitId; marker: Marker }
  | { type: 'boon'; unit: UnitId; stat: Stat; n: number }
  | { type: 'destroyed'; unit: UnitId; hex: Hex }
  | { type: 'risen'; unit: UnitId; hex: Hex }
  | { type: 'lore'; n: number }
  | { type: 'played'; card: string }
  /** With a `card`, the points are that card's, outside the score step. */
  | { type: 'scored'; banners: number; scenario: number; hexes: Hex[]; card?: string }
  /** Only the seat that drew is told the card. */
  | { type: 'drew'; pile: Pile; card?: string }
  | { type: 'discarded'; pile: Pile; card: string }
  | { type: 'reshuffled'; pile: Pile }
);
