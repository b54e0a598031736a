import { z } from 'zod';
import type { RealmAction } from './actions.ts';
import type { CardId, DieFace, Hex } from './constants.ts';

/** Why something cannot be done now. */
export const REASONS = [
  'delayed',
  'defeated',
  'actions',
  'notInCity',
  'unhurt',
  'noGem',
  'gemSpent',
  'notThere',
  'condition',
  'noVillain',
  'routed',
  'rising',
  'burnt',
  'noMarker',
  'questioned',
  'silent',
  'usedThisTurn',
  'noTrophies',
  'noRoom',
  'gold',
  'exert',
  'damage',
  'lore',
  'allies',
  'trophy',
  'flasks',
  'shape',
  'noRival',
  'rivalDefeated',
  'alreadyChallenged',
  'alreadyContesting',
  'justContested',
  'alreadyOffered',
  'nothingToBarter',
  'usedThisRound',
  'usedThisFight',
  'surges',
  'silenced',
  'relentless',
  'noDice',
] as const;
export type Reason = (typeof REASONS)[number];

/** One way to a hex. Sending `actions` together walks it, or picks the hex. */
export interface Route {
  hex: Hex;
  /** The hexes entered, in order; empty when the hex is picked and not walked to. */
  path: Hex[];
  /** The die spent on each, when dice are spent. */
  dice: DieFace[];
  actions: RealmAction[];
  /** R45: the damage that markers deal on the way, where they do, and whether it defeats the hero. */
  harm?: { damage: number; lethal: boolean };
  /** R57: the fare, if it is a ferry's crossing; and the damage from the cold, if the turn must end there. */
  fare?: number;
  cold?: number;
  /** The move could go on from there, so `done` may be sent after `actions` to end it. */
  canStop?: true;
}

/** The way to a goal. */
export interface Journey extends Pick<Route, 'harm'> {
  /** The hexes that are likeliest to be entered, in order. It is empty at the goal. */
  path: Hex[];
  /** The actions still to be spent, on average and with no rerolls. A move that is under way is made as `next` says. */
  actions: number;
  /** The choice at this prompt that brings the hero nearest: a route, or to roll the dice. */
  next?: Route | 'roll';
  /** The move that goes on toward the goal. It is absent where the player should choose: at harm, or at dice that lead no nearer. */
  onward?: RealmAction[];
}

/** What the window consults the rules about: the way to each of some goals. A goal is reached at any of its hexes. */
export const goalsSchema = z.array(z.array(z.int().nonnegative()).max(1000)).max(50);

/** What a person may have the game answer: whether to sell, which card to exert, and a turn with only one thing left to do. */
export type AskingTopic = 'selling' | 'exerting' | 'idleTurn';

export interface RealmAdvice {
  /** The best route to each hex that the viewer can choose now. */
  routes: Route[];
  /** What the prompt would offer, but for the reason. A refused `learn` or `ability` lists no trophies or tokens. */
  refusals: { action: RealmAction; reason: Reason }[];
  /** Where giving up a card would defeat the hero (R39), or leave it a skill too many (R19). */
  warnings: { action: RealmAction; warning: 'defeats' | 'forgets' }[];
  /** The exact chance that an option, a quest, an exertion, a reroll or a retreat succeeds, without exerting further. */
  odds: { action: RealmAction; chance: number }[];
  /** For the viewer's quests and the story quests: the chance of each tier, wherever the hero stands. A test's exclude each other. */
  tiers: Record<CardId, number[]>;
  /** What a combat action would do: `damage` before the foe's shields, of which `blockable` could be stopped; for a block, what still gets through. */
  previews: { action: RealmAction; damage: number; blockable: number; lethal: boolean }[];
  /** R19: the skills in the viewer's hand that would replace a learned one. */
  replacing: CardId[];
  /** What the viewer would pay for each card in the markets. */
  prices: Record<CardId, number>;
  /** The least useful cards of the hand: as many as must be discarded (R16), or the one that an exertion would cost (R11). */
  spare: CardId[];
}

/** Where a forecast holds the chance to win the fight that an action begins or, with none, the fight on the table. */
export const forecastKey = (action?: RealmAction): string =>
  action?.type === 'challenge' ? `challenge:${action.rival}` : (action?.type ?? 'fight');

/** R68: whether one of a card's options is to fight the villain. */
export const isStand = (option: { effects: { do: string }[] } | undefined): boolean => option?.effects[0]?.do === 'confront';

/** Where a forecast holds the hex that a hint to move is meant for. */
export const HEADING = 'heading';
