import { iconPath } from '#renderer/icons.ts';
import { circle, emblem, enamelOf, type Mark, numeral, type Picture } from '#renderer/table/throws/picture.ts';
import type { Family } from '#shared/games/realm/families.ts';
import { type Face, facesOf } from '#shared/games/realm/token.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';

const GOLD = '#ffc93c';
const PEWTER = '#8f8d90';
const IVORY = '#fff6e2';
const STAMPED = '#6d6a66';
const DARK = '#1b1512';

/** A gold rim is studded too, so that it is not told by colour alone. */
const STUDS = Array.from({ length: 16 }, (_, stud) =>
  circle(1.9, 42 * Math.cos((stud * Math.PI) / 8), 42 * Math.sin((stud * Math.PI) / 8)),
).join('');

/** The symbol and its number, `size` high and centred on x and y. */
function device({ symbol, value }: Face, numbered: boolean, x: number, y: number, size: number): Mark[] {
  const icon = (across: number, scale: number) =>
    emblem(iconPath(SYMBOL_LOOKS[symbol].icon), IVORY, x + across * size, y, size * scale);
  if (symbol === 'blank') return [];
  if (symbol === 'double') return numeral('×2', IVORY, x - size * 0.03, y, size * 0.58);
  if (symbol === 'agility' || !numbered) return [icon(0, 1)];
  return [...numeral(String(value), IVORY, x - size * 0.44, y, size * 0.54), icon(0.26, 0.9)];
}

function hint(face: Face): Mark[] {
  const half = face.value > 1 ? 8 : 0;
  const path = `M${-half} 17.5H${half}a12.5 12.5 0 0 1 0 25H${-half}a12.5 12.5 0 0 1 0-25z`;
  return [
    { path, stroke: DARK, width: 6 },
    { path, fill: enamelOf(SYMBOL_LOOKS[face.symbol].colour), stroke: face.gold ? GOLD : PEWTER, width: face.gold ? 3.4 : 1.6 },
    ...device(face, face.value > 1, 0, 30, 19),
  ];
}

/** With `other`, it carries a small hint of that face. A family's has its colour for pewter, and its emblem on a blank. */
export function facePicture(face: Face, other?: Face, family?: Family): Picture {
  const enamel = {
    path: circle(face.gold || family ? 37.5 : 41),
    fill: enamelOf(SYMBOL_LOOKS[face.symbol].colour),
    stroke: DARK,
    width: 2,
  };
  const studs = face.gold ? [{ path: STUDS, fill: '#9a6408' }] : [];
  const stamp =
    family && face.symbol === 'blank' ? [emblem(iconPath(`gi:${family.art[0]}`), STAMPED, 0, other ? -8 : 0, 40)] : [];
  const marks = other
    ? [...device(face, true, 0, -7, 43), ...hint(other)]
    : device(face, face.value > 1, 0, 0, face.value > 1 ? 48 : 56);
  return { ground: face.gold ? GOLD : (family?.colour ?? PEWTER), marks: [...studs, enamel, ...stamp, ...marks] };
}

const pictures = new Map<string, Picture[]>();

export function tokenPictures(token: string, family?: Family): Picture[] {
  const [front, back] = facesOf(token);
  const key = `${token} ${family?.colour} ${family?.art}`;
  const both = pictures.get(key) ?? [facePicture(front, back, family), facePicture(back, front, family)];
  pictures.set(key, both);
  return both;
}
