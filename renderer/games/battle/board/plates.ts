import { iconPath } from '#renderer/icons.ts';
import type { Pen, Picture } from '#renderer/table/atlas.ts';
import { BODY } from '#renderer/table/lettering.ts';

export interface Part {
  icon?: string;
  text?: string;
  colour: string;
}

/** Icons and numbers on one plate. It is dark, unless it marks something to click. */
export interface Plate {
  edge: string;
  fill?: string;
  parts: Part[];
}

const [ICON, GAP, HEIGHT, MARGIN] = [14, 2, 18, 3];
const FONT = `700 14px ${BODY}`;
const DARK = 'rgb(20 16 13 / 92%)';

const partWidth = (pen: Pen, { text }: Part) => (text ? Object.assign(pen, { font: FONT }).measureText(text).width : ICON) + GAP;
const plateWidth = (pen: Pen, { parts }: Plate) => parts.reduce((total, part) => total + partWidth(pen, part), 2 * MARGIN - GAP);

function paintPlate(pen: Pen, plate: Plate, start: number): void {
  Object.assign(pen, { fillStyle: plate.fill ?? DARK, strokeStyle: plate.edge, lineWidth: 1.4, textBaseline: 'middle' });
  const outline = new Path2D();
  outline.roundRect(start, -HEIGHT / 2, plateWidth(pen, plate), HEIGHT, 6);
  pen.fill(outline);
  pen.stroke(outline);
  let left = start + MARGIN;
  for (const part of plate.parts) {
    const width = partWidth(pen, part);
    pen.fillStyle = part.colour;
    if (part.icon) {
      const shape = new Path2D();
      shape.addPath(new Path2D(iconPath(part.icon)), { a: ICON / 512, d: ICON / 512, e: left, f: -ICON / 2 });
      pen.fill(shape);
    } else pen.fillText(part.text ?? '', left, 0);
    left += width;
  }
}

export function rowOf(plates: Plate[]): Picture {
  const span = (pen: Pen) => plates.reduce((total, plate) => total + plateWidth(pen, plate) + GAP, -GAP);
  return {
    measure: (pen) => [span(pen) + 2, HEIGHT + 2],
    paint(pen) {
      let left = -span(pen) / 2;
      for (const plate of plates) {
        paintPlate(pen, plate, left);
        left += plateWidth(pen, plate) + GAP;
      }
    },
  };
}

export const scaled = (picture: Picture, scale: number): Picture => ({
  measure: (pen) => picture.measure(pen).map((span) => span * scale) as [number, number],
  paint(pen) {
    pen.scale(scale, scale);
    picture.paint(pen);
  },
});

/** An arrowhead that hangs over a unit. */
export const POINTER: Picture = {
  measure: () => [30, 30],
  paint(pen) {
    const arrowhead = new Path2D('M-10-10 0-6 10-10 0 10z');
    Object.assign(pen, { lineJoin: 'round', strokeStyle: '#14100d', lineWidth: 5, fillStyle: '#fffdf2' });
    pen.stroke(arrowhead);
    pen.fill(arrowhead);
  },
};
