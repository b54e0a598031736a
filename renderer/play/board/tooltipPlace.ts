import { type Area, clearAreas, grown, middleOf, moved, overlap, type Size, shiftInto, windowOf } from '#renderer/table/areas.ts';

/** What a tooltip must keep off: the panels above all, then its own cell, then the path and the targets, and if it can the rest. */
export interface Surroundings extends Size {
  panels: Area[];
  cell: Area;
  path?: Area;
  figures: Area[];
  /** The figures that can be chosen, and all badges. */
  targets: Area[];
  /** The cells that can be chosen. */
  choices: Area[];
}

const MARGIN = 4;
/** The gaps that are tried between a tooltip and its cell. */
const GAPS = [0, 70, 140];

/** Beside its cell, or as near to that as leaves it in the window and over no panel. */
export function tooltipPlace({ width, height }: Size, surroundings: Surroundings): Area {
  const { panels, cell, path, figures, targets, choices } = surroundings;
  const { x, y } = middleOf(cell);
  const lefts = [...GAPS.flatMap((gap) => [cell.right + gap, cell.left - width - gap]), x - width / 2];
  const tops = [y - height / 2, cell.top - height, cell.bottom];
  const beside = lefts.flatMap((left) => tops.map((top) => ({ left, top, right: left + width, bottom: top + height })));
  const rooms = [...clearAreas(surroundings, panels), windowOf(surroundings)].map((room) => grown(room, -MARGIN));
  const inWindow = (area: Area) => moved(area, shiftInto(area, windowOf(surroundings)));
  const covered = (area: Area, others: Area[]) => others.reduce((sum, other) => sum + overlap(other, area), 0);
  const cost = (area: Area) =>
    covered(area, panels) * 1e6 +
    overlap(area, cell) * 50 +
    (path ? overlap(area, path) : 0) +
    covered(area, targets) * 1.5 +
    covered(area, figures) / 4 +
    covered(area, choices) / 10 +
    Math.hypot(middleOf(area).x - x, (middleOf(area).y - y) * 1.5) * 8;
  return rooms
    .flatMap((room) => beside.map((area) => inWindow(moved(area, shiftInto(area, room)))))
    .map((area) => ({ area, cost: cost(area) }))
    .reduce((best, each) => (each.cost < best.cost ? each : best)).area;
}
