import { at } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { Cell, Edge } from '#shared/games/realm/board.ts';
import type { DieFace, Hex, Terrain } from '#shared/games/realm/constants.ts';
import { dieShowing, distinctFaces, facesWith, rerolled, rerolls, roll, rollOf, shows } from './dice.ts';
import { cellOf, hexOf, perk } from './hero.ts';
import { meetMarker } from './markers.ts';
import { asks, DONE, heroAt, hexActions, next, type Play, type Position, type RealmHandlers, tell, triggered } from './play.ts';
import { hexesAt } from './sites.ts';
import type { Hero } from './state.ts';

const unbridged = (position: Position, hero: Hero, edge: Edge) => edge.river && !edge.road && !perk(position, hero, 'ford');

/** R8: where a plain step can go. */
export function plainSteps(position: Position, hero: Hero, from = cellOf(position, hero)): Hex[] {
  const hexes: Hex[] = [];
  for (const edge of from.edges) if (!unbridged(position, hero, edge)) hexes.push(edge.to);
  return hexes;
}

const STRIDES = {
  plains: 'stride:plains',
  forest: 'stride:forest',
  hills: 'stride:hills',
  mountain: 'stride:mountain',
  water: 'stride:water',
} as const;

/** R8, R10: the terrain that a die must show to cross an edge, or null when any die will do. */
export function terrainNeeded(position: Position, hero: Hero, from: Cell, edge: Edge): Terrain | null {
  if (unbridged(position, hero, edge)) return 'water';
  const to = position.world.board.cell(edge.to);
  if (to.site?.kind === 'city' || to.ice || (from.road && to.road)) return null;
  return perk(position, hero, STRIDES[to.terrain]) ? null : to.terrain;
}

export const serves = (face: DieFace, needed: Terrain | null): boolean => needed === null || shows(face, needed);

/** Each adjacent hex, with each unspent die that enters it. */
export function entries(position: Position, hero: Hero): RealmAction[] {
  const from = cellOf(position, hero);
  const faces = distinctFaces(position);
  const actions: RealmAction[] = [];
  for (const edge of faces.length > 0 ? from.edges : []) {
    const needed = terrainNeeded(position, hero, from, edge);
    const serving = needed && facesWith(needed);
    for (const die of faces) if (!serving || serving.includes(die)) actions.push({ type: 'enter', hex: edge.to, die });
  }
  return actions;
}

export function walk(
  play: Play,
  hero: Hero,
  hex: Hex,
  type: 'moved' | 'travelled' | 'ferried' = 'moved',
  company?: Seat[],
): void {
  const from = hexOf(hero);
  // R60: only the leader sets off what entering a hex sets off.
  for (const friend of company?.map((seat) => heroAt(play, seat)) ?? []) {
    if (friend.hex !== from || friend.defeated) continue;
    friend.hex = hex;
    friend.tally.hexes++;
  }
  hero.hex = hex;
  if (type === 'moved') {
    hero.tally.hexes++;
    if (!hero.trail.includes(hex)) hero.trail.push(hex);
  }
  tell(play, hero, company ? { type, from, company: [...company] } : { type, from });
  next(play, ...triggered(play, hero, 'entered'));
  meetMarker(play, hero);
}

export function rollToMove(play: Play, hero: Hero, dice: number, company?: Seat[]): void {
  roll(play, hero, 'move', dice);
  next(play, company ? { step: 'move', seat: hero.seat, company } : { step: 'move', seat: hero.seat });
}

export const movementSteps = {
  move: {
    ask(position, { seat }) {
      const actions = entries(position, heroAt(position, seat));
      for (const action of rerolls(position)) actions.push(action);
      actions.push(DONE);
      return asks(seat, 'move', actions);
    },
    answer(play, step, action) {
      if (action.type === 'enter') {
        at(rollOf(play).dice, dieShowing(play, action.die)).spent = true;
        next(play, { ...step, step: 'moveOn' });
        walk(play, heroAt(play, step.seat), action.hex, 'moved', step.company);
      } else if (!rerolled(play, step, action)) play.state.roll = null;
    },
  },
  /** A hero goes no further once it is defeated (R45), or a card has had the dice rolled for something else. */
  moveOn: {
    run(play, step) {
      if (heroAt(play, step.seat).defeated) play.state.roll = null;
      if (play.state.roll) next(play, { ...step, step: 'move' });
    },
  },
  freeMove: {
    skip: (position, { seat, count }) => count === 0 || heroAt(position, seat).defeated,
    ask(position, { seat, count }) {
      const around = cellOf(position, heroAt(position, seat)).edges.map(({ to }) => to);
      return asks(seat, 'freeMove', [...hexActions(around), DONE], { count });
    },
    answer(play, step, action) {
      if (action.type !== 'hex') return;
      next(play, { ...step, count: step.count - 1 });
      walk(play, heroAt(play, step.seat), action.hex);
    },
  },
  travel: {
    ask(position, { seat, to }) {
      const elsewhere = hexesAt(position, to).filter((hex) => hex !== heroAt(position, seat).hex);
      return asks(seat, 'travel', [...hexActions(elsewhere), DONE]);
    },
    answer(play, { seat }, action) {
      if (action.type === 'hex') walk(play, heroAt(play, seat), action.hex, 'travelled');
    },
  },
} satisfies Partial<RealmHandlers>;
