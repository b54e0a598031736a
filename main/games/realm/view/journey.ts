import { at, best, sum } from '#main/engine/list.ts';
import type { Decision, Seat } from '#shared/game.ts';
import type { Ask } from '#shared/games/realm/actions.ts';
import type { Journey } from '#shared/games/realm/advice.ts';
import type { Board } from '#shared/games/realm/board.ts';
import { DIE_FACES, type Hex } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { unspentFaces } from '../rules/dice.ts';
import { hexOf, stat } from '../rules/hero.ts';
import { harmAt } from '../rules/markers.ts';
import { plainSteps, serves, terrainNeeded } from '../rules/movement.ts';
import { DONE, type Position } from '../rules/play.ts';
import { rules } from '../rules/rules.ts';
import type { Hero } from '../rules/state.ts';
import { Distances, type Ways } from './distances.ts';
import { harmOf, routesOf } from './routes.ts';
import { withStop } from './stops.ts';

/** The prompts at which a hex is chosen for the hero to go to, with no further action spent. */
const UNDER_WAY: Ask[] = ['move', 'freeMove', 'travel', 'retreat'];

function waysOf(position: Position, hero: Hero, mayEnter: (hex: Hex) => boolean): Ways {
  const { cells } = position.world.board;
  return {
    speed: stat(position, hero, 'speed'),
    steps: cells.map((cell) =>
      [
        ...plainSteps(position, hero, cell).map((to) => ({ to, further: 0 })),
        ...cell.ferries.map(({ to, fare }) => ({ to, further: Number(hero.gold < fare) })),
      ].filter(({ to }) => mayEnter(to)),
    ),
    entries: cells.map((cell) => {
      const edges = cell.edges.filter(({ to }) => mayEnter(to));
      const needs = edges.map((edge) => terrainNeeded(position, hero, cell, edge));
      return DIE_FACES.map((face) => edges.filter((_, index) => serves(face, needs[index] ?? null)).map(({ to }) => to));
    }),
  };
}

/** A goal is asked after at every prompt, and few of them change the answer. */
const latest = new WeakMap<Board, { question: string; distances: Distances }[]>();
const KEPT = 40;

function distancesOf(board: Board, ways: Ways, goals: Hex[]): Distances {
  const question = JSON.stringify([ways, goals]);
  const kept = latest.get(board) ?? [];
  const found = kept.find((each) => each.question === question) ?? { question, distances: new Distances(ways, goals) };
  latest.set(board, [found, ...kept.filter((each) => each !== found)].slice(0, KEPT));
  return found.distances;
}

/** It goes round the markers that deal damage, unless there is no other way. */
function distancesTo(position: Position, hero: Hero, goals: Hex[]): Distances {
  const within = (mayEnter: (hex: Hex) => boolean) => distancesOf(position.world.board, waysOf(position, hero, mayEnter), goals);
  const safe = within((hex) => goals.includes(hex) || harmAt(position, hex) === 0);
  return Number.isFinite(safe.actions[hexOf(hero)]) ? safe : within(() => true);
}

/** The choice at this prompt that leaves the least of the way, unless none shortens it. */
function nextOf(position: Position, hero: Hero, decision: Decision<Realm>, distances: Distances): Journey['next'] {
  const here = hexOf(hero);
  const left = ({ hex }: { hex: Hex }) => at(distances.actions, hex);
  const routes = routesOf(position, hero, decision).filter((route) => left(route) < left({ hex: here }));
  if (decision.prompt.ask === 'turn') {
    const step = distances.stepFrom(here);
    const mayRoll = left({ hex: here }) > 0 && decision.actions.some(({ type }) => type === 'roll');
    return routes.find(({ hex }) => hex === step) ?? (mayRoll ? 'roll' : undefined);
  }
  if (!UNDER_WAY.includes(decision.prompt.ask) || routes.length === 0) return undefined;
  // The goal's own harm cannot be avoided.
  const needless = routes.map((route) => (route.harm?.damage ?? 0) - (left(route) === 0 ? harmAt(position, route.hex) : 0));
  return best(
    routes.filter((_, index) => needless[index] === Math.min(...needless)),
    (route) => -left(route),
  );
}

function onwardOf(position: Position, decision: Decision<Realm>, next: Journey['next'], arrives: boolean): Journey['onward'] {
  const { prompt, actions } = decision;
  if (next === 'roll') return [{ type: 'roll' }];
  if (next?.harm) return undefined;
  if (prompt.ask !== 'move') return prompt.ask === 'turn' ? next?.actions : undefined;
  // A reroll that costs nothing is worth taking when most of the dice would go unused.
  const free = actions.find(({ type }) => type === 'rerollAll');
  if (free && !arrives && (next?.path.length ?? 0) * 2 < unspentFaces(position).length) return [free];
  if (next) return withStop(position, decision, next).canStop ? [...next.actions, DONE] : next.actions;
  return arrives || actions.every(({ type }) => type !== 'reroll') ? [DONE] : undefined;
}

/** The way of a seat's hero to the nearest of these hexes; null where there is none. It rests on public facts alone. */
export function journey(position: Position, seat: Seat, hexes: Hex[]): Journey | null {
  const { state, world } = position;
  const hero = state.heroes[seat];
  const goals = hexes.filter((hex) => hex < world.board.cells.length);
  if (!hero || hero.hex === null || goals.length === 0) return null;
  const distances = distancesTo(position, hero, goals);
  if (!Number.isFinite(distances.actions[hero.hex])) return null;

  const decision = state.outcome ? undefined : rules.ask(position);
  const own = decision?.seat === seat ? decision : undefined;
  const next = own && nextOf(position, hero, own, distances);
  const walk = decision?.prompt.ask !== 'turn' && typeof next === 'object' ? next : undefined;
  const from = walk?.hex ?? hero.hex;
  const path = [...(walk?.path.length ? walk.path : walk ? [from] : []), ...distances.likelyPath(from)];
  const damage = sum(path, (hex) => harmAt(position, hex));
  const actions = at(distances.actions, from);
  const onward = own && onwardOf(position, own, next, actions === 0);
  return { path, actions, ...(next && { next }), ...(onward && { onward }), ...harmOf(position, hero, damage) };
}
