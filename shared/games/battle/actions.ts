import type { OptionAction, OptionsPrompt } from '#shared/cards/play.ts';
import type { Prompt } from '#shared/game.ts';
import type { Face, Hex, Marker, UnitId, Use } from './constants.ts';
import type { Verb } from './language.ts';

/** B11 */
export const INCOMES = ['lore', 'both', 'cards'] as const;
export type Income = (typeof INCOMES)[number];

export type BattleAction =
  /** Ends a step, declines, or passes. */
  | { type: 'done' }
  /** Takes what the prompt offers. */
  | { type: 'accept' }
  /** Keeps a scenario, or discards a card. */
  | { type: 'card'; card: string }
  | { type: 'hex'; hex: Hex }
  | { type: 'unit'; unit: UnitId }
  | { type: 'list'; list: string }
  | { type: 'clear' }
  | { type: 'recruit'; kind: string }
  | { type: 'dismiss'; kind: string }
  /** Takes a lore deck as it is printed, with nothing swapped. */
  | { type: 'deck'; deck: string }
  | { type: 'swap'; out: string; in: string }
  | { type: 'lay'; kind: string; hex: Hex }
  | { type: 'lift'; hex: Hex }
  | { type: 'command'; card: string }
  /** Discards the card to order any one unit. */
  | { type: 'improvise'; card: string }
  | { type: 'order'; unit: UnitId }
  | { type: 'cure'; unit: UnitId; marker: Marker }
  | { type: 'move'; unit: UnitId; hex: Hex }
  | { type: 'attack'; unit: UnitId; target: UnitId }
  | { type: 'reroll'; face: Face }
  | { type: 'commit'; use: Use; unit?: UnitId }
  /** Picks the side of a retreat, counted clockwise from the east. */
  | { type: 'side'; direction: number }
  | { type: 'pursue' }
  | { type: 'lore'; card: string }
  | OptionAction
  | { type: 'income'; income: Income };

export type Commit = BattleAction & { type: 'commit' };

/** Each prompt, with the rule that explains it. */
export const ASKS = {
  scenario: 'B3',
  muster: 'B4',
  deploy: 'B6',
  graveyard: 'B26',
  ford: 'B6',
  openingCommand: 'B7',
  openingLore: 'B7',
  command: 'B8',
  order: 'B8',
  move: 'B9',
  compel: 'B33',
  attack: 'B9',
  shift: 'B9',
  strike: 'B9',
  reroll: 'B17',
  commit: 'B17',
  side: 'B18',
  counter: 'B20',
  advance: 'B21',
  rise: 'B26',
  income: 'B11',
  discardLore: 'B11',
  pick: 'B12',
  option: 'B12',
  assault: 'B36',
  foeTurn: 'B12',
  targeted: 'B12',
  rolled: 'B12',
  struck: 'B12',
  enemyFell: 'B12',
  friendFell: 'B12',
} as const;
export type Ask = keyof typeof ASKS;

export interface BattlePrompt extends Prompt, OptionsPrompt<Verb> {
  ask: Ask;
  unit?: UnitId;
  card?: string;
  count?: number;
}
