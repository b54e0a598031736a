import { iconPath } from '#renderer/icons.ts';
import { circle, emblem, type Picture } from '#renderer/table/throws/picture.ts';
import { FACES, type Face } from '#shared/games/battle/constants.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';

const IVORY = '#efe3c6';
const ENAMELS: Record<Face, string> = {
  strike: '#a32b22',
  cleave: '#b4561a',
  pierce: '#2c6b34',
  morale: '#3d3a44',
  lore: '#235d9c',
  heroic: '#6a3a9c',
};

export const DIE_PICTURES = FACES.map(
  (face): Picture => ({
    ground: IVORY,
    marks: [{ path: circle(41), fill: ENAMELS[face] }, emblem(iconPath(SYMBOL_LOOKS[face].icon), '#fff6e0', 0, 0, 58)],
  }),
);
