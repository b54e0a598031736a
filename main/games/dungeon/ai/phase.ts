import { must } from '#main/engine/list.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import { type CardId, SAVE } from '#shared/games/dungeon/constants.ts';
import { type Square, tileOf } from '#shared/games/dungeon/squares.ts';
import { openTask, seeksTiles } from '../rules/goal.ts';
import { actionsLeft, attacksLeft } from '../rules/hero-phase.ts';
import { chanceOf, foeWith, type Position } from '../rules/play.ts';
import { type Present, tilesTo, walkEnds, walks } from '../rules/space.ts';
import { speedOf, statOf } from '../rules/stats.ts';
import { Bearings } from './errand.ts';
import { gistOf } from './gist.ts';
import { stillnessWorth } from './ground.ts';
import { deservesMight, reserve } from './reserve.ts';
import { hiddenWorth, LEAST_USE, maySpringTrap, operationWorth, stopsOf } from './stops.ts';
import { Strikes } from './strikes.ts';
import { effectsWorth, encounterCost } from './worth.ts';

/** Higher than any plan: for what is free and should be done first. */
export const AT_ONCE = 100;
export const NEVER = -100;
/** No card is used for less. */
export const LEAST_GAIN = 1.2;

/** Scores each action of a hero phase, or of a move by an effect, as the worth of the best phase that begins with it. */
export function phaseScorer(position: Position, hero: Present, shifting: boolean): (action: DungeonAction) => number {
  const { world, state } = position;
  const { turn } = state;
  const own = turn.seat === hero.seat && turn.phase === 'hero';
  const left = own ? actionsLeft(position, hero) : 0;
  const speed = speedOf(position, hero);
  const bearings = new Bearings(position, hero);
  const here = bearings.worth(hero.square);
  const stops = own ? stopsOf(position, hero) : undefined;
  let strikes: Strikes | undefined;
  let afterwards: number | undefined;

  function attacks(): Strikes {
    strikes ??= new Strikes(position, hero);
    return strikes;
  }

  /** Of a move of so many squares that comes to this one: it ends there, or pauses for a door or a furnishing and goes on. */
  function arrival(square: Square, squares: number): number {
    const gain = stops?.get(square);
    if (gain === undefined) return bearings.worth(square);
    const spare = shifting ? 0 : squares - walks(position, hero).stepsTo(square);
    if (spare > 0) return gain + Math.max(bearings.worth(square), bearings.worth(square, spare));
    return gain / 2 + bearings.worth(square);
  }

  function bestWithin(squares: number): number {
    let most = here;
    for (const worth of walkEnds(position, hero, squares, (square) => arrival(square, squares))) most = Math.max(most, worth);
    return most;
  }

  function afterAttack(): number {
    afterwards ??= left > (turn.extra > 0 ? 0 : 1) ? bestWithin(speed) : here;
    return afterwards;
  }

  function move(square: Square): number {
    const goesOn = turn.paused > 0 && walks(position, hero).stepsTo(square) <= turn.paused;
    const rest = shifting || goesOn ? left : left - 1;
    const armed = own && state.foes.length > 0 && (turn.extra > 0 || (rest > 0 && !turn.attacked));
    const stay = arrival(square, goesOn ? turn.paused : speed) + (armed ? attacks().bestFrom(square) : 0);
    // Standing still is simpler, when nothing is gained.
    return Math.max(stay, rest > 0 && speed > 0 ? (stops?.get(square) ?? 0) + bearings.worth(square, speed) : NEVER) - 0.01;
  }

  function use(card: CardId): number {
    const { use: printed } = world.traits(card);
    const effects = printed?.as === 'action' ? printed.effects : [];
    // Treasure is never worth more later.
    if (world.typeOf(card) === 'power' && effects.every((effect) => effect.do === 'treasure')) return AT_ONCE;
    const idle = left === 0 && attacksLeft(position, hero) === 0;
    const { squares, attacksAgain, guards } = gistOf(effects);
    let gain = effectsWorth(position, hero, card, effects);
    if (idle && squares > 0) gain += bestWithin(squares) - here;
    if (turn.attacked && turn.extra === 0 && attacksAgain) gain += attacks().bestFrom(hero.square);
    if (guards) gain += 0.4 * state.foes.length;
    const deserved = state.foes.some((foe) => tilesTo(position, foe, tileOf(hero.square)) <= 1 && deservesMight(position, foe));
    const cost = Math.max(LEAST_GAIN, reserve(position, hero, card, deserved) - 0.1);
    return gain > cost ? AT_ONCE + gain : NEVER + gain - cost;
  }

  return (action) => {
    switch (action.type) {
      case 'square':
        return move(action.square);
      case 'attack':
        return afterAttack() + attacks().with(action.card, hero.square, must(foeWith(position, action.foe), 'target'));
      case 'use':
        return use(action.card);
      case 'disable': {
        const trap = world.the(action.card, 'trap');
        return (
          afterAttack() + chanceOf(statOf(position, hero, 'finesse'), trap.difficulty) * 0.7 * encounterCost(position, hero, trap)
        );
      }
      case 'unlock':
        return seeksTiles(position)
          ? afterAttack() + (0.6 + hiddenWorth(position)) * chanceOf(statOf(position, hero, 'finesse'), SAVE)
          : NEVER;
      case 'open':
        return seeksTiles(position) && maySpringTrap(position, hero) ? AT_ONCE : NEVER;
      case 'operate': {
        const gain = operationWorth(position, hero, action.card);
        if (gain < LEAST_USE) return NEVER;
        return world.the(action.card, 'furnishing').takesAttack ? afterAttack() + gain : AT_ONCE;
      }
      case 'pickUp':
        return AT_ONCE;
      case 'escape': {
        if (openTask(position, 'defeat', 'hunt', 'reach', 'hold', 'explore', 'wait')) return NEVER;
        const last = state.heroes.filter(({ square }) => square !== null).length === 1;
        const lying = state.burdens.some(({ square }) => square !== null);
        return lying && (last || hero.hp > 2) ? NEVER : AT_ONCE - 1;
      }
      case 'done':
        return shifting ? move(hero.square) + 0.02 : here + (turn.moves === 0 ? stillnessWorth(position, hero) : 0);
      default:
        return NEVER;
    }
  };
}
