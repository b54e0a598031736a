// R58
import { distance } from '#shared/hex.ts';
import { type Board, buildBoard, type Cell, type Laid } from '../board.ts';
import { COLOURS, SITE_KINDS, TERRAINS } from '../constants.ts';
import { surveyor } from '../effort.ts';
import { crowd } from './places.ts';

const total = (numbers: number[]) => numbers.reduce((sum, each) => sum + each, 0);
const mean = (numbers: number[]) => total(numbers) / Math.max(1, numbers.length);
const hexesOf = (cells: Cell[]) => cells.map(({ hex }) => hex);
const fewest = (numbers: number[], count: number) => numbers.sort((a, b) => a - b).slice(0, count);

function looksOf({ sites, regions, rivers, ferries = [] }: Laid, { cells, cell }: Board) {
  const names = [...sites.map(({ at }) => at), ...regions.flatMap(({ hexes }) => hexes.slice(0, 1))];
  const built = cells.filter(({ site }) => site);
  const gems = COLOURS.map((colour) => cells.filter(({ gem }) => gem === colour));
  return {
    shares: TERRAINS.map((terrain) => cells.filter((each) => each.terrain === terrain).length / cells.length),
    lone: cells.filter(({ terrain, edges }) => edges.every(({ to }) => cell(to).terrain !== terrain)).length,
    crowded: total(names.map((at, index) => names.slice(0, index).filter((other) => crowd(at, other)).length)),
    rivers: rivers.length,
    ferries: ferries.length,
    crossable: ferries.length > 0 || cells.some(({ ice }) => ice),
    /** Cities that no road leads to. */
    roadless: cells.filter(({ site, road }) => site?.kind === 'city' && !road).length,
    /** The furthest that a site lies from a gem of some colour. */
    gemless: Math.max(
      ...gems.flatMap((own) => built.map(({ at }) => own.reduce((least, gem) => Math.min(least, distance(at, gem.at)), 99))),
    ),
  };
}

/** All are efforts, of which one is about an action. */
function journeysOf(board: Board) {
  const { cells, places } = board;
  const survey = surveyor(board);
  const toMarket = survey(hexesOf(cells.filter(({ site }) => site?.kind === 'city')));
  const gems = hexesOf(cells.filter(({ gem }) => gem));
  const toGems = gems.map((gem) => survey([gem]));
  const nearGems = (hex: number, count: number) =>
    mean(
      fewest(
        toGems.map((efforts) => efforts[hex] ?? 0),
        count,
      ),
    );
  const starts = SITE_KINDS.filter((kind) => kind !== 'city')
    .map((kind) => cells.filter(({ site }) => site?.kind === kind).map(({ hex }) => nearGems(hex, 3) + (toMarket[hex] ?? 0) / 2))
    .filter((own) => own.length > 0)
    .map((own) => Math.min(...own));
  // A quest is drawn at a gem, and the way back is about as long as the way there.
  const fromGems = cells.map(
    ({ hex }) => toGems.reduce((sum, efforts) => sum + (efforts[hex] ?? 0), 0) / Math.max(1, gems.length),
  );
  const quests = [...places.values()].map((hexes) => Math.min(...hexes.map((hex) => fromGems[hex] ?? 0)));
  return {
    /** Between the best start at one kind of site and the best at another. */
    unfairness: Math.max(0, ...starts) - Math.min(9, ...starts),
    meanQuest: mean(quests),
    furthestQuest: Math.max(...quests),
    betweenGems: mean(gems.map((hex) => nearGems(hex, 4))),
    toMarket: mean(gems.map((hex) => toMarket[hex] ?? 0)),
  };
}

export function figuresOf(map: Laid) {
  const board = buildBoard(map);
  let journeys: ReturnType<typeof journeysOf> | undefined;
  return { ...looksOf(map, board), journeys: () => (journeys ??= journeysOf(board)) };
}
export type Figures = ReturnType<typeof figuresOf>;

const within = (share: number, figure: number, usual: number) => Math.abs(figure - usual) <= share * usual;

/** Each holds a land against its model. The quick ones come first. */
const CHECKS: Record<string, (land: Figures, model: Figures) => boolean> = {
  speckle: ({ lone }, model) => lone <= Math.max(3, model.lone),
  terrain: ({ shares }, model) => shares.every((share, index) => Math.abs(share - (model.shares[index] ?? 0)) <= 0.07),
  names: ({ crowded }, model) => crowded <= Math.max(4, model.crowded),
  rivers: ({ rivers }, model) => rivers >= Math.min(2, model.rivers),
  roads: ({ roadless }, model) => roadless <= model.roadless + (model.crossable ? 1 : 0),
  ferries: ({ ferries }, model) => ferries >= model.ferries - 2,
  gems: ({ gemless }, model) => gemless <= Math.max(5, model.gemless),
  starts: ({ journeys }) => journeys().unfairness <= 0.45,
  quests: ({ journeys }, model) =>
    within(0.1, journeys().meanQuest, model.journeys().meanQuest) &&
    journeys().furthestQuest <= 1.15 * model.journeys().furthestQuest,
  pace: ({ journeys }, model) =>
    within(0.2, journeys().betweenGems, model.journeys().betweenGems) &&
    within(0.2, journeys().toMarket, model.journeys().toMarket),
};

/** The first check that a land fails, if any. */
export const flawOf = (land: Figures, model: Figures): string | undefined =>
  Object.keys(CHECKS).find((name) => !CHECKS[name]?.(land, model));
