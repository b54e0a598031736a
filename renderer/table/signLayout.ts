import {
  type Area,
  contains,
  grown,
  heightOf,
  isClear,
  middleOf,
  moved,
  overlap,
  type Size,
  union,
  widthOf,
  windowOf,
} from './areas.ts';

export interface Shift {
  x: number;
  y: number;
}

/** A sign that is looking for room. */
export interface Claim {
  /** Where it would like to be. */
  home: Area;
  /** The figures that it speaks of. It may lie over them, but for their faces. */
  own: Area[];
  /** A second home, over those figures. */
  spare?: Shift;
  /** It is shown at home or not at all. */
  optional?: boolean;
  /** How far from home it was last put. It stays there unless another place is clearly better. */
  last?: Shift;
}

/** What is on the screen already. */
export interface Crowd extends Size {
  faces: Area[];
  figures: Area[];
  panels: Area[];
  /** The middles of the cells that can be chosen. */
  choices: Area[];
}

const HOME: Shift = { x: 0, y: 0 };
/** In pixels: the least gap between two signs, and the farthest that one goes from home. */
const [GAP, FARTHEST] = [1, 200];
/** Costs are in pixels of distance from home. These are for lying wholly over something. */
const COVERING = { own: 14, figure: 44, stranger: 400, panel: 300 };
/** A sign that costs no more than this at home stays there. */
const CONTENT = 12;
const SPARE = 20;
const LOYALTY = 8;
/** A move up or down costs this many times as much, since a sign that is level with another figure seems to be that one's. */
const UPRIGHT = 2;
const LEAN = 16;
/** Rings of places round home, the nearest first. */
const SHIFTS = Array.from({ length: FARTHEST / 4 }, (_, ring) => 4 * (ring + 1)).flatMap((distance) =>
  Array.from({ length: 16 }, (_, turn) => ({
    distance,
    x: Math.round(distance * Math.cos((turn * Math.PI) / 8)),
    y: Math.round(distance * Math.sin((turn * Math.PI) / 8)),
  })),
);

/** Gives the cost of each shift of a claim, or Infinity where it would touch a face or one of the signs `taken`. */
function costing({ home, own, spare }: Claim, crowd: Crowd, taken: Area[]): (shift: Shift) => number {
  const reach = grown(home, FARTHEST + GAP);
  const near = (areas: Area[]) => areas.filter((area) => overlap(area, reach) > 0);
  const [barred, figures] = [near([...taken, ...crowd.faces]).map((area) => grown(area, GAP)), near(crowd.figures)];
  // A sign would hide the rest of a choice that lies partly under a panel.
  const slivers = near(crowd.choices).filter((area) => !isClear(area, crowd, crowd.panels));
  const covers = [...crowd.panels, ...slivers];
  const size = widthOf(home) * heightOf(home);
  // The sign of something that is out of sight does not come out without it.
  const inSight = [home, ...own].some((area) =>
    isClear(grown(area, -Math.min(widthOf(area), heightOf(area)) / 3), crowd, crowd.panels),
  );
  // A sign that moves aside leans toward its figure's middle, or it would be level with the head of the one in front.
  const lean = own.length > 0 ? Math.sign(middleOf(union(own)).y - middleOf(home).y) * LEAN : 0;
  // A place's name is so long that a small part of it would hide a figure.
  const figureCost = own.length > 0 ? COVERING.figure : COVERING.stranger;
  return (shift) => {
    const ownCost = shift === spare ? 0 : COVERING.own;
    const area = moved(home, shift);
    if (barred.some((other) => overlap(other, area) > 0)) return Infinity;
    let covered = 0;
    for (const figure of figures) covered += overlap(figure, area) * (own.includes(figure) ? ownCost : figureCost);
    if (inSight) {
      const hidden = covers.reduce((sum, panel) => sum + overlap(panel, area), size - overlap(windowOf(crowd), area));
      covered += hidden * COVERING.panel;
    }
    if (shift === spare) return SPARE + covered / size;
    return Math.hypot(shift.x, (shift.y - lean * Math.min(1, Math.abs(shift.x) / 30)) * UPRIGHT) + covered / size;
  };
}

function cheapest(cost: (shift: Shift) => number, { last, spare }: Claim): Shift | undefined {
  let best = { shift: HOME, cost: cost(HOME) };
  if (spare && cost(spare) < best.cost) best = { shift: spare, cost: cost(spare) };
  if (last && cost(last) - LOYALTY < best.cost) best = { shift: last, cost: cost(last) - LOYALTY };
  for (const shift of SHIFTS) {
    if (shift.distance - LEAN >= best.cost) break;
    const price = cost(shift);
    if (price < best.cost) best = { shift, cost: price };
  }
  return best.cost < Infinity ? best.shift : undefined;
}

/** How far each sign goes from home so that none touches another or a face; nothing for one that is not shown. Earlier claims win. */
export function layOut(claims: Claim[], crowd: Crowd): (Shift | undefined)[] {
  const shifts: (Shift | undefined)[] = claims.map(() => undefined);
  const taken: Area[] = [];
  const round = (optional: boolean, place: (claim: Claim, cost: (shift: Shift) => number) => Shift | undefined) => {
    for (const [index, claim] of claims.entries()) {
      if (shifts[index] || Boolean(claim.optional) !== optional || !contains(grown(windowOf(crowd), FARTHEST), claim.home))
        continue;
      const shift = place(claim, costing(claim, crowd, taken));
      shifts[index] = shift;
      if (shift) taken.push(moved(claim.home, shift));
    }
  };
  const atHome = (_: Claim, cost: (shift: Shift) => number) => (cost(HOME) <= CONTENT ? HOME : undefined);
  // Those that can stay at home come first, so that none is driven out by one that had to move.
  round(false, atHome);
  round(false, (claim, cost) => cheapest(cost, claim));
  round(true, atHome);
  return shifts;
}
