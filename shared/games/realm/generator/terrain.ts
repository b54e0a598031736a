import type { Climate } from '../board.ts';
import { type Hex, TERRAINS, type Terrain } from '../constants.ts';
import { NoRoom, room, type Sketch } from './sketch.ts';

/** The size of each range, wood, down and pool. A skirt is the share of a range's foot that is hills. */
const FEATURES = {
  mild: { ranges: [10, 7, 6], woods: [11, 9, 7, 5, 4, 4], downs: [4, 3], pools: [4, 3, 4], skirt: 0.6 },
  sea: { ranges: [7, 6, 5], woods: [7, 6, 6, 5, 3], downs: [4, 3], pools: [], skirt: 0.5 },
  snow: { ranges: [11, 9, 8, 5], woods: [10, 8, 7, 6, 4], downs: [4, 3], pools: [4, 4], skirt: 0.5 },
} satisfies Record<Climate, unknown>;

/** Twelve ways round the compass, as steps east and south. */
const SINES = [0, 0.5, 0.87, 1, 0.87, 0.5, 0, -0.5, -0.87, -1, -0.87, -0.5];
const bearing = (hour: number): [number, number] => [room(SINES[(hour + 3) % 12]), room(SINES[hour % 12])];

/** How far a hex lies along a bearing from another, and how far to its side. */
function offset(sketch: Sketch, from: Hex, hex: Hex, [east, south]: [number, number]): [along: number, across: number] {
  const [[fromX, fromZ], [x, z]] = [sketch.spot(from), sketch.spot(hex)];
  return [(x - fromX) * east + (z - fromZ) * south, (z - fromZ) * east - (x - fromX) * south];
}

function roughness(sketch: Sketch, width: number): (hex: Hex) => number {
  const noise = sketch.chance.noise(width);
  return (hex) => noise(...sketch.spot(hex));
}

/** A bay bites into one side or corner. */
function bay(sketch: Sketch, capital: Hex): Hex[] {
  const [way, rough] = [bearing(sketch.chance.below(12)), roughness(sketch, 3)];
  const out = (hex: Hex) => offset(sketch, capital, hex, way)[0] + 4.5 * rough(hex);
  return sketch.grow(
    room(sketch.chance.best(sketch.hexes, out)),
    sketch.chance.between(6, 14),
    () => true,
    (hex) => -out(hex),
  );
}

/** A strait runs wherever two islands' middles are about equally near. */
function straits(sketch: Sketch, capital: Hex): Hex[] {
  const { chance, width, height } = sketch;
  const count = chance.between(4, 5);
  const first = chance.below(12);
  // The capital lies toward one shore of the middle island.
  const [[capitalX, capitalZ], [asideX, asideZ]] = [sketch.spot(capital), bearing(chance.below(12))];
  const [middleX, middleZ] = [width / 2, height * 0.42];
  const middles = Array.from({ length: count }, (_, index): [number, number] => {
    const [east, south] = bearing(first + Math.round((index * 12) / count));
    const reach = 1 / Math.max(Math.abs(east), Math.abs(south));
    return [middleX + east * reach * width * 0.4 + chance.next(), middleZ + south * reach * height * 0.37 + chance.next()];
  });
  const [rough, warpX, warpZ] = [roughness(sketch, 2.5), roughness(sketch, 4), roughness(sketch, 4)];
  const dryness = sketch.hexes.map((hex) => {
    const [x, z] = sketch.spot(hex);
    const [driftX, driftZ] = [3 * warpX(hex) - 1.5, 3 * warpZ(hex) - 1.5];
    const [nearest = 0, second = 0] = [[capitalX + 1.5 * asideX, capitalZ + 1.5 * asideZ], ...middles]
      .map(([east = 0, south = 0], index) => {
        const [dx, dz] = [x + driftX - east, z + driftZ - south];
        return Math.sqrt(dx * dx + dz * dz) - (index ? 0 : 0.5);
      })
      .sort((a, b) => a - b);
    return (
      Math.min(second - nearest, sketch.isOnRim(hex) ? 0.8 + 4 * rough(hex) : 9) +
      rough(hex) / 2 +
      (sketch.apart(hex, capital) < 2 ? 1 : 0)
    );
  });
  const byDryness = sketch.hexes.toSorted((a, b) => room(dryness[a]) - room(dryness[b]));
  return byDryness.slice(0, Math.round(sketch.hexes.length * 0.39));
}

/** Three long arms of a lake wind out from beside the capital. */
function arms(sketch: Sketch, capital: Hex): Hex[] {
  const { chance } = sketch;
  const fork = room(chance.best(sketch.beside(capital), () => 0));
  const first = chance.below(12);
  return [0, chance.between(3, 5), chance.between(7, 9)].flatMap((turn) => {
    const [way, rough] = [bearing(first + turn), roughness(sketch, 3.5)];
    return sketch.grow(
      fork,
      chance.between(10, 13),
      (hex) => hex !== capital,
      (hex) => {
        const [along, across] = offset(sketch, fork, hex, way);
        return Math.abs(across + Math.min(1, along / 3) * (4 * rough(hex) - 2)) + (along < 0 ? 9 : along / 14);
      },
    );
  });
}

const WATERS = { mild: bay, sea: straits, snow: arms };

/** A hex with no neighbour of its kind takes after most of them. */
function smooth(sketch: Sketch): void {
  for (const hex of sketch.hexes) {
    const count = (terrain?: Terrain) => sketch.beside(hex).filter((each) => sketch.terrain[each] === terrain).length;
    if (count(sketch.terrain[hex]) === 0) sketch.terrain[hex] = room(sketch.chance.best(TERRAINS, count, 0.5));
  }
}

/** Lays the terrain round a capital that stands on plains. */
export function layTerrain(sketch: Sketch, capital: Hex, climate: Climate): void {
  const { chance, terrain } = sketch;
  const { ranges, woods, downs, pools, skirt } = FEATURES[climate];
  const paint = (hexes: Hex[], kind: Terrain) => {
    for (const hex of hexes) if (hex !== capital) terrain[hex] = kind;
  };
  const isFree = (hex: Hex) => terrain[hex] === 'plains' && sketch.apart(hex, capital) > 1;

  /** It keeps away from its own kind. With `long` above 1 it is that many times as long as it is wide. */
  function mass(kind: Terrain, size: number, long: number, fromCapital: number): Hex[] {
    const [same, way, rough] = [sketch.all(kind), bearing(chance.below(12)), roughness(sketch, 2)];
    const spots = sketch.hexes.filter((hex) => isFree(hex) && sketch.apart(hex, capital) >= fromCapital);
    const elbowRoom = (hex: Hex) => sketch.toNearest(hex, same, 6) + sketch.beside(hex).filter(isFree).length / 2;
    const middle = room(chance.best(chance.some(spots, 30), elbowRoom, 2));
    const hexes = sketch.grow(middle, size + chance.between(-1, 1), isFree, (hex) => {
      const [along, across] = offset(sketch, middle, hex, way);
      return Math.sqrt(along * along + across * across * long * long) + 1.5 * rough(hex);
    });
    paint(hexes, kind);
    return hexes;
  }

  terrain.fill('plains');
  paint(WATERS[climate](sketch, capital), 'water');
  const rough = roughness(sketch, 1.7);
  for (const size of ranges) {
    const foot = [...new Set(mass('mountain', size, 2.6, 4).flatMap((hex) => sketch.beside(hex)))].filter(isFree);
    paint(foot.sort((a, b) => rough(a) - rough(b)).slice(0, Math.round(foot.length * skirt)), 'hills');
  }
  for (const size of pools) mass('water', size, 1, 3);
  for (const size of woods) mass('forest', size, 1.3, 2);
  for (const size of downs) mass('hills', size, 1.5, 2);
  smooth(sketch);
  if (terrain[capital] !== 'plains') throw new NoRoom();
}
