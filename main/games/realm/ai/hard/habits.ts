import type { Prices } from '../bot.ts';

// These were tuned together, by nudging them all at random over thousands of games and keeping what won.

export const PRICES: Prices = {
  action: 0.76,
  trophy: 0.85,
  card: 0.52,
  damage: 0.14,
  speed: 6,
  edge: 29,
  weakness: 35,
  savings: 0.65,
  resale: 0.3,
  abilities: 0.2,
  learning: 0.63,
};

export const HABITS = {
  /** How much of its estimate the hero believes, for each kind of goal. */
  decks: { combat: 1.3, exploration: 1.1, social: 1.45 },
  quests: 1.12,
  trades: 0.86,
  shopping: 0.68,
  training: 1.25,
  /** What the goal after the next counts for. */
  foresight: 0.72,
  /** The share of its cost that counts: of an action left over beside a gem, a card for a reroll, and the way to a buyer. */
  waiting: 0.6,
  rerolling: 0.8,
  wayToBuyer: 0.7,
  /** The actions that it takes to reach a quest not yet drawn. */
  wayToQuest: 3.6,
  /** What a look at a market's fourth card is worth, for each coin in the purse. */
  browsing: 0.11,
  /** How a goal is marked down: for each coin and hex from a city, and in Act II for each action from the villain. */
  purse: 0.02,
  lair: 0.1,
  /** The share of an act by which it expects to stop growing early, and the rounds that it counts on however late it is. */
  early: 0.25,
  leastGrowth: 3,
  /** What an errand must be worth, for each action that it delays the villain's fight. */
  detour: 1.8,
  /** The damage at which it rests. In the wilds, that is multiplied by what a rest would heal. */
  hurtAtSite: 3,
  hurtInWilds: 26,
};
