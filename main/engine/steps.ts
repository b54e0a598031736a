import { Fault } from '#shared/fault.ts';
import type { Decision, GameTypes } from '#shared/game.ts';
import { missing, must } from './list.ts';

/** No rule comes near so many steps, or forced answers, without a choice. Content that did would freeze the app. */
export const MOST_UNASKED = 10_000;

interface Named {
  step: string;
}

/** A step that runs by itself. It is off the stack by the time it runs. */
interface Automatic<Play, Step> {
  run(play: Play, step: Step): void;
  ask?: never;
}

/** A step that asks. It is off the stack when its answer is applied, and pushes itself back to ask again. */
interface Asking<Position, Play, Step, T extends GameTypes> {
  /** True when there is nothing to choose from, so that the step is dropped. */
  skip?(position: Position, step: Step): boolean;
  ask(position: Position, step: Step): Decision<T>;
  answer(play: Play, step: Step, action: T['action']): void;
}

type Handler<Position, Play, Step, T extends GameTypes> = Automatic<Play, Step> | Asking<Position, Play, Step, T>;

/** One handler for each named step. `Position` is what it takes to look at the game, and `Play` to change it. */
export type Handlers<Position, Play, Step extends Named, T extends GameTypes> = {
  [Name in Step['step']]: Handler<Position, Play, Step & { step: Name }, T>;
};

/**
 * Runs a stack of pending steps, whose top is its last. A game is over when its stack is empty.
 * `afterEach` follows every step that has run or been answered, for rules that hold "as soon as".
 */
export function stepRunner<
  Position extends { state: { steps: Step[] } },
  Play extends Position,
  Step extends Named,
  T extends GameTypes,
>(handlers: Handlers<Position, Play, Step, T>, afterEach?: (play: Play) => void) {
  type Either = Partial<Omit<Automatic<Play, Step>, 'ask'> & Asking<Position, Play, Step, T>>;
  // Every step goes through here, and handlers with the same keys are read several times quicker.
  const byName = new Map(
    Object.entries<Either>(handlers).map(([name, { run, skip, ask, answer }]) => [name, { run, skip, ask, answer }]),
  );
  const handlerOf = (step: Step) => byName.get(step.step) ?? missing(`handler for the step ${step.step}`);

  /** Runs steps until one has something to ask. */
  function settle(play: Play): void {
    const { steps } = play.state;
    for (let step = steps.at(-1), count = 0; step; step = steps.at(-1)) {
      if (++count > MOST_UNASKED) throw new Fault('endless');
      const handler = handlerOf(step);
      if (handler.ask && !handler.skip?.(play, step)) return;
      steps.pop();
      if (!handler.run) continue;
      handler.run(play, step);
      afterEach?.(play);
    }
  }

  return {
    settle,
    ask(position: Position): Decision<T> {
      const step = must(position.state.steps.at(-1), 'pending step');
      const { ask } = handlerOf(step);
      if (!ask) throw new Error(`the step ${step.step} asks nothing`);
      return ask(position, step);
    },
    answer(play: Play, action: T['action']): void {
      const step = must(play.state.steps.pop(), 'pending step');
      must(handlerOf(step).answer, 'question to answer')(play, step, action);
      afterEach?.(play);
      settle(play);
    },
  };
}
