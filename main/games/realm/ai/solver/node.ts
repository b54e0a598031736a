import type { Whose } from '#shared/games/realm/combat-primitives.ts';
import type { Operation } from './combatant.ts';
import type { SideState } from './state.ts';

/** An operation, or a step of the combat round itself. `swap` hands what follows to the other side. */
export type Instruction = Operation | { op: 'nextAction' | 'initiative' | 'swap' } | { op: 'toss'; of: Whose; tokens: number };

/** What is still to happen before the next combat action, as a linked list. `paid` and `surges` are what its ability cost. */
export interface Pending {
  first: Instruction;
  paid: number;
  surges: number;
  rest: Pending | undefined;
}

/** A moment of a combat round, as the side that is doing something sees it. With nothing pending, that side takes an action. */
export interface FightNode {
  own: SideState;
  foe: SideState;
  health: number;
  foeHealth: number;
  pending: Pending | undefined;
}

export const SWAP: Instruction = { op: 'swap' };

export const before = (rest: Pending | undefined, first: Instruction, paid = 0, surges = 0): Pending => ({
  first,
  paid,
  surges,
  rest,
});

export const allBefore = (rest: Pending, instructions: readonly Instruction[], paid = 0, surges = 0): Pending =>
  instructions.reduceRight((after: Pending, first) => before(after, first, paid, surges), rest);

export const swapped = ({ own, foe, health, foeHealth }: FightNode, pending?: Pending): FightNode => ({
  own: foe,
  foe: own,
  health: foeHealth,
  foeHealth: health,
  pending,
});
