import type { CardEvent } from '#shared/cards/play.ts';
import type { Seat } from '#shared/game.ts';
import type { CardId, DeckName, DieKind, Face, FighterId } from './constants.ts';
import type { Hex } from './field.ts';

export interface Die {
  face: Face;
  success: boolean;
  /** What it showed before it was rerolled. */
  was?: Face;
}

export interface Roll {
  kind: DieKind;
  dice: Die[];
}

export type Result = 'critical' | 'hit' | 'tie' | 'miss';
export type Harm = 'attack' | 'spell' | 'card' | 'lethal' | 'backlash';
export type Gait = 'move' | 'charge' | 'push' | 'drive';

export type ArenaEvent =
  | CardEvent
  /** `bonus` is the seat that adds a critical. Seats that tie roll again, in an event of their own. */
  | { type: 'rollOff'; rolls: { seat: Seat; faces: Face[] }[]; bonus: Seat | null; winner: Seat | null }
  | { type: 'swapped'; seat: Seat; card: CardId; dropped: CardId }
  | { type: 'laid'; seat: Seat; board: string }
  | { type: 'tokenPlaced' | 'lethalPlaced'; seat: Seat; hex: Hex }
  | { type: 'tokensRevealed' }
  /** Only its own seat learns the `cards`. */
  | { type: 'drew'; seat: Seat; deck: DeckName; count: number; cards?: CardId[] }
  | { type: 'discarded'; seat: Seat; cards: CardId[] }
  | { type: 'placed' | 'recalled'; fighter: FighterId; hex: Hex }
  | { type: 'round'; round: number }
  | { type: 'activation'; seat: Seat; number: number }
  | { type: 'passed' | 'endPhase'; seat: Seat }
  /** `path` begins where the fighter stood. After a lethal hex the rest is told apart, with the hex where it all `began`. */
  | { type: 'moved'; fighter: FighterId; path: Hex[]; gait: Gait; began?: Hex }
  | { type: 'guarded' | 'inspired' | 'tired' | 'refreshed' | 'fell'; fighter: FighterId }
  | {
      type: 'attacked';
      fighter: FighterId;
      target: FighterId;
      weapon: string;
      attack: Roll;
      defence: Roll;
      result: Result;
      chance: number;
    }
  | { type: 'cast'; fighter: FighterId; card: CardId; roll: Roll; worked: boolean }
  | { type: 'hurt'; fighter: FighterId; n: number; harm: Harm }
  | { type: 'healed'; fighter: FighterId; n: number }
  | { type: 'played' | 'scored'; seat: Seat; card: CardId }
  | { type: 'used' | 'upgraded' | 'boosted'; fighter: FighterId; card: CardId }
  | { type: 'glory'; seat: Seat; n: number };
