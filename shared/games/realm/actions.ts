import type { Cost } from '#shared/cards/effects.ts';
import type { OptionsPrompt } from '#shared/cards/play.ts';
import type { Prompt, Seat } from '#shared/game.ts';
import type { Follower } from './callings.ts';
import type { Boon, CardId, Colour, DieFace, Hex } from './constants.ts';
import type { Verb } from './language.ts';

/** `card` is the hero, skill, asset, kept card or enemy that prints the ability, and `ability` its index there. */
export interface AbilityRef {
  card: CardId;
  ability: number;
}

/** Token numbers are indexes into the acting side's pool, in rising order, except where they say "foe". */
export type CombatAction =
  | { type: 'attack' | 'block' | 'counter'; tokens: number[] }
  | { type: 'flip'; agility: number; token: number }
  /** `token` is the foe's. */
  | { type: 'recast'; agility: number; token: number }
  | { type: 'double'; token: number; onto: number }
  /** `tokens` are the surges paid: none for an ability that takes no token. */
  | ({ type: 'ability'; tokens: number[] } & AbilityRef)
  /** An ability's target: the prompt says in whose pool. */
  | { type: 'target'; tokens: number[] }
  | { type: 'pass' | 'fightOn' | 'retreat' };

/** R63: what a challenge is fought for: a contested quest, a title, or 1 lore or ally. */
export type Stake = { card: CardId } | { boon: Boon };

export type TurnAction =
  | { type: 'roll' | 'shop' | 'rest' | 'train' | 'adventure' | 'fightVillain' | 'destroy' | 'stand' | 'end' }
  /** R66, R67: of the suspect in the hero's hex. */
  | { type: 'question' | 'accuse' }
  /** `stow` toggles whether an asset's token is cast (R29). */
  | { type: 'quest' | 'trade' | 'stow'; card: CardId }
  | ({ type: 'use' } & AbilityRef)
  | { type: 'learn'; card: CardId; trophies: Colour[] }
  /** R60. Each is a toggle. */
  | { type: 'call' }
  | { type: 'follow'; leader: Seat }
  | { type: 'contest'; card: CardId }
  | { type: 'barter'; rival: Seat }
  /** With no `stake`, it is an ability's (R41). */
  | { type: 'challenge'; rival: Seat; stake?: Stake };

export type RealmAction =
  | TurnAction
  | CombatAction
  /** A plain step, a hex of a free move, a starting site, a journey's end, a gem, a marker or a market. */
  | { type: 'hex'; hex: Hex }
  | { type: 'enter'; hex: Hex; die: DieFace }
  /** Exerts to reroll one die. */
  | { type: 'reroll'; die: DieFace }
  | { type: 'rerollAll' | 'exert' }
  /** The card that the prompt asks for. */
  | { type: 'card' | 'sell' | 'buy' | 'dismiss'; card: CardId }
  | { type: 'colour'; colour: Colour }
  | { type: 'hero'; hero: Seat }
  | { type: 'lend'; token: string }
  | { type: 'option'; option: number }
  | { type: 'tier'; tier: number }
  /** Drafting an offer: `gold` is what the offering hero pays, and is negative when it asks. `card` toggles an asset. */
  | { type: 'offerGold'; gold: number }
  | { type: 'offerAsset'; card: CardId }
  /** Yes; and no, stop or go on without. The prompt gives them their words. */
  | { type: 'accept' | 'done' };

/** Each prompt, with its rule, and the actions that it offers. */
export const ASKS = {
  /** card: the one to keep from the saga's last part */
  carryAsset: 'R48',
  carrySkill: 'R48',
  /** hex */
  start: 'R3',
  /** Any TurnAction; hex for a plain step or a ferry. `count` actions are left. */
  turn: 'R7',
  /** enter, reroll, rerollAll, done */
  move: 'R8',
  /** hex, done. `count` hexes are left. */
  freeMove: 'R8',
  /** hex, done */
  travel: 'R8',
  /** hex: the site to be carried to */
  rout: 'R42',
  /** accept (pays `count` gold), done (works the passage) */
  fare: 'R57',
  /** hex */
  wakeGem: 'R17',
  /** hex, done: the marker that `card` acts on */
  chooseMarker: 'R45',
  /** hex: the city whose market to shop in */
  market: 'R12',
  /** sell, done */
  sell: 'R12',
  /** buy, dismiss */
  buy: 'R12',
  /** card: the asset to give up, of two of a kind */
  spareAsset: 'R13',
  /** card, in any market; done */
  takeAsset: 'R12',
  /** card */
  loseAsset: 'R13',
  /** reroll, rerollAll, done. `count` is the healing that the dice show. */
  rest: 'R15',
  /** card, from the hand; `count` are still to go */
  discard: 'R16',
  /** card, from the hand; `count` are still to go */
  exert: 'R11',
  /** card, from the hand; done */
  learnFree: 'R18',
  /** card: the learned skill to give up. The prompt's `card` is the new skill, if one replaces it. */
  forget: 'R19',
  /** offerGold, offerAsset, accept (makes the offer), done (drops it) */
  offer: 'R20',
  /** accept, done */
  answer: 'R20',
  /** exert, done. `count` successes so far. */
  test: 'R22',
  /** option, done (walks away) */
  event: 'R23',
  /** card: a held quest; done */
  otherQuest: 'R24',
  /** tier, reroll, rerollAll, done (keeps the quest) */
  explore: 'R25',
  /** colour */
  gainTrophy: 'R26',
  /** colour */
  loseTrophy: 'R26',
  /** accept, done: whether to pay for `card`'s `ability` */
  trigger: 'R27',
  /** option, done: among the `options` that `card` gives */
  option: 'R27',
  /** hero, done: whom `card` acts on */
  chooseHero: 'R27',
  /** attack, flip, recast, double, ability, pass */
  combat: 'R32',
  /** block, with no tokens to take it all. `count` damage is coming. */
  block: 'R34',
  /** counter, with no tokens to decline. `count` surges are needed. */
  counter: 'R37',
  /** target, in the acting side's pool */
  flipOwn: 'R37',
  recastOwn: 'R37',
  restore: 'R37',
  /** target, in the foe's pool */
  flipFoe: 'R37',
  recastFoe: 'R37',
  removeFoe: 'R37',
  /** ability: one of the discarded enemy `card`'s, with no tokens */
  borrow: 'R46',
  /** reroll, rerollAll, done. `count` is the damage that the dice show. */
  strike: 'R37',
  /** accept, done: whether to follow the friend who calls */
  follow: 'R60',
  /** lend */
  lend: 'R61',
  /** hero: who takes the place of the one who has fallen */
  front: 'R61',
  /** fightOn, retreat; hero, to fight on with that friend in front */
  nextRound: 'R40',
  /** enter, reroll, rerollAll, done (stays and fights) */
  retreat: 'R40',
} as const;
export type Ask = keyof typeof ASKS;

export interface RealmPrompt extends Prompt, OptionsPrompt<Verb> {
  ask: Ask;
  count?: number;
  card?: CardId;
  ability?: number;
  /** The beaten enemy that would be tamed, the token that it would bring, the follower that would leave, and the price. */
  tamed?: Follower & { leaves?: Follower; cost?: Cost };
  /** The kind of the markers that are to be destroyed, where that is what is chosen. */
  marker?: string;
  /** In a fight, the side that acts. Its controller is the decision's seat. */
  side?: 0 | 1;
}
