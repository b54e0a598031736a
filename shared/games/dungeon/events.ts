import type { CardEvent } from '#shared/cards/play.ts';
import type { Seat } from '#shared/game.ts';
import type { CardId, Condition, DeckName, DoorKind, FoeId } from './constants.ts';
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
  | CardEvent
  | { type: 'turn' | 'down' | 'levelled' | 'escaped' | 'parried' | 'surgeGained' | 'again'; seat: Seat }
  | { type: 'hurt' | 'healed' | 'surged' | 'gold' | 'aimed' | 'guarded' | 'paid' | 'surgesPaid'; seat: Seat; n: number }
  /** A path begins where the figure stood. */
  | { type: 'moved' | 'flung'; seat: Seat; path: Square[] }
  | { type: 'afflicted' | 'cured'; seat: Seat; condition: Condition }
  | { type: CardNews | 'encounter' | 'treasure' | 'operated'; seat: Seat; card: CardId }
  | {
      type:
        | 'cancelled'
        | 'ended'
        | 'trapActs'
        | 'twistActs'
        | 'trapMoved'
        | 'redrawn'
        | 'forgotten'
        | 'captiveHurt'
        | 'furnished';
      card: CardId;
    }
  | { type: 'bought'; card: CardId; n: number }
  | { type: 'tile' | 'site' | 'passage' | 'unlocked'; tile: number }
  | { type: 'snareSet'; seat: Seat; tile: number }
  | { type: 'door'; seat: Seat; tile: number; kind: DoorKind }
  | { type: 'spawned' | 'slain' | 'destroyed' | 'enraged' | 'stunned' | 'idle' | 'banished'; foe: FoeId; card: CardId }
  | { type: 'marked' | 'snared'; seat: Seat; foe: FoeId; card: CardId }
  | { type: 'tactic'; foe: FoeId; card: CardId; line: number; phase: number }
  | { type: 'foeMoved'; foe: FoeId; card: CardId; path: Square[] }
  | { type: 'foeHurt' | 'mended'; foe: FoeId; card: CardId; n: number }
  | { type: 'flooded' | 'drained' }
  | { type: 'reshuffled'; deck: DeckName }
  | { type: 'told'; scene: string }
  | { type: 'over'; ending: string };
