import type { Seat } from '#shared/game.ts';
import type { Mustered } from './army.ts';
import type { Face, Hex, Marker, Phase, Stage, Stat, UnitId, Use } from './constants.ts';
import type { Banner } from './halves.ts';

export interface UnitView {
  id: UnitId;
  kind: string;
  seat: Seat;
  /** Null once it has fallen. */
  hex: Hex | null;
  health: number;
  weak: boolean;
  markers: Marker[];
  ordered: boolean;
  /** What cards, scenarios and other units' auras give it now. */
  boons: { stat: Stat; n: number }[];
}

export interface Tally {
  banners: number;
  scenario: number;
  kills: number;
  dice: number;
  hits: number;
  /** The hits that those dice give on average. */
  expected: number;
}

export interface SideView {
  faction: string;
  /** Null until both have been chosen. */
  scenario: string | null;
  /** Face-down cards lie on all its deployment hexes. */
  deployed: boolean;
  deployment: Hex[];
  points: number;
  /** What its score step would pay as things stand. */
  income: number;
  lore: number;
  commandHand: number;
  loreHand: number;
  loreDeck: number;
  loreDiscards: string[];
  playedLore: boolean;
  lastCommand: string | null;
  tally: Tally;
}

/** What only the viewer knows. */
export interface OwnView extends Mustered {
  offered: string[];
  scenario: string | null;
  /** The lore deck while it is mustered, sorted. */
  cards: string[];
  laid: { kind: string; hex: Hex }[];
  commandHand: string[];
  loreHand: string[];
}

export interface CombatView {
  attacker: UnitId;
  target: UnitId;
  counter: boolean;
  /** `hits` says whether the die will deal damage as it lies. */
  dice: { face: Face; use: Use | null; hits: boolean }[];
}

export interface BattleView {
  stage: Stage;
  round: number;
  first: Seat;
  turn: { seat: Seat; phase: Phase; card: string | null; as: string | null } | null;
  /** The seat that wins if the round ends as things stand. */
  winning: Seat | null;
  /** One letter for each hex. */
  ground: string;
  banners: Banner[];
  graveyards: { hex: Hex; seat: Seat }[];
  units: UnitView[];
  sides: SideView[];
  own: OwnView | null;
  commandDeck: number;
  commandDiscards: string[];
  combat: CombatView | null;
}
