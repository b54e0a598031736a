import { at, must, remove } from '#main/engine/list.ts';
import { isAtWill, type Reaction } from '#shared/games/dungeon/cards.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { tileOf } from '#shared/games/dungeon/squares.ts';
import { befall } from './pieces.ts';
import { asks, DONE, type DungeonHandlers, foeWith, heroAt, layoutOf, next, type Play, type Position } from './play.ts';
import { isStanding } from './space.ts';
import type { Hero } from './state.ts';
import type { Step } from './steps.ts';

export function discardItem({ state }: Play, hero: Hero, card: CardId): void {
  remove(hero.cards, card);
  if (hero.spent.includes(card)) remove(hero.spent, card);
  state.decks.treasure.discards.push(card);
}

/** D18, D19. */
export function spend(play: Play, hero: Hero, card: CardId): void {
  const used = play.world.the(card, 'power', 'item');
  if (used.type === 'item' && used.once) discardItem(play, hero, card);
  else if (!isAtWill(used)) hero.spent.push(card);
  play.referee.report({ type: 'used', seat: hero.seat, card });
}

/** Puts a step before all that is pending, and before it one for each ready card that can answer it. */
export function threaten(play: Play, step: Step, to: Reaction, hero: Hero): void {
  const { heroes } = play.state;
  next(play, step);
  for (let seat = heroes.length - 1; seat >= 0; seat--) {
    const holder = heroAt(play, seat);
    if (!isStanding(holder)) continue;
    const { answers } = play.world.kit(holder);
    for (let index = answers.length - 1; index >= 0; index--) {
      const answer = at(answers, index);
      if (answer.to !== to || holder.spent.includes(answer.card)) continue;
      if (holder === hero || (answer.near && layoutOf(play).distance(tileOf(holder.square), tileOf(hero.square ?? 0)) <= 1))
        next(play, { step: 'react', seat, card: answer.card, to, hero: hero.seat });
    }
  }
}

const isAnswer = ({ step }: Step) => step === 'react' || step === 'payCancel';

/** The step that the pending reactions would prevent. */
export const threatened = ({ state }: Position): Step =>
  must(
    state.steps.findLast((step) => !isAnswer(step)),
    'step to react to',
  );

/** Takes that step off the stack, with the other answers to it. */
export function prevent(play: Play): void {
  const { state, referee } = play;
  const step = threatened(play);
  state.steps.length = state.steps.lastIndexOf(step);
  if (step.step === 'missed') next(play, { ...step, step: 'swing' });
  if (step.step === 'wound') referee.report({ type: 'parried', seat: step.seat });
  if (step.step === 'encounter') {
    remove(state.resolving, step.card);
    state.decks.encounter.discards.push(step.card);
    referee.report({ type: 'cancelled', card: step.card });
  }
}

export const reactionSteps: DungeonHandlers<'react'> = {
  react: {
    ask(_, { seat, card, to, hero }) {
      const { prompt, actions } = asks(seat, to, [DONE, { type: 'use', card }], { card, hero });
      return { seat, prompt, actions, window: 'reaction' };
    },
    answer(play, { seat, card }, action) {
      if (action.type !== 'use') return;
      const answered = threatened(play);
      const { use } = play.world.traits(card);
      spend(play, heroAt(play, seat), card);
      prevent(play);
      if (use && 'effects' in use)
        befall(play, seat, card, use.effects, 'foe' in answered ? foeWith(play, answered.foe) : undefined);
    },
  },
};
