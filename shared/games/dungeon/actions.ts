import type { OptionAction, OptionsPrompt } from '#shared/cards/play.ts';
import type { Seat } from '#shared/game.ts';
import type { CardId, FoeId } from './constants.ts';
import type { Verb } from './language.ts';
import type { Side, Square } from './squares.ts';

export type DungeonAction =
  /** A move, or the square on which a monster lands or an object is dropped. */
  | { type: 'square'; square: Square }
  /** An area attack names any one of its targets. */
  | { type: 'attack'; card: CardId; foe: FoeId }
  | { type: 'use' | 'card' | 'disable' | 'pickUp' | 'drop'; card: CardId }
  | { type: 'open' | 'unlock'; tile: number }
  /** D41. `furnishing` is its place among those on the board. */
  | { type: 'operate'; card: CardId; furnishing: number }
  | { type: 'hero'; seat: Seat }
  | { type: 'foe'; foe: FoeId }
  | { type: 'side'; side: Side }
  /** The worth of each experience card paid. */
  | { type: 'pay'; values: number[] }
  | OptionAction
  | { type: 'escape' | 'done' };

/** Each prompt, with the rule that it belongs to. */
export const ASKS = {
  hero: 'D6',
  shift: 'D7',
  side: 'D8',
  victim: 'D14',
  land: 'D14',
  smite: 'D15',
  owner: 'D17',
  loseItem: 'D18',
  ally: 'D19',
  option: 'D19',
  recharge: 'D19',
  tire: 'D19',
  reroll: 'D19',
  parry: 'D19',
  cancel: 'D19',
  payCancel: 'D20',
  payLevel: 'D21',
  learn: 'D21',
  drop: 'D23',
  shop: 'D34',
} as const;
export type Ask = keyof typeof ASKS;

export interface DungeonPrompt extends OptionsPrompt<Verb> {
  ask: Ask;
  rule: string;
  /** The card, and the hero, that it is about. */
  card?: CardId;
  hero?: Seat;
  /** The target of its options is a foe. */
  onFoe?: boolean;
}
