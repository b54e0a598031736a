// The few things that can happen in a fight. Every combat effect is made of these, and the rules and the bots know only these.
import type { Attribute, DamageKind, TokenSymbol } from './constants.ts';

/** The side that uses the effect, or the other one. */
export type Whose = 'own' | 'foe';

/** A token that is removed counts as spent. A spent token that is recast returns to the pool. */
export type TokenChange = 'flipped' | 'recast' | 'removed';

/** The user picks one unspent token, any number of them, or one that was spent before this ability. */
export interface TokenChoice {
  change: TokenChange;
  of: Whose;
  pick: 'one' | 'any' | 'spent';
}

/** By the prompt that asks for it. */
export const TOKEN_CHOICES = {
  flipOwn: { change: 'flipped', of: 'own', pick: 'one' },
  recastOwn: { change: 'recast', of: 'own', pick: 'any' },
  restore: { change: 'recast', of: 'own', pick: 'spent' },
  flipFoe: { change: 'flipped', of: 'foe', pick: 'one' },
  recastFoe: { change: 'recast', of: 'foe', pick: 'one' },
  removeFoe: { change: 'removed', of: 'foe', pick: 'one' },
} as const satisfies Record<string, TokenChoice>;
export type TokenAsk = keyof typeof TOKEN_CHOICES;
export const isTokenAsk = (ask: string): ask is TokenAsk => ask in TOKEN_CHOICES;

/** What the search's model plays as the rules do. What `add`, `set` and `empower` change lasts for the combat round. */
export type Modelled =
  /** To the foe. It is no attack. Guard takes what it can, and then shields may block it unless it pierces. */
  | { op: 'damage'; n: number; kind: DamageKind; pierce: boolean }
  /** 1 damage for each success in a hero's test or, with no test, for each die that shows its terrain as it explores. */
  | { op: 'rollDamage'; kind: DamageKind; test?: { attribute: Attribute; modifier: number } }
  /** 1 physical damage for each surge that was paid, unless the foe spends as many. Any number may be paid. */
  | { op: 'overpower' }
  /** Healing or, with a negative n, damage that nothing stops. */
  | { op: 'health'; of: Whose; n: number }
  | { op: 'add'; of: Whose; number: 'guard' | 'extraActions'; n: number }
  | { op: 'set'; of: Whose; flag: 'reflecting' | 'silenced' }
  /** The tokens with the symbol count double. */
  | { op: 'empower'; of: Whose; symbol: TokenSymbol }
  /** Every unspent token, or every one that shows the symbol. */
  | { op: 'changeAll'; of: Whose; change: TokenChange; symbol?: TokenSymbol }
  | { op: 'changeChosen'; ask: TokenAsk }
  /** The fight ends with no winner. */
  | { op: 'flee' };

export type Resource = 'gold' | 'cards' | 'delay';

/** The model holds only the two fighters. Each of these reaches further, so it must say what the search counts in its place. */
export type Unmodelled =
  /** R46. The search plays `searchedAs`, until the enemy that lends the ability has been drawn. */
  | { op: 'borrow'; searchedAs: Modelled }
  /** A hero gains n or, if n is negative, loses it: cards at random. The search counts `searchedAsGold` for the user. */
  | { op: 'resource'; of: Whose; resource: Resource; n: number; searchedAsGold: number };

export type Primitive = Modelled | Unmodelled;

/** In points of damage: what something deals to the foe, and what it takes off the foe's blows. */
export interface Worth {
  deals: number;
  stops: number;
}
