import { BufferGeometry, CanvasTexture, Float32BufferAttribute, LinearMipmapNearestFilter, RepeatWrapping } from 'three';
import { loop, pairs } from './terrain/builder.ts';
import type { Bounds } from './terrain/field.ts';
import { seededRandom } from './terrain/random.ts';

const SIZE = 1024;
const PLANKS = 4;
/** The units of table that the texture covers, along and across the grain. */
const COVERS = [40, 22] as const;

export function woodTexture(fine: boolean): CanvasTexture<OffscreenCanvas> {
  const canvas = new OffscreenCanvas(SIZE, SIZE);
  // Drawn by the processor: hundreds of long strokes are slow on a software graphics driver.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  const chance = seededRandom(3);
  const width = SIZE / PLANKS;
  for (let plank = 0; pen && plank < PLANKS; plank++) {
    pen.fillStyle = `hsl(${chance.between(22, 27)} 44% ${chance.between(27, 33)}%)`;
    pen.fillRect(0, 0, SIZE, width);
    const [knotX, knotY, phase] = [chance.between(0.25, 0.75) * SIZE, chance.between(0.3, 0.7) * width, chance.between(0, 6)];
    for (let y = 2; y < width; y += chance.between(1, 4.5)) {
      pen.beginPath();
      for (let x = 0; x <= SIZE; x += 16) {
        const wave = Math.sin((x / SIZE) * Math.PI * 2 + phase + y / 45) * 9 * Math.sin((y / width) * Math.PI);
        const knot = Math.sign(y - knotY) * 15 * Math.exp(-(((x - knotX) / 70) ** 2) - Math.abs(y - knotY) / 32);
        pen.lineTo(x, y + wave + knot);
      }
      pen.lineWidth = chance.between(0.7, 3);
      pen.strokeStyle = chance.happens(0.68)
        ? `rgb(38 18 8 / ${chance.between(0.08, 0.34)})`
        : `rgb(226 164 100 / ${chance.between(0.04, 0.16)})`;
      pen.stroke();
    }
    pen.fillStyle = 'rgb(20 9 4 / 75%)';
    pen.fillRect(0, 0, SIZE, 3);
    pen.fillStyle = 'rgb(255 205 150 / 14%)';
    pen.fillRect(0, 3, SIZE, 2);
    pen.translate(0, width);
  }
  const texture = new CanvasTexture(canvas);
  texture.wrapS = texture.wrapT = RepeatWrapping;

  if (fine) texture.anisotropy = 4;
  else texture.minFilter = LinearMipmapNearestFilter;
  return texture;
}

/** By distance from the slab: its shadow, then the pool of lamplight, then the dark of the room. */
const LIGHT = [
  [0, 0.28],
  [0.45, 0.62],
  [1.3, 0.95],
  [3.5, 0.86],
  [7.5, 0.6],
  [14, 0.35],
  [30, 0.17],
  [90, 0.1],
] as const;

/** The table as rings around the slab, so that no wood is drawn beneath it. */
export function tableGeometry({ west, east, north, south }: Bounds, y: number): BufferGeometry {
  const corners = [
    [east, south],
    [east, north],
    [west, north],
    [west, south],
  ] as const;
  const rings = LIGHT.map(([reach, light]) =>
    corners.flatMap(([x, z], corner) =>
      [0, 1, 2, 3].map((step) => {
        const bearing = ((corner + step / 3) * Math.PI) / 2;
        // The shadow falls away from the lamp.
        const cast = reach && reach < 2 ? reach * (1 + 0.6 * Math.sin(bearing)) : reach;
        return { x: x + Math.sin(bearing) * cast, z: z + Math.cos(bearing) * cast, light };
      }),
    ),
  );
  const vertices = pairs(rings).flatMap(([inner, outer]) => {
    const beyond = loop(outer);
    return loop(inner).flatMap(([a, d], side) => {
      const [b, c] = beyond[side] ?? [a, d];
      return [a, b, c, a, c, d];
    });
  });
  return new BufferGeometry()
    .setAttribute(
      'position',
      new Float32BufferAttribute(
        vertices.flatMap(({ x, z }) => [x, y, z]),
        3,
      ),
    )
    .setAttribute(
      'uv',
      new Float32BufferAttribute(
        vertices.flatMap(({ x, z }) => [x / COVERS[0], z / COVERS[1]]),
        2,
      ),
    )
    .setAttribute(
      'color',
      new Float32BufferAttribute(
        vertices.flatMap(({ light }) => [light, light, light]),
        3,
      ),
    );
}
