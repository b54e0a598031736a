import { BufferGeometry, CanvasTexture, Float32BufferAttribute, NearestFilter, type Texture } from 'three';

export type Pen = OffscreenCanvasRenderingContext2D;

/** The pen's units to a rem, whatever the size on screen. */
const REM = 16;

export interface Picture {
  /** In the pen's units. */
  measure(pen: Pen): readonly [width: number, height: number];
  /** The origin is the picture's middle. */
  paint(pen: Pen): void;
}

export interface Atlas<P extends Picture> {
  texture: Texture;
  /** A quad for each cell, with its place in the texture. Its positions are the caller's to set. */
  geometry: BufferGeometry;
  cells: { picture: P; width: number; height: number }[];
  dispose(): void;
}

const WIDTH = 1024;

/** Paints pictures side by side on one texture, with `rem` texels to a rem. */
export function createAtlas<P extends Picture>(pictures: P[], rem: number): Atlas<P> {
  const canvas = new OffscreenCanvas(WIDTH, 1);
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as Pen;
  const scale = rem / REM;
  let [left, top, bottom] = [0, 0, 1];
  const cells = pictures.map((picture) => {
    const [width = 0, height = 0] = picture.measure(pen).map((span) => Math.ceil((span * scale) / 2) * 2 + 2);
    if (left + width > WIDTH) [left, top] = [0, bottom];
    left += width;
    bottom = Math.max(bottom, top + height);
    return { picture, x: left - width, y: top, width, height };
  });
  canvas.height = bottom;
  for (const { picture, x, y, width, height } of cells) {
    pen.save();
    pen.setTransform(scale, 0, 0, scale, x + width / 2, y + height / 2);
    picture.paint(pen);
    pen.restore();
  }

  const texture = new CanvasTexture(canvas);
  Object.assign(texture, {
    premultiplyAlpha: true,
    flipY: false,
    generateMipmaps: false,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
  });
  const uvs = cells.flatMap(({ x, y, width, height }) =>
    [0, 1, 2, 3].flatMap((corner) => [(x + (corner & 1 ? width : 0)) / WIDTH, (y + (corner & 2 ? height : 0)) / bottom]),
  );
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(cells.length * 12, 3))
    .setAttribute('uv', new Float32BufferAttribute(uvs, 2))
    .setIndex(cells.flatMap((_, index) => [0, 1, 2, 2, 1, 3].map((corner) => index * 4 + corner)));
  return {
    texture,
    geometry,
    cells,
    dispose() {
      texture.dispose();
      geometry.dispose();
    },
  };
}
