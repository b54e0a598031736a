import { Line3, Vector3 } from 'three';
import type { Piece } from './lineUp.ts';

type Pixel = { x: number; y: number };
type Figure = Pick<Piece, 'at' | 'height'>;

/** The figures under the pointer, by how near their middles are to it, so that one behind a dragon can still be meant. */
export function figuresAt<Each extends Figure>(pieces: Each[], { x, y }: Pixel, toScreen: (point: Vector3) => Pixel): Each[] {
  const pointer = new Vector3(x, y);
  const seen = (at: Vector3, east: number, up: number) => {
    const pixel = toScreen(at.clone().add({ x: east, y: up, z: 0 }));
    return new Vector3(pixel.x, pixel.y);
  };
  const covers = ({ at, height }: Figure) => {
    const axis = new Line3(seen(at, 0, 0), seen(at, 0, height * 0.8));
    const width = seen(at, 0.26 * height, 0).distanceTo(axis.start);
    return axis.closestPointToPoint(pointer, true, new Vector3()).distanceTo(pointer) < width;
  };
  const gap = ({ at, height }: Figure) => seen(at, 0, height * 0.45).distanceTo(pointer);
  return pieces.filter(covers).toSorted((a, b) => gap(a) - gap(b));
}

/** Whether one figure stands in the way of another, as the table is first seen. */
export const hides = ({ at, height }: Figure, { at: { x, z } }: Figure): boolean =>
  Math.abs(x - at.x) < height * 0.55 && z < at.z && at.z - z < height;
