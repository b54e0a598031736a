import { notePrompt } from '#renderer/input/strays.ts';
import { type Deputy, deputise, act as send } from '#renderer/play/playback.ts';
import { useSettings } from '#renderer/settings.ts';
import { askingIn } from '#shared/asking.ts';
import type { Decision, Seat } from '#shared/game.ts';
import type { BattleAction } from '#shared/games/battle/actions.ts';
import type { BattleAdvice } from '#shared/games/battle/advice.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { passingOf } from '#shared/ipc.ts';
import { type Plan, plannedAction, plansAfter, withoutPlan } from './board/plans.ts';
import { battleNow, useSelection } from './state.ts';

/** Whether plans wait at a step, so that a lore card can be played first. Where a rival watches, that must not depend on the hand. */
function waitsForLore({ seat, prompt: { ask }, actions }: Decision<Battle>, advice: BattleAdvice | null): boolean {
  if ((ask !== 'move' && ask !== 'attack') || useSelection.getState().answered === ask) return false;
  const { players, view } = battleNow();
  const side = view.sides[seat];
  if (passingOf(players)[seat] === 'never') return Boolean(side?.loreHand && !side.playedLore);
  return actions.some((action) => {
    if (action.type !== 'lore') return false;
    const asking = askingIn(useSettings.getState().asking.battle, action.card);
    return asking === 'always' || (asking === 'matters' && advice?.timely.includes(action.card));
  });
}

function spend({ prompt }: Decision<Battle>, move: BattleAction[]): BattleAction[] {
  useSelection.setState(({ plans }) => ({ plans: move.reduce((left, action) => plansAfter(left, prompt.ask, action), plans) }));
  return move;
}

function planner(first: BattleAction[], turn: Seat | undefined): Deputy<Battle> {
  let begun = false;
  return {
    async choose({ decision, view, advice, lesson }) {
      if (!begun) {
        begun = true;
        return spend(decision, first);
      }
      if (lesson || waitsForLore(decision, advice)) return undefined;
      const next = plannedAction(useSelection.getState().plans, view.units, decision);
      return next && spend(decision, [next]);
    },
    isDone: ({ view }) => view.turn?.seat !== turn,
  };
}

/** Makes the player's move, if there is one, and then carries out the plans for as long as they answer the prompts. */
export function act(...actions: BattleAction[]): void {
  const { decision, view } = battleNow();
  if (!decision?.actions.length) return;
  const { ask } = decision.prompt;
  if (ask === 'move' || ask === 'attack') useSelection.setState({ answered: ask });
  const { plans } = useSelection.getState();
  const planned = plannedAction(plans, view.units, decision);
  const move = actions.length === 0 && planned ? [planned] : actions;
  if (move.length === 0) return;
  if (plans.length === 0) send(...move);
  else deputise(planner(move, view.turn?.seat));
}

/** Adds a plan, and takes the action that it begins with. */
export function actOn(plan: Plan, action?: BattleAction): void {
  useSelection.setState(({ plans }) => ({ plans: [...withoutPlan(plans, plan), plan], selected: null }));
  // The board now offers another unit's choices, though the rules may ask nothing new.
  notePrompt();
  act(...(action ? [action] : []));
}
