import { copy } from '#main/engine/copy.ts';
import { type Candidate, ranked } from '#main/engine/heuristics.ts';
import { at, must } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import type { Decision, Seat } from '#shared/game.ts';
import { type ArenaAction, type Ask, PASS } from '#shared/games/arena/actions.ts';
import { apart, type Hex } from '#shared/games/arena/field.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { isAway, nearest } from '../rules/ground.ts';
import { fighterAt, type Position, playing, stands } from '../rules/play.ts';
import { rules } from '../rules/rules.ts';
import { pushesOf } from '../rules/verbs.ts';
import { botOf } from './bot.ts';
import { pushWorths } from './cards.ts';
import { noisyScorer } from './normal.ts';

/** The prompts that only complete the action before them. */
const COMPLETING: Ask[] = ['move', 'charge', 'caster', 'aim', 'equip'];
const OPENING: ArenaAction['type'][] = ['move', 'charge', 'play', 'use', 'fighter'];
/** A trial is thrown away at its first roll, so any dice will do. */
const DICE = Random.seeded(0).state;

/** The most hexes that are thought of for one move, and for one charge at one enemy. */
const MOVES = 5;
const CHARGES = 3;

/** Hexes of one kind are much the same move: the same token, the same side of the field, about as near the enemy. */
function kindsOfHex(position: Position, seat: Seat): (hex: Hex) => string {
  const { fighters, tokens } = position.state;
  const enemies = fighters.filter((each) => each.seat !== seat && stands(each)).map(({ hex }) => hex);
  return (hex) => `${tokens.indexOf(hex)} ${nearest(hex, enemies) >> 1} ${isAway(position, { seat, hex })}`;
}

/** Tells, of a prompt's actions taken best first, whether each is unlike those that were kept before it. */
function novelty(position: Position, { seat, prompt }: Decision<Arena>): (action: ArenaAction, kept: ArenaAction[]) => boolean {
  switch (prompt.ask) {
    case 'move':
    case 'charge': {
      const kindOf = kindsOfHex(position, seat);
      const seen = new Set<string>();
      const first = (kind: string) => seen.size < seen.add(kind).size;
      return (action, kept) => {
        if (action.type !== 'attack') return action.type === 'hex' && kept.length < MOVES && first(kindOf(action.hex));
        const { target, weapon, hex } = action;
        const alike = kept.filter((other) => other.type === 'attack' && other.target === target);
        return alike.length < CHARGES && first(`${target} ${weapon} ${kindOf(must(hex, 'end of the charge'))}`);
      };
    }
    case 'token':
    case 'lethal':
      return (action, kept) =>
        action.type !== 'hex' || kept.every((other) => other.type !== 'hex' || apart(other.hex, action.hex) > 1);
    // The order of placing matters less than the hex.
    case 'place':
      return (action, [other]) => action.type !== 'place' || other?.type !== 'place' || other.fighter === action.fighter;
    default:
      return () => true;
  }
}

/** An action with each sensible way to complete it, the best of which has the action's own worth. */
function completed(position: Position, seat: Seat, opening: Candidate<Arena>, random: Random): Candidate<Arena>[] {
  const action = at(opening.move, 0);
  if (!OPENING.includes(action.type)) return [opening];
  const trial = playing(position.world, copy(position.state), new Referee(Random.restored(DICE)));
  rules.answer(trial, action);
  const next = trial.referee.sealed || trial.state.outcome ? undefined : rules.ask(trial);
  if (next?.seat !== seat || !COMPLETING.includes(next.prompt.ask)) return [opening];
  const endings = wholeMoves(trial, next, random);
  const most = at(endings, 0).worth;
  return endings.map(({ move, worth }) => ({ move: [action, ...move], worth: opening.worth + (worth - most) }));
}

/** The moves that a player might think of, as `normal` ranks them. There is a second wherever there is a choice. */
export function wholeMoves(position: Position, decision: Decision<Arena>, random: Random): Candidate<Arena>[] {
  const all = ranked<Arena>(decision.actions, noisyScorer(position, decision, random));
  const isNew = novelty(position, decision);
  const kept: ArenaAction[] = [];
  const diverse = all.filter(({ move }) => isNew(at(move, 0), kept) && kept.push(at(move, 0)));
  return (diverse.length > 1 ? diverse : all.slice(0, 2))
    .flatMap((each) => completed(position, decision.seat, each, random))
    .sort((a, b) => b.worth - a.worth);
}

/** Each push to its end, as the board offers them, the best first. */
export function wholePushes(position: Position, { seat, prompt }: Decision<Arena>): Candidate<Arena>[] {
  const fighter = fighterAt(position, must(prompt.fighter, 'fighter in question'));
  const worth = pushWorths(botOf(position, seat), fighter);
  const pushes = pushesOf(position, fighter, prompt.count ?? 1);
  return [
    { move: [PASS], worth: 0 },
    ...pushes.map(({ way, actions }) => ({ move: actions, worth: worth(way) - 0.01 * way.steps })),
  ].sort((a, b) => b.worth - a.worth);
}
