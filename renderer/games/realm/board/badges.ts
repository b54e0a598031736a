import type { Pen, Picture } from '#renderer/table/atlas.ts';
import { paintEmblem, paintIcon } from '#renderer/table/badges.ts';
import { BODY, DISPLAY } from '#renderer/table/lettering.ts';
import { seatColour } from '#renderer/table/seats.ts';
import type { Seat } from '#shared/game.ts';
import type { Boon } from '#shared/games/realm/constants.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';

const INK = '#20160e';
/** A map pin whose head is centred on the origin. */
const PIN = 'M0 17L-7.5 8A11 11 0 1 1 7.5 8z';
const SHIELD = 'M-13 -13H13V3Q13 11 0 17Q-13 11 -13 3z';

function shape(pen: Pen, outline: string, fill: string, edge: string): void {
  const path = new Path2D(outline);
  Object.assign(pen, { lineJoin: 'round', strokeStyle: INK, lineWidth: 4 });
  pen.stroke(path);
  Object.assign(pen, { fillStyle: fill, strokeStyle: edge, lineWidth: 1.6 });
  pen.fill(path);
  pen.stroke(path);
}

function letter(pen: Pen, text: string, x: number, size: number, colour: string): void {
  Object.assign(pen, { font: `700 ${size}px ${DISPLAY}`, textAlign: 'center', textBaseline: 'middle', fillStyle: colour });
  pen.fillText(text, x, 0);
}

/** The viewer's pins are large and bear a mark; a rival's are small and faint, and bear its shape. */
export function questPin(seat: Seat, own: boolean): Picture {
  const [colour, scale] = [seatColour(seat), own ? 1 : 0.7];
  return {
    measure: () => [26 * scale, 34 * scale],
    paint(pen) {
      pen.scale(scale, scale);
      pen.translate(0, -3);
      pen.globalAlpha = own ? 1 : 0.8;
      shape(pen, PIN, colour, own ? '#fff3d6' : colour);
      if (own) letter(pen, '!', 0, 20, INK);
      else paintEmblem(pen, seat, 0, 16, INK);
    },
  };
}

/** R5: a story quest's numeral, and the lore or allies that lie on it. */
export function storyShield(numeral: string, prize: number, boon: Boon): Picture {
  return {
    measure: () => [prize ? 58 : 30, 34],
    paint(pen) {
      pen.translate(prize ? -14 : 0, -2);
      if (prize) {
        shape(pen, 'M8 -9H33a8 9 0 0 1 0 18H8z', INK, '#d9ab52');
        pen.font = `700 15px ${BODY}`;
        Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', fillStyle: '#fff3d6' });
        pen.fillText(String(prize), 20, 0);
        paintIcon(pen, SYMBOL_LOOKS[boon].icon, 31, 12, SYMBOL_LOOKS[boon].colour);
      }
      shape(pen, SHIELD, '#9c2a22', '#f6d98c');
      letter(pen, numeral, 0, 16, '#fff3d6');
    },
  };
}
