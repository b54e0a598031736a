import type { RealmAction } from '../../../shared/games/realm/actions';
import type { Cell, Edge } from '../../../shared/games/realm/board';
import type { DieFace, Hex, SiteKind, Terrain } from '../../../shared/games/realm/words';
import { at } from '../../engine/list';
import { dieShowing, distinctFaces, rerolled, rerolls, roll, rollOf, shows } from './dice';
import { cellOf, hexOf, perk } from './hero';
import { asks, DONE, heroAt, hexActions, next, type Play, type Reading, type RealmHandlers, tell } from './play';
import type { Hero } from './state';
import { bite } from './zombies';

const unbridged = (reading: Reading, hero: Hero, edge: Edge) => edge.river && !edge.road && !perk(reading, hero, 'ford');

/** R8: where a plain step can go. */
export function plainSteps(reading: Reading, hero: Hero): Hex[] {
  const hexes: Hex[] = [];
  for (const edge of cellOf(reading, hero).edges) if (!unbridged(reading, hero, edge)) hexes.push(edge.to);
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
export function terrainNeeded(reading: Reading, hero: Hero, from: Cell, edge: Edge): Terrain | null {
  if (unbridged(reading, hero, edge)) return 'water';
  const to = reading.world.board.cell(edge.to);
  if (to.site?.kind === 'city' || (from.road && to.road)) return null;
  return perk(reading, hero, STRIDES[to.terrain]) ? null : to.terrain;
}

export const serves = (face: DieFace, needed: Terrain | null): boolean => needed === null || shows(face, needed);

/** Each adjacent hex, with each unspent die that enters it. */
export function entries(reading: Reading, hero: Hero): RealmAction[] {
  const from = cellOf(reading, hero);
  const faces = distinctFaces(reading);
  const actions: RealmAction[] = [];
  for (const edge of faces.length > 0 ? from.edges : []) {
    const needed = terrainNeeded(reading, hero, from, edge);
    for (const die of faces) if (serves(die, needed)) actions.push({ type: 'enter', hex: edge.to, die });
  }
  return actions;
}

export function walk(play: Play, hero: Hero, hex: Hex, type: 'moved' | 'travelled' = 'moved'): void {
  const from = hexOf(hero);
  hero.hex = hex;
  if (type === 'moved') hero.tally.hexes++;
  tell(play, hero, { type, from });
  bite(play, hero);
}

export function rollToMove(play: Play, hero: Hero, dice: number): void {
  roll(play, hero, 'move', dice);
  next(play, { step: 'move', seat: hero.seat });
}

export const sitesOf = ({ world }: Reading, kind: SiteKind): Hex[] =>
  world.sites.filter(({ site }) => site?.kind === kind).map(({ hex }) => hex);

export const movementSteps = {
  move: {
    ask(reading, { seat }) {
      const actions = entries(reading, heroAt(reading, seat));
      for (const action of rerolls(reading)) actions.push(action);
      actions.push(DONE);
      return asks(seat, 'move', actions);
    },
    answer(play, step, action) {
      if (action.type === 'enter') {
        at(rollOf(play).dice, dieShowing(play, action.die)).spent = true;
        const hero = heroAt(play, step.seat);
        walk(play, hero, action.hex);
        // R45: a hero that a zombie defeats goes no further.
        if (hero.defeated) play.state.roll = null;
        else next(play, step);
      } else if (!rerolled(play, step, action)) play.state.roll = null;
    },
  },
  freeMove: {
    moot: (reading, { seat, count }) => count === 0 || heroAt(reading, seat).defeated,
    ask(reading, { seat, count }) {
      const around = cellOf(reading, heroAt(reading, seat)).edges.map(({ to }) => to);
      return asks(seat, 'freeMove', [...hexActions(around), DONE], { count });
    },
    answer(play, step, action) {
      if (action.type !== 'hex') return;
      walk(play, heroAt(play, step.seat), action.hex);
      next(play, { ...step, count: step.count - 1 });
    },
  },
  travel: {
    ask(reading, { seat, to }) {
      const elsewhere = sitesOf(reading, to).filter((hex) => hex !== heroAt(reading, seat).hex);
      return asks(seat, 'travel', [...hexActions(elsewhere), DONE]);
    },
    answer(play, { seat }, action) {
      if (action.type === 'hex') walk(play, heroAt(play, seat), action.hex, 'travelled');
    },
  },
} satisfies Partial<RealmHandlers>;
