import { Color, MathUtils, SRGBColorSpace } from 'three';

/** An SVG path. `at` moves it by x and y, after scaling it. */
export interface Mark {
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
  at?: [x: number, y: number, scale: number];
}

/** What one face shows, in a box from -50 to 50. The body's edges take the colour of the `ground`. */
export interface Picture {
  ground: string;
  marks: Mark[];
}

export const circle = (radius: number, x = 0, y = 0): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

/** A path drawn in a box of 512, as the icons are, centred on x and y. */
export const emblem = (path: string, fill: string, x: number, y: number, size: number): Mark => ({
  path,
  fill,
  at: [x - size / 2, y - size / 2, size / 512],
});

/** Strokes 10 wide and 16 high. A canvas cannot ask a font for its lining figures, nor wait for it to load. */
const FIGURES: Record<string, string> = {
  0: 'M5 0C-1 0-1 16 5 16S11 0 5 0',
  1: 'M2 3L6 0V16',
  2: 'M1 3C2-1 9-1 9 4C9 8 3 11 1 16H9.5',
  3: 'M1 1.5C5-2 13 3 4.5 7.5C13 9 8 19 .5 14.5',
  4: 'M7.5 16V0L0 11H10',
  5: 'M9 0H2L1.5 7C12 3 11 20 .5 15',
  6: 'M8 0C0 1-2 16 5 16C11 16 11 3 1 8',
  7: 'M1 0H9.5L4 16',
  8: 'M5 7C-1 5 1 0 5 0S11 5 5 7C-2 10 1 16 5 16S12 10 5 7',
  9: 'M2 16C10 15 12 0 5 0C-1 0-1 13 9 8',
  '×': 'M2 5.5L9 12.5M9 5.5L2 12.5',
};

/** A number of the given height, centred on x and y. */
export function numeral(text: string, stroke: string, x: number, y: number, height: number): Mark[] {
  const scale = height / 16;
  return [...text].map((figure, index) => ({
    path: FIGURES[figure] ?? '',
    stroke,
    width: 3.4,
    at: [x + ((index - (text.length - 1) / 2) * 13 - 5) * scale, y - height / 2, scale],
  }));
}

export function paint(context: CanvasRenderingContext2D, { ground, marks }: Picture): void {
  context.fillStyle = ground;
  context.fillRect(-50, -50, 100, 100);
  context.lineCap = 'round';
  context.lineJoin = 'round';
  for (const { path, fill, stroke, width = 1, at: [x, y, scale] = [0, 0, 1] } of marks) {
    const outline = new Path2D(path);
    context.save();
    context.transform(scale, 0, 0, scale, x, y);
    context.lineWidth = width;
    context.fillStyle = fill ?? 'transparent';
    context.fill(outline);
    context.strokeStyle = stroke ?? 'transparent';
    context.stroke(outline);
    context.restore();
  }
}

/** A ground for a pale emblem, in the hue of its symbol's colour. A grey symbol's is as dark as the symbol is light. */
export function enamelOf(colour: string): string {
  const { h, s, l } = new Color(colour).getHSL({ h: 0, s: 0, l: 0 }, SRGBColorSpace);
  const vivid = Math.min(1, 3 * s * (1 - Math.abs(2 * l - 1))) ** 2;
  return `#${new Color().setHSL(h, 0.7 * vivid, MathUtils.lerp(1 - l, 0.34, vivid), SRGBColorSpace).getHexString()}`;
}
