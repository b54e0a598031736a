// The answers that are given for a person who does not wish to be asked.
import { best, must } from '#main/engine/list.ts';
import type { Asking, AskingOf } from '#shared/asking.ts';
import type { Decision } from '#shared/game.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import { TOPICS } from '#shared/games/dungeon/topics.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { actionsLeft, attacksLeft } from '../rules/hero-phase.ts';
import { DONE, heroAt, type Position } from '../rules/play.ts';
import { threatened } from '../rules/reactions.ts';
import { scorer, stake } from './normal.ts';
import { NEVER } from './phase.ts';

/** In HP. A card that the computer would keep by less than this is still the player's to judge. */
const DOUBT = 0.35;
/** In HP: a hit that costs less than this, on a hero with so many, is a scratch. */
const SCRATCH = { cost: 1.5, hp: 4 };
/** Among heroes who would gain alike, a treasure stays with its finder. */
const FINDERS_CLAIM = 0.001;

const wanted = (asking: Asking, matters: () => boolean): boolean => asking === 'always' || (asking === 'matters' && matters());

function woundsCaptive(position: Position): boolean {
  const step = threatened(position);
  if (step.step !== 'wound' || !step.byMonster) return false;
  return position.state.burdens.some(({ card, bearer }) => bearer === step.seat && position.world.the(card, 'burden').hp);
}

function isScratch(position: Position): boolean {
  const step = threatened(position);
  return step.step === 'wound' && heroAt(position, step.seat).hp >= SCRATCH.hp && stake(position) < SCRATCH.cost;
}

/** Whether to offer to turn a hit aside, to roll again, or to cancel an encounter. A helpful encounter has a stake below 0. */
function offersToPrevent(position: Position, decision: Decision<Dungeon>, asking: Asking): boolean {
  if (threatened(position).step === 'encounter' && stake(position) < 0) return false;
  return wanted(asking, () => {
    if (position.state.surges === 0 || woundsCaptive(position)) return true;
    if (isScratch(position)) return false;
    const score = scorer(position, decision);
    // The rules of thumb spend experience more freely than a search does, so what they would keep is in no doubt.
    return decision.actions.some((action) => action.type !== 'done' && score(action) > (action.type === 'pay' ? 0 : -DOUBT));
  });
}

/** Whether the hero has no move or attack left, and nothing else to do but use a card that it is not to be asked about. */
function phaseIsOver(position: Position, decision: Decision<Dungeon>, askingOf: AskingOf): boolean {
  const hero = heroAt(position, decision.seat);
  if (actionsLeft(position, hero) + attacksLeft(position, hero) > 0) return false;
  const score = scorer(position, decision);
  return decision.actions.every(
    (action) =>
      action.type === 'done' || (action.type === 'use' && !wanted(askingOf(action.card), () => score(action) > NEVER - DOUBT)),
  );
}

function owner(position: Position, decision: Decision<Dungeon>): DungeonAction {
  const score = scorer(position, decision);
  const found = (action: DungeonAction) => action.type === 'hero' && action.seat === position.state.turn.seat;
  return best(decision.actions, (action) => score(action) + (found(action) ? FINDERS_CLAIM : 0));
}

export function unasked(position: Position, decision: Decision<Dungeon>, askingOf: AskingOf): DungeonAction | undefined {
  const { ask, card } = decision.prompt;
  switch (ask) {
    case 'hero':
      return phaseIsOver(position, decision, askingOf) ? DONE : undefined;
    case 'owner':
      // Whoever buys an item has a hero in mind.
      return position.state.turn.phase === 'shop' || askingOf(TOPICS.treasure) === 'always'
        ? undefined
        : owner(position, decision);
    case 'payCancel':
      return offersToPrevent(position, decision, askingOf(TOPICS.encounters)) ? undefined : DONE;
    case 'cancel':
    case 'parry':
    case 'reroll':
      return offersToPrevent(position, decision, askingOf(must(card, 'reaction'))) ? undefined : DONE;
    default:
      return undefined;
  }
}
