import type { Seat } from '#shared/game.ts';
import type { Luck } from '#shared/luck.ts';
import type { AbilityRef, Stake } from './actions.ts';
import type { Attribute, CardId, Colour, DeckName, DieFace, Hex, RollPurpose, Stat, Terrain, TokenSymbol } from './constants.ts';
import type { Effect } from './language.ts';
import type { MysteryView } from './mystery.ts';

export interface HeroView {
  id: CardId;
  /** Null until the hero is placed, and once it is out of the game. */
  hex: Hex | null;
  /** With every bonus. */
  stats: Record<Stat, number>;
  gold: number;
  damage: number;
  lore: number;
  allies: number;
  delayed: boolean;
  defeated: boolean;
  out: boolean;
  /** Null in a rival's view. */
  hand: CardId[] | null;
  handCount: number;
  skills: CardId[];
  assets: CardId[];
  /** Assets whose tokens the hero leaves out of its fights. */
  stowed: CardId[];
  /** Whether it is in its second shape. */
  changed: boolean;
  flasks: number;
  followers: CardId[];
  /** How many different hexes it has entered in this turn, and their terrains. */
  trail: { hexes: number; terrains: Terrain[] };
  /** The tokens that it would cast. */
  tokens: string[];
  quests: CardId[];
  /** R24: the gold on its far quests. */
  purses: Record<CardId, number>;
  /** R62: the rival's quest that it may attempt too. */
  contests: CardId | null;
  /** R60: the friend that it follows, and the actions of its next turn that this has cost. */
  follows: Seat | null;
  owes: number;
  kept: CardId[];
  /** R51 */
  sequels: { card: CardId; colour: Colour }[];
  trophies: Record<Colour, number>;
  /** The villain's health against this hero. */
  villainHealth: number;
  /** R42: what a rout would cost it now. Null at a table with no rout. */
  routCost: Effect[] | null;
  tally: { hexes: number; wins: number; defeats: number; quests: number; gold: number };
  /** Wild faces on terrain dice, successes in tests, and tokens that landed on their first face. */
  luck: { dice: Luck; tests: Luck; tokens: Luck };
}

export interface TokenView {
  /** Read it with `facesOf`. */
  token: string;
  up: 0 | 1;
  spent: boolean;
  /** The index of the double token that this one lies on. */
  on: number | null;
  /** What it is worth now, doubling included. */
  value: number;
}

export interface SideView {
  /** HOUSE for an enemy. */
  seat: Seat;
  /** Who chooses for it: a player may control an enemy (R30). */
  controller: Seat;
  /** The hero, enemy or villain. */
  card: CardId;
  health: number;
  damage: number;
  tokens: TokenView[];
  passed: boolean;
  /** Gold faces, with bonuses, when initiative was counted. */
  initiative: number;
  /** Its surge and combat abilities, then its openings, and then a hero's lasting bonuses in a fight. */
  abilities: (AbilityRef & { used: boolean })[];
  /** What lasts for this combat round. */
  guard: number;
  empowered: TokenSymbol[];
  reflecting: boolean;
  silenced: boolean;
  /** Combat actions still to be taken in a row. */
  extraActions: number;
}

export interface FightView {
  hex: Hex;
  round: number;
  /** Side 0 is the hero who began the fight, or the one in front of a party. */
  sides: [SideView, SideView];
  first: 0 | 1;
  acting: 0 | 1;
  /** What side 0 gains by winning. */
  reward: Effect[];
  /** R61: all who fight as side 0, if they are several, and the tokens that they lend. The first began the fight. */
  party: { seat: Seat; lends: string | null }[];
  stake: Stake | null;
}

export interface RollView {
  /** HOUSE for the villain's dice. */
  seat: Seat;
  purpose: RollPurpose;
  dice: { face: DieFace; spent: boolean }[];
}

export interface Offer {
  from: Seat;
  to: Seat;
  /** What `from` pays; negative when it asks for gold. */
  gold: number;
  /** Assets and quests of either hero, which would change hands. */
  assets: CardId[];
}

/** R68, R70: the hexes that a piece is going to enter, of which it enters `pace` as this round ends. */
export interface Course {
  from: Hex;
  hexes: Hex[];
  pace: number;
  /** The kind of marker, unless it is the villain. */
  kind?: string;
  /** The hero whom the villain hunts, and what ends its ride this round, if anything does. */
  quarry?: Seat;
  ends?: 'caught' | 'sprung';
}

/** R64: the vine from `root` will grow along `way`, and come to the site in `hex` as that round ends. */
export interface Fire {
  kind: string;
  root: Hex;
  way: Hex[];
  hex: Hex;
  round: number;
}

export const METERED = ['newlyBurnt', 'victims'] as const;

/** Everyone loses when `now` reaches `limit`. */
export interface Meter {
  of: { measure: (typeof METERED)[number] } | { counter: string };
  now: number;
  limit: number;
}

export interface RealmView {
  /** 0 during set-up; past Act II where the scenario goes on. */
  round: number;
  act: 1 | 2;
  /** Whose turn it is; null between turns. */
  turn: { seat: Seat; actions: number } | null;
  heroes: HeroView[];
  spentGems: Hex[];
  burnt: Hex[];
  markets: { city: string; hex: Hex; cards: CardId[] }[];
  /** The city in whose market a hero is shopping. */
  shopping: string | null;
  /** The top of a discard pile is its last card. */
  decks: Record<DeckName, { count: number; discards: CardId[] }>;
  /** `slot` 0 is numeral I. */
  storyQuests: { slot: number; card: CardId; hex: Hex; lore: number; allies: number }[];
  /** A marker keeps its `id` while it is on the map. */
  markers: { id: number; kind: string; hex: Hex }[];
  /** `card` is its present phase, and `hex` is null while it is off the map. `left` counts the hexes to the end of its path. */
  villain: { card: CardId; hex: Hex | null; left: number; slain: boolean };
  courses: Course[];
  meters: Meter[];
  fires: Fire[];
  mystery: MysteryView | null;
  /** By `counterKey`. */
  counters: Record<string, number>;
  /** The adventure and story cards being resolved, the newest last. */
  resolving: CardId[];
  roll: RollView | null;
  test: { seat: Seat; attribute: Attribute; drawn: CardId[]; successes: number } | null;
  fight: FightView | null;
  offer: Offer | null;
  /** R60: the hero who calls its friends. */
  call: Seat | null;
}
