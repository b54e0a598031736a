import { range } from '#main/engine/list.ts';
import { same } from '#shared/game.ts';
import type { Commit } from '#shared/games/battle/actions.ts';
import type { BattleAdvice } from '#shared/games/battle/advice.ts';
import type { Face, Use } from '#shared/games/battle/constants.ts';
import { commits, faceFor } from '../rules/combat/commit.ts';
import { coverOf, facesOf, hitsOf, showing } from '../rules/combat/dice.ts';
import { combatOf, type Position } from '../rules/play.ts';
import { rules } from '../rules/rules.ts';
import { kindOf, unitOf } from '../rules/units.ts';
import { trialOf } from './trial.ts';

/** Whether the hits that lie on the table destroy their target. */
function isLethal(position: Position): boolean {
  const combat = combatOf(position);
  const target = unitOf(position, combat.target);
  return hitsOf(position, combat) - coverOf(position, target) >= target.health;
}

/** Whether a face does nothing unless it is committed. */
const isBlank = (position: Position, face: Face): boolean =>
  face !== 'morale' && face !== 'lore' && !facesOf(position, combatOf(position)).includes(face);

/** Whether a die with this face is of no use at all to the unit that rolled it. */
export const isWasted = (position: Position, face: Face): boolean =>
  isBlank(position, face) && !commits(position).some(({ use }) => faceFor(position, use) === face);

/** The commits that give nothing up: the die has no other use, and the ability has no price and moves no enemy. */
export function freeCommits(position: Position): Commit[] {
  const combat = combatOf(position);
  const unit = unitOf(position, combat.attacker);
  const offered = commits(position);
  return offered.flatMap((action) => {
    const { use } = action;
    const face = faceFor(position, use);
    const dice = showing(combat, face);
    const rivals = offered.filter((other) => faceFor(position, other.use) === face);
    const paysLore = use === 'drain' || use === 'cursed';
    if (rivals.some((other) => other.use !== use) || !(isBlank(position, face) || (paysLore && face === 'lore'))) return [];
    const times: Partial<Record<Use, number>> = {
      mark: 1,
      drain: dice,
      cursed: dice,
      regenerate: Math.min(dice, kindOf(position, unit).health - unit.health),
      influence: Number(rivals.length <= dice),
    };
    return range(times[use] ?? 0).map(() => action);
  });
}

/** These only do more to the target. */
const OVERKILL: Use[] = ['frenzy', 'venom', 'repel'];

/** The commits that have both a price and a point. */
export function weightyCommits(position: Position): Commit[] {
  const free = freeCommits(position);
  return commits(position).filter(
    (action) => !free.some((each) => same(each, action)) && !(OVERKILL.includes(action.use) && isLethal(position)),
  );
}

export function commitAdvice(position: Position): Pick<BattleAdvice, 'free' | 'lastCommits'> {
  const free = freeCommits(position);
  const lastCommits = commits(position).filter((action) => {
    if (free.length === 0 || free.some((each) => same(each, action))) return false;
    const trial = trialOf(position);
    rules.answer(trial, action);
    return trial.state.steps.at(-1)?.step === 'commit' && weightyCommits(trial).length === 0;
  });
  return { free, lastCommits };
}
