import { Line3, Vector3 } from 'three';
import { toGround, toScreen } from '#renderer/table/camera.ts';
import type { Pixel } from '#renderer/table/controls.ts';
import { meantAt } from '#renderer/table/signPlaces.ts';
import { type Cell, type Grid, spotOf } from './grid.ts';
import type { BoardProps, Piece } from './props.ts';

/** The cell whose ground is under the pointer, if the ground were raised by `lift`. */
function cellOnGround(grid: Grid, { x, y }: Pixel, lift = 0): Cell | undefined {
  const point = toGround(x, y, (spot) => grid.heightAt(spot) + lift);
  return point ? grid.cellAt(spotOf(point)) : undefined;
}

/** The figures under the pointer. The one whose middle is nearest comes first, so that one behind a dragon can be picked. */
function figuresUnder(figures: Piece[], { x, y }: Pixel): Piece[] {
  const pointer = new Vector3(x, y);
  const onScreen = (at: Vector3, east: number, up: number) => {
    const pixel = toScreen(at.clone().add({ x: east, y: up, z: 0 }));
    return new Vector3(pixel.x, pixel.y);
  };
  const covers = ({ at, height }: Piece) => {
    const axis = new Line3(onScreen(at, 0, 0), onScreen(at, 0, height * 0.8));
    const width = onScreen(at, 0.26 * height, 0).distanceTo(axis.start);
    return axis.closestPointToPoint(pointer, true, new Vector3()).distanceTo(pointer) < width;
  };
  const gap = ({ at, height }: Piece) => onScreen(at, 0, height * 0.45).distanceTo(pointer);
  return figures.filter(covers).toSorted((a, b) => gap(a) - gap(b));
}

/** The pieces that fill their cells and whose tops are under the pointer. */
function groupsUnder(groups: Piece[], pointer: Pixel, grid: Grid): Piece[] {
  return [...new Set(groups.map(({ height }) => height))].flatMap((top) => {
    const under = cellOnGround(grid, pointer, top);
    return groups.filter(({ cell, height }) => cell === under && height === top);
  });
}

/** The cell that the pointer means: that of a badge or a piece under it, or else that of the ground. */
export function cellUnder<Choice>(board: BoardProps<Choice>, pointer: Pixel): Cell | null {
  const { grid, pieces = [], prefersChoices, choices, cellOf } = board;
  const badged = meantAt(pointer);
  // A large figure stands between cells.
  if (badged) return pieces.find(({ at }) => at.equals(badged))?.cell ?? grid.cellAt(spotOf(badged)) ?? null;
  const [figures, groups] = [pieces.filter(({ fillsCell }) => !fillsCell), pieces.filter(({ fillsCell }) => fillsCell)];
  const hits = [...figuresUnder(figures, pointer), ...groupsUnder(groups, pointer, grid)];
  const cells = [...hits.map(({ cell }) => cell), cellOnGround(grid, pointer)];
  const preferred = prefersChoices ? cells.find((cell) => choices.some((choice) => cellOf(choice) === cell)) : undefined;
  return preferred ?? cells[0] ?? null;
}
