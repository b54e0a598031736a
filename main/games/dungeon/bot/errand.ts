import { edgeMask, SIDES, type Square, squaresIn, tileOf } from '../../../../shared/games/dungeon/squares';
import { range, sum } from '../../../engine/list';
import { allFound, exitTile, isQuarry, lastSite } from '../goal';
import { adventureOf, layoutOf, type Reading } from '../play';
import { baseOf, doorstep, edgesAt, flood, heroesWithin, type Present } from '../space';
import { canDraw } from '../tiles';
import { effectsWorth } from './worth';

/** Where a hero should be heading. `pull` is the worth of each square gained, and `prize` that of arriving. */
interface Errand {
  squares: Square[];
  pull: number;
  prize: number;
}

const floorOf = (reading: Reading, tile: number): Square[] =>
  squaresIn(tile, 0xffff).filter((square) => layoutOf(reading).isFloor(square));

function beside(reading: Reading, squares: Square[]): Square[] {
  const layout = layoutOf(reading);
  return squares.flatMap((square) => layout.neighbours(square));
}

/** The unexplored edges, and the doors that hide one. */
function frontier(reading: Reading): Square[] {
  const layout = layoutOf(reading);
  const squares: Square[] = [];
  const locked: Square[] = [];
  for (const [tile, { door, doorway }] of reading.state.tiles.entries()) {
    for (const side of SIDES) {
      if (layout.beyond(tile, side) >= 0) continue;
      if (layout.isOpen(tile, side)) squares.push(...squaresIn(tile, edgeMask(side)).filter((square) => layout.isFloor(square)));
      else if (doorway & edgeMask(side)) (door === 'locked' ? locked : squares).push(...doorstep(reading, tile));
    }
  }
  return squares.length > 0 ? squares : locked;
}

function errandOf(reading: Reading, hero: Present): Errand {
  const { state } = reading;
  const { goal, clock } = adventureOf(reading);
  const lying = state.burdens.flatMap(({ square }) => square ?? []);
  if (lying.length > 0) return { squares: beside(reading, lying), pull: 0.25, prize: 2 };
  const quarry = state.foes.filter((foe) => isQuarry(reading, foe));
  if (quarry.length > 0 && goal.kind !== 'hunt')
    return {
      squares: beside(
        reading,
        quarry.flatMap((foe) => baseOf(reading, foe)),
      ),
      pull: 0.12,
      prize: 0,
    };
  if (!allFound(reading) || goal.kind === 'hunt') return { squares: frontier(reading), pull: 0.15, prize: clock ? 1.6 : 0 };
  const exit = exitTile(reading);
  const needed = goal.kind === 'escape' || goal.kind === 'race' || state.burdens.some(({ bearer }) => bearer === hero.seat);
  if (exit !== null || goal.kind === 'race')
    return { squares: floorOf(reading, exit ?? lastSite(reading)), pull: needed ? 0.45 : 0.2, prize: needed ? 8 : 2 };
  const held = heroesWithin(reading, lastSite(reading), 0).some((other) => other !== hero && other.hp > 0);
  return { squares: floorOf(reading, lastSite(reading)), pull: 0.15, prize: held ? 0.3 : 3 };
}

export interface Bearings {
  /** The worth of ending the phase on a square or, with `further`, on the best one that many steps from it. */
  worth(square: Square, further?: number): number;
}

export function bearings(reading: Reading, hero: Present): Bearings {
  const { world, state } = reading;
  const layout = layoutOf(reading);
  const { squares, pull, prize } = errandOf(reading, hero);
  const { steps } = flood(layout, squares, 99);
  const exploring = canDraw(reading) && (!allFound(reading) || adventureOf(reading).goal.kind === 'hunt');
  // A new tile brings a monster, so it is worth less while others are about, and nothing once every site is found.
  const discovery = exploring ? Math.max(0.2, 1.3 - 0.25 * state.foes.length) : -0.8;
  const danger = range(layout.count).map(() => 0);
  for (const { card, tile } of state.traps) {
    const { within, effects } = world.the(card, 'trap', 'hazard');
    const cost = effectsWorth(reading, hero, effects);
    for (const other of danger.keys()) if (layout.distance(tile, other) <= within) danger[other] = (danger[other] ?? 0) + cost;
  }
  const comrades = state.heroes.flatMap((other) => (other === hero || other.square === null ? [] : tileOf(other.square)));
  const company = (tile: number) => -0.06 * sum(comrades, (other) => Math.max(0, layout.distance(other, tile) - 1));
  const setting = danger.map((cost, tile) => cost + company(tile));
  return {
    worth(square, further = 0) {
      const whole = Math.min(30, steps[square] ?? 30);
      const far = Math.max(0, whole - further);
      const arrival = far === 0 ? prize : 0;
      // Nearer is better even when either would do, and a little is held back for what may stand in the way.
      if (further > 0)
        return arrival - pull * far + (far === 0 && exploring ? discovery : 0) + company(tileOf(square)) - 0.15 - 0.01 * whole;
      return arrival - pull * far + (setting[tileOf(square)] ?? 0) + (edgesAt(layout, square).length > 0 ? discovery : 0);
    },
  };
}
