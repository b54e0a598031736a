import type { Reaction } from '../../../shared/games/dungeon/effects';
import { tileOf } from '../../../shared/games/dungeon/squares';
import type { CardId } from '../../../shared/games/dungeon/words';
import { must, remove } from '../../engine/list';
import { asks, DONE, type DungeonHandlers, heroAt, layoutOf, next, type Play, type Reading } from './play';
import { isStanding } from './space';
import type { Hero } from './state';
import type { Step } from './steps';

export function discardItem({ state }: Play, hero: Hero, card: CardId): void {
  remove(hero.cards, card);
  if (hero.spent.includes(card)) remove(hero.spent, card);
  state.decks.treasure.discards.push(card);
}

/** D18, D19. */
export function spend(play: Play, hero: Hero, card: CardId): void {
  const used = play.world.the(card, 'power', 'item');
  if (used.type === 'item' && used.once) discardItem(play, hero, card);
  else if (used.type === 'item' || used.kind !== 'atWill') hero.spent.push(card);
  play.table.report({ type: 'used', seat: hero.seat, card });
}

/** One step for each ready card that can answer what befalls a hero. */
export function reactions(reading: Reading, to: Reaction, hero: Hero): Step[] {
  const steps: Step[] = [];
  for (const holder of reading.state.heroes) {
    if (!isStanding(holder)) continue;
    for (const card of holder.cards) {
      const { ability } = reading.world.traits(card);
      if (ability?.use !== to || holder.spent.includes(card)) continue;
      const near = ability.near && layoutOf(reading).distance(tileOf(holder.square), tileOf(hero.square ?? 0)) <= 1;
      if (holder === hero || near) steps.push({ step: 'react', seat: holder.seat, card, to, hero: hero.seat });
    }
  }
  return steps;
}

const isAnswer = ({ step }: Step) => step === 'react' || step === 'payCancel';

/** The step that the pending reactions would prevent. */
export const threatened = ({ state }: Reading): Step =>
  must(
    state.steps.findLast((step) => !isAnswer(step)),
    'step to react to',
  );

/** Takes that step off the stack, with the other answers to it. */
export function prevent(play: Play): void {
  const { state, table } = play;
  const step = threatened(play);
  state.steps.length = state.steps.lastIndexOf(step);
  if (step.step === 'missed') next(play, { ...step, step: 'swing' });
  if (step.step === 'wound') table.report({ type: 'parried', seat: step.seat });
  if (step.step === 'encounter') {
    remove(state.resolving, step.card);
    state.decks.encounter.discards.push(step.card);
    table.report({ type: 'cancelled', card: step.card });
  }
}

export const reactionSteps: DungeonHandlers<'react'> = {
  react: {
    ask: (_, { seat, card, to, hero }) => ({
      ...asks(seat, to, [DONE, { type: 'use', card }], { card, hero }),
      window: 'reaction',
    }),
    answer(play, { seat, card }, action) {
      if (action.type !== 'use') return;
      spend(play, heroAt(play, seat), card);
      prevent(play);
    },
  },
};
