import type { OptionAction, OptionsPrompt } from '#shared/cards/play.ts';
import type { Seat } from '#shared/game.ts';
import type { CardId, DeckName, FighterId, Trigger } from './constants.ts';
import type { Hex } from './field.ts';
import type { Verb } from './language.ts';

/** Each prompt, and the rule behind it. */
export const ASKS = {
  board: 'A6',
  lay: 'A6',
  token: 'A7',
  lethal: 'A8',
  redraw: 'A9',
  firstToPlace: 'A10',
  place: 'A10',
  firstToAct: 'A11',
  activate: 'A12',
  move: 'A13',
  charge: 'A14',
  power: 'A16',
  equip: 'A17',
  aim: 'A17',
  option: 'A17',
  push: 'A29',
  recall: 'A17',
  freeAttack: 'A21',
  react: 'A18',
  drive: 'A27',
  sweep: 'A28',
  caster: 'A31',
  upgrades: 'A19',
  discard: 'A19',
  prize: 'A37',
  swap: 'A37',
} as const;
export type Ask = keyof typeof ASKS;

export interface ArenaPrompt extends OptionsPrompt<Verb> {
  ask: Ask;
  rule: string;
  /** The fighter that moves, attacks, reacts or is pushed. */
  fighter?: FighterId;
  /** The other side of the attack that may be reacted to. */
  foe?: FighterId;
  trigger?: Trigger;
  card?: CardId;
  board?: string;
  /** The tokens still to place, or the hexes still to push. */
  count?: number;
}

/** `weapon` counts through the fighter's profile. `hex` is where a charge ends. */
export interface Strike {
  type: 'attack';
  fighter: FighterId;
  weapon: number;
  target: FighterId;
  hex?: Hex;
}

export type ArenaAction =
  | { type: 'pass' | 'draw' }
  | { type: 'board'; board: string }
  | { type: 'lay'; turned: boolean; column: number; row: number }
  | { type: 'hex'; hex: Hex }
  | { type: 'redraw'; decks: DeckName[] }
  | { type: 'seat'; seat: Seat }
  | { type: 'place'; fighter: FighterId; hex: Hex }
  | { type: 'move' | 'charge' | 'guard' | 'fighter'; fighter: FighterId }
  | Strike
  | OptionAction
  /** The action or reaction printed on a fighter or on one of its upgrades. */
  | { type: 'use'; fighter: FighterId; card: CardId }
  | { type: 'play' | 'discard'; card: CardId }
  /** A prize, and the card of the deck that it replaces. */
  | { type: 'take' | 'drop'; card: CardId };

export const PASS: ArenaAction = { type: 'pass' };
