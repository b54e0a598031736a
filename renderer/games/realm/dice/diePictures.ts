import { iconPath } from '#renderer/icons.ts';
import { emblem, type Mark, type Picture } from '#renderer/table/throws/picture.ts';
import { DIE_FACES, type DieFace, FACE_TERRAINS, type Terrain } from '#shared/games/realm/constants.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';

const IVORY = '#efe3c6';
const INK = '#1d1710';
/** The grey of mountains is too near the die's own ivory. */
const colourOf = (terrain: Terrain) => (terrain === 'mountain' ? '#a2a6ba' : SYMBOL_LOOKS[terrain].colour);

const SQUARE = 'M-31-39H31q8 0 8 8V31q0 8-8 8H-31q-8 0-8-8V-31q0-8 8-8z';
const LOWER_HALF = 'M37-37q2 2 2 6V31q0 8-8 8H-31q-4 0-6-2z';

const icon = (word: Terrain | 'wild', at: number, size: number, colour = INK) =>
  emblem(iconPath(SYMBOL_LOOKS[word].icon), colour, at, at, size);

function marksOf(face: DieFace): Mark[] {
  if (face === 'wild') return [{ path: SQUARE, fill: '#43276e' }, icon('wild', 0, 68, '#ffe08a')];
  const [first = 'plains', second] = FACE_TERRAINS[face];
  const ground = { path: SQUARE, fill: colourOf(first) };
  if (!second) return [ground, icon(first, 0, 60)];
  return [
    ground,
    { path: LOWER_HALF, fill: colourOf(second) },
    { path: 'M37-37L-37 37', stroke: IVORY, width: 2.5 },
    icon(first, -17.5, 38),
    icon(second, 17.5, 38),
  ];
}

export const diePicture = (face: DieFace): Picture => ({ ground: IVORY, marks: marksOf(face) });

export const DIE_PICTURES = DIE_FACES.map(diePicture);
