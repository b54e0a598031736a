import { i18next } from '#renderer/i18n.ts';
import { iconPath } from '#renderer/icons.ts';
import type { Seat } from '#shared/game.ts';
import type { Pen, Picture } from './atlas.ts';
import { BODY } from './lettering.ts';
import { seatColour, seatShape } from './seats.ts';

/** An icon, some text, or a seat's shape in its colour. */
export type BadgePart = { icon: string; colour: string } | { text: string; colour: string } | { seat: Seat };

/** Icons and numbers in a row, on a small plate. It is dark unless it has a `fill`. */
export interface Badge {
  edge: string;
  fill?: string;
  parts: BadgePart[];
}

/** In the pen's units. */
const SHAPES = {
  pill: { height: 16, radius: 8, icon: 13, gap: 1, margin: 4.5, edge: 1.5, dark: '#14100dee' },
  plate: { height: 18, radius: 6, icon: 14, gap: 2, margin: 3, edge: 1.4, dark: '#14100deb' },
};
const FONT = `700 14px ${BODY}`;
/** The side of an icon's own drawing. */
const ICON_SIZE = 512;
const EMBLEM = 11;

/** Centred on `x`, at the height of the origin. */
export function paintIcon(pen: Pen, name: string, x: number, size: number, colour: string): void {
  const outline = new Path2D();
  outline.addPath(new Path2D(iconPath(name)), { a: size / ICON_SIZE, d: size / ICON_SIZE, e: x - size / 2, f: -size / 2 });
  pen.fillStyle = colour;
  pen.fill(outline);
}

/** A seat's shape, centred on `x`, at the height of the origin. */
export function paintEmblem(pen: Pen, seat: Seat, x: number, size: number, colour = seatColour(seat)): void {
  const outline = new Path2D();
  for (const [across, down] of seatShape(seat)) outline.lineTo(x + (across * size) / 2, (down * size) / 2);
  pen.fillStyle = colour;
  pen.fill(outline);
}

/** Badges side by side. */
export function badgeRow(badges: Badge[], shape: keyof typeof SHAPES): Picture {
  const { height, radius, icon, gap, margin, edge, dark } = SHAPES[shape];
  const span = (widths: number[]) => widths.reduce((total, width) => total + width + gap, -gap);
  const partWidth = (pen: Pen, part: BadgePart) =>
    'text' in part ? Object.assign(pen, { font: FONT }).measureText(part.text).width : 'seat' in part ? EMBLEM : icon;
  const contentWidth = (pen: Pen, { parts }: Badge) => span(parts.map((part) => partWidth(pen, part)));
  const badgeWidth = (pen: Pen, badge: Badge) => Math.max(height, contentWidth(pen, badge) + 2 * margin);
  const rowWidth = (pen: Pen) => span(badges.map((badge) => badgeWidth(pen, badge)));

  function paintText(pen: Pen, text: string, left: number, colour: string): void {
    Object.assign(pen, { fillStyle: colour, textBaseline: shape === 'pill' ? 'alphabetic' : 'middle' });
    // This font's digits rise and fall, and a pill has no room for that, so there the text is centred by its ink.
    const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(text);
    pen.fillText(text, left, shape === 'pill' ? (above - below) / 2 : 0);
  }

  function paintBadge(pen: Pen, badge: Badge, start: number): void {
    const outline = new Path2D();
    outline.roundRect(start, -height / 2, badgeWidth(pen, badge), height, radius);
    Object.assign(pen, { fillStyle: badge.fill ?? dark, strokeStyle: badge.edge, lineWidth: edge });
    pen.fill(outline);
    pen.stroke(outline);
    let left = start + (badgeWidth(pen, badge) - contentWidth(pen, badge)) / 2;
    for (const part of badge.parts) {
      if ('text' in part) paintText(pen, part.text, left, part.colour);
      else if ('seat' in part) paintEmblem(pen, part.seat, left + EMBLEM / 2 - 1, EMBLEM);
      else paintIcon(pen, part.icon, left + icon / 2, icon, part.colour);
      left += partWidth(pen, part) + gap;
    }
  }

  return {
    measure: (pen) => [rowWidth(pen) + 2, height + 2],
    paint(pen) {
      let left = -rowWidth(pen) / 2;
      for (const badge of badges) {
        paintBadge(pen, badge, left);
        left += badgeWidth(pen, badge) + gap;
      }
    },
  };
}

/** What is left of a figure's health, and once it is hurt how much it had. Where room is short, `brief` leaves that out. */
export function healthParts(left: number, most: number, brief = false): BadgePart[] {
  const hurt = left < most;
  return [
    { text: hurt && !brief ? i18next.t('hud:life', { left, most }) : String(left), colour: hurt ? '#ffb4a4' : '#f1e6d0' },
    { icon: hurt ? 'gi:broken-heart' : 'gi:hearts', colour: '#f2706b' },
  ];
}

/** A chance to hit, as a percentage: red when it is poor, and green when it is good. */
export function oddsBadge(percent: number, ...icons: BadgePart[]): Badge {
  const colour = `hsl(${percent * 1.1 + 4} 75% 72%)`;
  return { edge: colour, parts: [...icons, { text: i18next.t('hud:percent', { percent }), colour }] };
}

/** An arrowhead to hang over the one that acts. */
export const pointerIn = (colour: string): Picture => ({
  measure: () => [20, 20],
  paint(pen) {
    const arrowhead = new Path2D('M-7-7 0-4 7-7 0 7z');
    Object.assign(pen, { lineJoin: 'round', fillStyle: colour, strokeStyle: '#14100d', lineWidth: 5.5 }).stroke(arrowhead);
    Object.assign(pen, { strokeStyle: '#fff3cf', lineWidth: 3 }).stroke(arrowhead);
    pen.fill(arrowhead);
  },
});

export const scaled = <Scaled extends Picture>(picture: Scaled, scale: number): Scaled => ({
  ...picture,
  measure(pen) {
    const [width, height] = picture.measure(pen);
    return [width * scale, height * scale];
  },
  paint(pen) {
    pen.scale(scale, scale);
    picture.paint(pen);
  },
});
