import type { CardEvent } from '#shared/cards/play.ts';
import type { Seat } from '#shared/game.ts';
import type { AbilityRef, Stake } from './actions.ts';
import type { Attribute, CardId, Colour, DamageKind, DamageSymbol, DeckName, DieFace, Hex, RollPurpose } from './constants.ts';
import type { Clue } from './mystery.ts';
import type { Offer } from './view.ts';

/** What a hero does, or has done to it. */
export type Doing =
  | { type: 'turn' | 'placed' | 'trained' | 'rested' | 'delayed' | 'stood' | 'defeated' | 'out' | 'walkedAway' | 'chilled' }
  /** `moved` is to an adjacent hex. The event's `hex` is where the hero arrives, with its `company` (R60). */
  | { type: 'moved' | 'travelled' | 'routed' | 'ferried'; from: Hex; company?: Seat[] }
  /** `thrown` are the indexes of the dice that were thrown: all of them, or those rerolled. */
  | { type: 'rolled'; purpose: RollPurpose; dice: DieFace[]; thrown: number[] }
  /** The change, which may be negative. `health` rises with healing. */
  | { type: 'gold' | 'lore' | 'allies' | 'health' | 'actions' | 'flasks'; change: number }
  /** `cards` is there only for the hero's own seat. */
  | { type: 'drewSkills'; count: number; cards?: CardId[] }
  | { type: 'exerted' | 'discarded' | 'learned' | 'forgot' | 'carried' | 'gainedAsset' | 'lostAsset' | 'traded'; card: CardId }
  | { type: 'bought' | 'sold'; card: CardId; gold: number }
  | { type: 'changedShape'; changed: boolean }
  | { type: 'tamed' | 'lostFollower'; card: CardId }
  | { type: 'stowed'; card: CardId; stowed: boolean }
  /** `stocked` is the card added to the market; `dismissed`, the one discarded from it. */
  | { type: 'stocked' | 'dismissed'; card: CardId; city: string }
  | { type: 'gainedTrophy' | 'lostTrophy'; colour: Colour }
  | { type: 'adventured'; colour: Colour; card: CardId }
  /** `kept`: a quest or a card with an action stays with the hero. `faced`: a story card's turn comes to it. */
  /** R68: `card` is the villain, which has ridden the hero down. */
  | { type: 'caught'; card: CardId }
  | { type: 'kept' | 'faced' | 'attempted' | 'questStays'; card: CardId }
  /** R51: `card` is the sequel that now waits for the hero. */
  | { type: 'foreshadowed'; card: CardId; colour: Colour }
  | { type: 'chose'; card: CardId; option: number }
  /** An option with no test always succeeds. A log of format 1 does not say which `option` it was. */
  | { type: 'eventEnded'; card: CardId; success: boolean; tested?: true; option?: number }
  | { type: 'questDone'; card: CardId; tier: number }
  /** `cards` were just turned up, and `successes` is the total so far. */
  | { type: 'tested'; attribute: Attribute; cards: CardId[]; successes: number }
  /** `met`: the hero has entered the marker's hex, and what that does follows. `at` is where the marker stands. */
  | { type: 'met' | 'destroyed'; marker: number; kind: string; at: Hex }
  /** R66. `answer` is there only for those who hear it. */
  | { type: 'clue'; clue: Clue; answer?: boolean }
  | { type: 'accused'; suspect: string; right: boolean }
  | ({ type: 'used' } & AbilityRef)
  | { type: 'offered' | 'bartered' | 'declined'; offer: Offer }
  /** R60, R61. `fronted`: the hero steps to the front of a fight. */
  | { type: 'called' | 'callEnded' | 'fronted' }
  | { type: 'followed' | 'wentAlong' | 'parted'; leader: Seat }
  | { type: 'lent'; token: string }
  /** R62, R63. `tookQuest`: the quest that the hero contested with `rival` is now its own alone. */
  | { type: 'contested' | 'tookQuest'; card: CardId; rival: Seat }
  | { type: 'challenged'; rival: Seat; stake: Stake }
  /** `foe` is an enemy, the villain or a challenged hero. */
  | { type: 'fightBegan'; foe: CardId }
  /** As side 0 sees it. `dealt` and `taken` are the damage on each side in this fight. */
  | { type: 'fightEnded'; foe: CardId; result: FightResult; rounds: number; dealt: number; taken: number };

export type FightResult = 'won' | 'lost' | 'retreated' | 'foeFled';

/** What one side does in a fight. Token numbers are indexes into its own pool. */
export type Blow =
  /** Both pools are cast; `side` is 0. */
  | { type: 'cast'; round: number }
  /** `side` acts first. */
  | { type: 'initiative'; gold: [number, number] }
  | { type: 'attacked'; symbol: DamageSymbol; tokens: number[]; damage: number }
  | { type: 'struck'; kind: DamageKind; damage: number }
  | { type: 'blocked' | 'countered'; tokens: number[]; damage: number }
  | { type: 'guarded' | 'wounded' | 'recovered'; damage: number }
  | ({ type: 'invoked'; tokens: number[] } & AbilityRef)
  /** `pool` is the side whose tokens they are. */
  | { type: 'flipped' | 'recast' | 'removed'; pool: 0 | 1; tokens: number[] }
  | { type: 'doubled'; token: number; onto: number }
  | { type: 'passed' | 'retreatFailed' };

/** What the world does. */
export type Tiding =
  | CardEvent
  | { type: 'round'; round: number }
  | { type: 'story'; card: CardId }
  | { type: 'storyQuest'; card: CardId; slot: number; hex: Hex; replaced?: CardId }
  | { type: 'gemsWoke'; hexes: Hex[] }
  | { type: 'reshuffled'; deck: DeckName }
  | { type: 'villainAppeared'; card: CardId; hex: Hex }
  /** `card` is its new phase. */
  | { type: 'villainChanged'; card: CardId; hex: Hex | null }
  | { type: 'markerPlaced' | 'markerRemoved'; marker: number; kind: string; hex: Hex }
  /** `hexes` are where those that moved now stand. */
  | { type: 'markersMoved'; kind: string; hexes: Hex[] }
  /** R64, R65: `markers` are the ids of those in `hexes`. */
  | { type: 'markersGrew' | 'markersWithered'; kind: string; markers: number[]; hexes: Hex[] }
  | { type: 'victim'; suspect: string; hex: Hex }
  | { type: 'pathRolled'; path: string; dice: DieFace[]; wilds: number }
  /** On a path, `left` counts the hexes to its end. */
  | { type: 'villainMoved'; card: CardId; from: Hex; hex: Hex; path: string | null; left: number }
  | { type: 'burnt' | 'rebuilt'; place: string; hex: Hex }
  | { type: 'cardAdded'; card: CardId; deck: DeckName };

/** A doing's `hex` is where the hero stands, or null before it is placed. */
export type DoingEvent = Doing & { seat: Seat; hex: Hex | null };
/** `by` is the acting side's card, and `seat` is side 0's, whose fight it is. */
export type BlowEvent = Blow & { side: 0 | 1; by: CardId; seat: Seat; hex: Hex };
export type RealmEvent = DoingEvent | BlowEvent | Tiding;
