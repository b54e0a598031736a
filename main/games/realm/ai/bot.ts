import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { Asset } from '#shared/games/realm/cards.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import type { Position } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';

/** What a player thinks that things are worth, in gold. */
export interface Prices {
  action: number;
  trophy: number;
  /** A skill card in the hand. */
  card: number;
  damage: number;
  speed: number;
  /** An edge of 1 over the villain, which sets the price of tokens and combat skills. */
  edge: number;
  /** The same, where lore, allies or a marker fewer give it. */
  weakness: number;
  /** A coin that stays in the purse, early in the game. */
  savings: number;
  /** The shares that count: of an asset's cost, of abilities outside fights, and of a trophy that pays for a skill. */
  resale: number;
  abilities: number;
  learning: number;
}

/** Something worth doing somewhere. */
export interface Goal {
  hex: Hex;
  action: RealmAction;
  actions: number;
  worth: number;
}

export interface Plan {
  goalFrom(hex: Hex): Goal | undefined;
  /** How good it is to stand there. */
  promise(hex: Hex): number;
}

/** Where `normal` and `hard` judge the same thing in different ways. */
export interface Judgement {
  /** Whether it would sell assets of other kinds to afford a purchase. */
  sellsUp: boolean;
  /** The rounds in which it expects to go on growing stronger. */
  roundsToGrow(position: Position): number;
  villainEdge(position: Position, hero: Hero): number;
  /** What goods will fetch, less the trouble of delivering them. */
  delivery(bot: Bot, hero: Hero, trade: NonNullable<Asset['trade']>): number;
  plan(bot: Bot, hero: Hero): Plan;
}

/** A game as one kind of player sees it. */
export interface Bot extends Position {
  prices: Prices;
  judgement: Judgement;
}
