import { iconPath } from '#renderer/icons.ts';
import { circle, emblem, enamelOf, type Picture } from '#renderer/table/throws/picture.ts';
import { FACES } from '#shared/games/battle/constants.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';

const IVORY = '#efe3c6';

export const DIE_PICTURES = FACES.map(
  (face): Picture => ({
    ground: IVORY,
    marks: [
      { path: circle(41), fill: enamelOf(SYMBOL_LOOKS[face].colour) },
      emblem(iconPath(SYMBOL_LOOKS[face].icon), '#fff6e0', 0, 0, 58),
    ],
  }),
);
