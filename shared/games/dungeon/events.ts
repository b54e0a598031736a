import type { Seat } from '#shared/game.ts';
import type { CardId, Condition, DeckName, DoorKind, Ending, FoeId } from './constants.ts';
import type { Square } from './squares.ts';

export interface Roll {
  type: 'roll';
  /** `blow` is an attack on the hero at `seat`; every other roll is that hero's own. */
  purpose: 'attack' | 'blow' | 'disable' | 'unlock' | 'poison' | 'curse' | 'luck';
  seat: Seat;
  die: number;
  bonus: number;
  need: number;
  success: boolean;
  /** The hero's target, its attacker, or the card that calls for the roll. */
  card?: CardId;
  foe?: FoeId;
}

type CardNews = 'used' | 'recharged' | 'tired' | 'gained' | 'lost' | 'pickedUp' | 'dropped' | 'lifted' | 'disabled' | 'earned';

export type DungeonEvent =
  | Roll
  | { type: 'turn' | 'down' | 'levelled' | 'escaped' | 'parried' | 'surgeGained' | 'again'; seat: Seat }
  | { type: 'hurt' | 'healed' | 'surged' | 'gold' | 'aimed' | 'guarded' | 'paid'; seat: Seat; n: number }
  /** A path begins where the figure stood. */
  | { type: 'moved' | 'flung'; seat: Seat; path: Square[] }
  | { type: 'afflicted' | 'cured'; seat: Seat; condition: Condition }
  | { type: CardNews | 'encounter' | 'treasure'; seat: Seat; card: CardId }
  | { type: 'cancelled' | 'ended' | 'trapActs' | 'trapMoved' | 'redrawn' | 'forgotten' | 'captiveHurt'; card: CardId }
  | { type: 'bought'; card: CardId; n: number }
  | { type: 'tile' | 'site' | 'passage' | 'unlocked'; tile: number }
  | { type: 'door'; seat: Seat; tile: number; kind: DoorKind }
  | { type: 'spawned' | 'slain' | 'destroyed' | 'enraged' | 'stunned' | 'idle' | 'mended'; foe: FoeId; card: CardId }
  | { type: 'tactic'; foe: FoeId; card: CardId; line: number; enraged: boolean }
  | { type: 'foeMoved'; foe: FoeId; card: CardId; path: Square[] }
  | { type: 'foeHurt'; foe: FoeId; card: CardId; n: number }
  | { type: 'reshuffled'; deck: DeckName }
  | { type: 'held'; n: number }
  | { type: 'over'; ending: Ending };
