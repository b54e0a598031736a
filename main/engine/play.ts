// What every game's steps are written with. Each game's own `play.ts` hands these on.

import { missing } from './list.ts';

/** Puts steps before all that is pending, to happen in the order given. Nothing happens once the game is over. */
export function next<Step>({ state }: { state: { steps: Step[]; outcome: unknown } }, ...steps: NoInfer<Step>[]): void {
  if (state.outcome) return;
  for (let index = steps.length - 1; index >= 0; index--) state.steps.push(steps[index] as Step);
}

/** Receives each action that a prompt could offer, with the reason where it does not. */
export type Offer<Action, Reason> = (action: Action, refused?: Reason) => void;

/** The actions that a list offers with no reason against them. */
export function unrefused<Action, Reason>(list: (offer: Offer<Action, Reason>) => void): Action[] {
  const actions: Action[] = [];
  list((action, refused) => refused || actions.push(action));
  return actions;
}

/** A prompt offers dozens of hexes, so each hex's action is made once. */
const HEX_ACTIONS: { type: 'hex'; hex: number }[] = [];

export function hexAction(hex: number): { type: 'hex'; hex: number } {
  while (HEX_ACTIONS.length <= hex) HEX_ACTIONS.push({ type: 'hex', hex: HEX_ACTIONS.length });
  return HEX_ACTIONS[hex] ?? missing('such hex');
}

export const hexActions = (hexes: readonly number[]) => hexes.map(hexAction);
export const cardActions = (cards: readonly string[]) => cards.map((card) => ({ type: 'card', card }) as const);
export const optionActions = (options: readonly number[]) => options.map((option) => ({ type: 'option', option }) as const);
