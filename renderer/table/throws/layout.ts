import { Vector3 } from 'three';
import type { Shape } from './shapes.ts';
import type { Floor } from './simulate.ts';

/** The eye is over the tray and toward the player, but its picture is parallel to the floor, so no face is foreshortened. */
export const EYE = new Vector3(0, 20, 6.5);
export const RIM = 0.26;

const PITCH = 1.2;
/** Several rows are spread out, as they have less room above and below. */
const WIDE_PITCH = 1.6;
const MARGIN = 0.3;

export interface Layout {
  /** Pixels to a unit, on the floor. */
  unit: number;
  floor: Floor;
  columns: number;
}

/** The largest bodies, up to `largest` pixels, of which `count` fit in a tray of this size. */
export function layOut(count: number, width: number, height: number, largest: number): Layout {
  const fits = [1, 2, 3].map((rows) => {
    const columns = Math.max(1, Math.ceil(count / rows));
    const span = (bodies: number) => bodies * PITCH + MARGIN + 2 * RIM;
    return { columns, unit: Math.min(largest, width / span(columns), height / span(rows)) };
  });
  const { columns, unit } = fits.reduce((best, next) => (next.unit > best.unit * 1.05 ? next : best));
  return { unit, columns, floor: { width: width / unit - 2 * RIM, depth: height / unit - 2 * RIM } };
}

/** Where each body's centre is once the tray is tidy. `on` is the index of the body that it lies on. */
export function placesOf(shape: Shape, pieces: readonly { on?: number | null }[], { columns, floor }: Layout): Vector3[] {
  const rows = Math.ceil(pieces.length / columns);
  const across = Math.ceil(pieces.length / rows);
  const pitch = rows > 1 ? Math.min(WIDE_PITCH, (floor.width - MARGIN) / columns) : PITCH;
  // A body on another is set off from it, toward where there is room, so that both can be seen.
  const offset = pitch > 1.4 ? { x: 0.27, z: 0.06 } : { x: 0.09, z: -0.2 };
  return pieces.map(({ on }, index) => {
    const slot = on ?? index;
    const row = Math.floor(slot / across);
    const inRow = Math.min(across, pieces.length - row * across);
    const x = ((slot % across) - (inRow - 1) / 2) * pitch;
    const z = (row - (rows - 1) / 2) * PITCH + (shape.rest - 0.1) * (EYE.z / EYE.y);
    return on == null ? new Vector3(x, shape.rest, z) : new Vector3(x + offset.x, 3 * shape.rest, z + offset.z);
  });
}

/** Where the top face of a body at `place` is seen, in pixels from the middle of the tray. */
export function spotOf(shape: Shape, place: Vector3, { unit }: Layout): { x: number; y: number; size: number } {
  const nearer = EYE.y / (EYE.y - place.y - shape.rest);
  return { x: place.x * nearer * unit, y: (EYE.z + (place.z - EYE.z) * nearer) * unit, size: nearer * unit };
}
