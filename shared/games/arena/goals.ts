import { type Amount, type Condition, splitWord } from '#shared/cards/terms.ts';
import { DEEDS, type Deed, STANDINGS, type Standing } from './constants.ts';

/** A part of a goal, met when what it counts reaches `n`. */
export interface Milestone {
  /** `custom` is any other amount, or a condition, which counts 1 while it holds. */
  measure: Deed | Standing | 'custom';
  counts: Amount | { holds: Condition };
  n: number;
}

/** A condition as players and bots work toward it. With `any`, one milestone is enough. */
export interface Goal {
  milestones: Milestone[];
  any: boolean;
}

const NAMED = [...DEEDS, ...STANDINGS];

function milestoneOf(condition: Condition): Milestone {
  if (typeof condition === 'string' || condition.is !== 'atLeast' || typeof condition.n !== 'number' || condition.n === 0)
    return { measure: 'custom', counts: { holds: condition }, n: 1 };
  const { of, n } = condition;
  const word = typeof of === 'object' && 'measure' in of && !of.times && !of.most && splitWord(of.measure)[0];
  return { measure: NAMED.find((name) => name === word) ?? 'custom', counts: of, n };
}

const goals = new WeakMap<object, Goal>();

export function goalOf(condition: Condition): Goal {
  if (typeof condition === 'string') return { milestones: [milestoneOf(condition)], any: false };
  let goal = goals.get(condition);
  if (!goal) {
    const parts = condition.is === 'and' || condition.is === 'or' ? condition.of : [condition];
    goal = { milestones: parts.map(milestoneOf), any: condition.is === 'or' };
    goals.set(condition, goal);
  }
  return goal;
}
