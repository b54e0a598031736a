import { distinct } from '#main/engine/list.ts';
import type { Decision } from '#shared/game.ts';
import type { UnitId } from '#shared/games/battle/constants.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { scorer } from '../ai/normal.ts';
import type { Position } from '../rules/play.ts';

/** The units that can be ordered, moved or sent to attack, the one with most to gain first. */
export function actorsOf(position: Position, decision: Decision<Battle>): UnitId[] {
  const worthOf = scorer(position, decision);
  const weighed = decision.actions.flatMap((action) =>
    action.type === 'order' || action.type === 'move' || action.type === 'attack' ? { ...action, worth: worthOf(action) } : [],
  );
  return distinct(weighed.sort((a, b) => b.worth - a.worth).map(({ unit }) => unit));
}
