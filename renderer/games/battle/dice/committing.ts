import { type Decision, same } from '#shared/game.ts';
import type { BattleAction, Commit } from '#shared/games/battle/actions.ts';
import type { BattleAdvice } from '#shared/games/battle/advice.ts';
import type { Use } from '#shared/games/battle/constants.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { act } from '../acting.ts';
import { battleNow, useSelection } from '../state.ts';

/** The move that commits a die, or with none resolves the roll. The free commits go with it, unless they were taken back. */
export function commitMove(
  { actions }: Decision<Battle>,
  { free, lastCommits }: BattleAdvice,
  declined: Use[],
  chosen?: Commit,
): BattleAction[] {
  const among = (list: BattleAction[], action: BattleAction) => list.some((each) => same(each, action));
  const kept = free.filter(({ use }) => !declined.includes(use));
  // The step ends by itself once nothing is on offer. Otherwise, with only free commits left, the game would make them.
  const ends = chosen
    ? kept.length < free.length && among(lastCommits, chosen)
    : actions.some((action) => action.type === 'commit' && !among(kept, action));
  return [...kept, ...(chosen ? [chosen] : []), ...(ends ? [{ type: 'done' } as const] : [])];
}

export const isFree = (advice: BattleAdvice | null, use: Use): boolean => advice?.free.some((each) => each.use === use) ?? false;

/** A free commit is taken back or made again, and any other is sent. With none, the roll is resolved. */
export function commit(chosen?: Commit): void {
  const { decision, advice } = battleNow();
  const { declined } = useSelection.getState();
  if (!decision || !advice) return;
  if (chosen && isFree(advice, chosen.use)) {
    const others = declined.filter((use) => use !== chosen.use);
    useSelection.setState({ declined: declined.includes(chosen.use) ? others : [...others, chosen.use] });
    return;
  }
  const move = commitMove(decision, advice, declined, chosen);
  if (move.at(-1)?.type === 'done') useSelection.setState({ declined: [] });
  act(...move);
}
