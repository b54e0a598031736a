import { at } from '#main/engine/list.ts';
import type { Decision } from '#shared/game.ts';
import type { Route } from '#shared/games/realm/advice.ts';
import { type DieFace, FACE_TERRAINS, type Hex } from '#shared/games/realm/constants.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { coldAhead, coldAt } from '../rules/cold.ts';
import { unspentFaces } from '../rules/dice.ts';
import { fareTo } from '../rules/ferries.ts';
import { hexOf, stat } from '../rules/hero.ts';
import { harmAt } from '../rules/markers.ts';
import { serves, terrainNeeded } from '../rules/movement.ts';
import type { Position } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';

interface Walk {
  hex: Hex;
  /** The walk that this one continues, and the die that it spent to do so. */
  last?: { walk: Walk; die: DieFace };
  /** A bit for each die that is left. */
  left: number;
  steps: number;
  /** It falls by the terrains that each spent die shows. */
  usefulness: number;
  damage: number;
}

const healthLeft = (position: Position, hero: Hero) => stat(position, hero, 'health') - hero.damage;

/** R45: the warning that a route carries, if markers deal damage on it. */
export const harmOf = (position: Position, hero: Hero, damage: number): Pick<Route, 'harm'> =>
  damage > 0 ? { harm: { damage, lethal: damage >= healthLeft(position, hero) } } : {};

const isBetter = (walk: Walk, known: Walk) =>
  walk.damage === known.damage ? walk.steps === known.steps && walk.usefulness > known.usefulness : walk.damage < known.damage;

function routeOf(position: Position, hero: Hero, end: Walk): Route {
  const route: Route = { hex: end.hex, path: [], dice: [], actions: [] };
  for (let walk = end; walk.last; walk = walk.last.walk) {
    route.path.unshift(walk.hex);
    route.dice.unshift(walk.last.die);
    route.actions.unshift({ type: 'enter', hex: walk.hex, die: walk.last.die });
  }
  return end.damage > 0 ? { ...route, ...harmOf(position, hero, end.damage) } : route;
}

/** For each hex within reach, the route that meets the least harm, then spends fewest dice and keeps the most useful ones. */
export function diceRoutes(position: Position, hero: Hero, faces: DieFace[], most = faces.length): Route[] {
  const { board } = position.world;
  const dice = faces.toSorted();
  const uses = dice.map((face) => FACE_TERRAINS[face].length);
  const sets = 2 ** dice.length;
  const start: Walk = { hex: hexOf(hero), last: undefined, left: sets - 1, steps: 0, usefulness: 0, damage: 0 };
  const health = healthLeft(position, hero);
  const shortest = new Map([[start.hex, start]]);
  const seen = new Set<number>();
  const walks = [start];
  for (const walk of walks) {
    if (walk.steps >= most || walk.damage >= health) continue;
    const from = board.cell(walk.hex);
    for (const edge of from.edges) {
      const damage = walk.damage + harmAt(position, edge.to);
      const needed = terrainNeeded(position, hero, from, edge);
      let tried: DieFace | undefined;
      for (let index = 0; index < dice.length; index++) {
        const die = at(dice, index);
        if (die === tried || (walk.left & (1 << index)) === 0) continue;
        tried = die;
        const left = walk.left - (1 << index);
        const key = (damage * board.cells.length + edge.to) * sets + left;
        if (!serves(die, needed) || seen.has(key)) continue;
        seen.add(key);
        const usefulness = walk.usefulness - at(uses, index);
        const longer = { hex: edge.to, last: { walk, die }, left, steps: walk.steps + 1, usefulness, damage };
        const known = shortest.get(edge.to);
        if (!known || isBetter(longer, known)) shortest.set(edge.to, longer);
        walks.push(longer);
      }
    }
  }
  shortest.delete(start.hex);
  return [...shortest.values()].map((walk) => routeOf(position, hero, walk));
}

/** For each hex within `count` hexes, whatever the terrain, the shortest of the routes that meet the least harm. */
export function freeRoutes(position: Position, hero: Hero, count: number): Route[] {
  const start = { hex: hexOf(hero), path: [] as Hex[], damage: 0 };
  const health = healthLeft(position, hero);
  const safest = new Map([[start.hex, start]]);
  const walks = [start];
  for (const { hex, path, damage } of walks) {
    for (const { to } of path.length < count && damage < health ? position.world.board.cell(hex).edges : []) {
      const walk = { hex: to, path: [...path, to], damage: damage + harmAt(position, to) };
      if (walk.damage >= (safest.get(to)?.damage ?? Number.POSITIVE_INFINITY)) continue;
      safest.set(to, walk);
      walks.push(walk);
    }
  }
  return [...safest.values()].slice(1).map(({ hex, path, damage }) => ({
    hex,
    path,
    dice: [],
    actions: path.map((step) => ({ type: 'hex', hex: step })),
    ...harmOf(position, hero, damage),
  }));
}

function routesAt(position: Position, hero: Hero, { prompt, actions }: Decision<Realm>): Route[] {
  if (prompt.ask === 'move') return diceRoutes(position, hero, unspentFaces(position));
  if (prompt.ask === 'retreat') return diceRoutes(position, hero, unspentFaces(position), 1);
  if (prompt.ask === 'freeMove') return freeRoutes(position, hero, prompt.count ?? 0);
  const enters = prompt.ask === 'turn' || prompt.ask === 'travel';
  return actions.flatMap((action) => {
    if (action.type !== 'hex') return [];
    const { hex } = action;
    const harm = harmOf(position, hero, enters ? harmAt(position, hex) : 0);
    const fare = prompt.ask === 'turn' ? fareTo(position, hero, hex) : undefined;
    return { hex, path: prompt.ask === 'turn' ? [hex] : [], dice: [], actions: [action], ...harm, ...(fare && { fare }) };
  });
}

/** The best route to each hex that a prompt lets the hero choose. */
export function routesOf(position: Position, hero: Hero, decision: Decision<Realm>): Route[] {
  const isLastStep = decision.prompt.ask === 'turn' && position.state.turn?.actions === 1;
  return routesAt(position, hero, decision).map((route) => {
    const cold = route.path.length > 0 && (isLastStep ? coldAt : coldAhead)(position, hero, route.hex);
    return cold ? { ...route, cold } : route;
  });
}
