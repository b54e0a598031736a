import { type Candidate, ranked, type Shortlist } from '#main/engine/heuristics.ts';
import { at, must } from '#main/engine/list.ts';
import type { Decision } from '#shared/game.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import { tileOf } from '#shared/games/dungeon/squares.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { attackOn } from '../rules/attacks.ts';
import { operations } from '../rules/furnishings.ts';
import { attacksLeft } from '../rules/hero-phase.ts';
import { foeWith, heroAt, layoutOf, type Position } from '../rules/play.ts';
import { doorsBeside, isBeside, isOnBrink } from '../rules/space.ts';
import { scorer } from './normal.ts';
import { AT_ONCE, LEAST_GAIN, NEVER } from './phase.ts';
import { reserve } from './reserve.ts';

const UNCERTAINTY = 1.5;
/** From the third on, each action of one type counts for this much less, so that the few which are tried differ. */
const SAMENESS = 0.3;

/** Of the actions that have the same idea, only the best is worth a thought. */
function ideaOf(position: Position, { seat }: Decision<Dungeon>, action: DungeonAction): string {
  switch (action.type) {
    case 'square': {
      const { square } = action;
      const beside = position.state.foes.filter((foe) => isBeside(position, foe, square)).map(({ id }) => id);
      const armed = attacksLeft(position, heroAt(position, seat)) > 0;
      const pauses = operations(position, square, armed).length + doorsBeside(position, square).length > 0;
      return `${tileOf(square)} ${isOnBrink(layoutOf(position), square)} ${pauses} ${armed ? beside : beside.length > 0}`;
    }
    case 'attack': {
      const { card, foe } = action;
      const { area, reach } = attackOn(position, card);
      if (!area) return `${reserve(position, heroAt(position, seat), card) > 0 ? card : 'at will'} on ${foe}`;
      return reach === 'adjacent' ? card : `${card} at ${tileOf(must(foeWith(position, foe), 'target').square)}`;
    }
    case 'pay':
      return action.type;
    default:
      return Object.values(action).join();
  }
}

/** `normal` does a free deed at once or not at all. Its real worth is the best plan's, and what it adds to that. */
function weighFreeDeeds(options: Candidate<Dungeon>[]): void {
  const plan = options.find(({ worth }) => worth < AT_ONCE / 2)?.worth ?? 0;
  for (const option of options) {
    const { type } = at(option.move, 0);
    if (type === 'use') option.worth += plan - (option.worth > 0 ? AT_ONCE + LEAST_GAIN : NEVER);
    else if (option.worth > AT_ONCE / 2) option.worth = plan + (type === 'open' ? 1 : 3);
  }
}

/** What a look-ahead cannot judge: which unseen tile to lay, and what pays only after many turns. */
function isPlain({ world }: Position, { prompt: { ask, card } }: Decision<Dungeon>, usual: DungeonAction): boolean {
  if (ask === 'owner') return world.traits(must(card, 'treasure')).type === 'item';
  return ask === 'side' || ask === 'shop' || usual.type === 'pickUp' || usual.type === 'operate';
}

/** Each move is one action: what to do after a step is better searched once the hero stands there. */
export function shortlist(position: Position, decision: Decision<Dungeon>): Shortlist<Dungeon> {
  const options = ranked<Dungeon>(decision.actions, scorer(position, decision));
  if (decision.prompt.ask === 'hero') weighFreeDeeds(options);
  const usual = at(options, 0);
  const others = options.slice(1).sort((a, b) => b.worth - a.worth);
  for (const other of others) other.worth = Math.min(other.worth, usual.worth);

  const candidates: Candidate<Dungeon>[] = [];
  const ideas = new Set<string>();
  for (const { move, worth } of [usual, ...others]) {
    const action = at(move, 0);
    const idea = ideaOf(position, decision, action);
    if (ideas.has(idea) || (worth < NEVER / 2 && ideas.size > 0)) continue;
    ideas.add(idea);
    const alike = candidates.filter((each) => at(each.move, 0).type === action.type).length;
    candidates.push({ move, worth: worth - SAMENESS * Math.max(0, alike - 1) });
  }
  if (candidates.length === 1) return { candidates: [usual, at(others, 0)], uncertainty: 0 };
  candidates.sort((a, b) => b.worth - a.worth);
  return { candidates, uncertainty: isPlain(position, decision, at(usual.move, 0)) ? 0 : UNCERTAINTY };
}
