import { iconPath } from '#renderer/icons.ts';
import { circle, emblem, type Picture } from '#renderer/table/throws/picture.ts';
import { DICE, type DieKind, type Face } from '#shared/games/arena/constants.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';

const PAINTS: Record<DieKind, [ground: string, ink: string]> = {
  attack: ['#efe3c6', '#5a1a14'],
  defence: ['#5577b4', '#ffffff'],
  magic: ['#6b3fa8', '#fdf0ff'],
};

function facePicture(kind: DieKind, face: Face): Picture {
  const [ground, ink] = PAINTS[kind];
  const path = iconPath(SYMBOL_LOOKS[face].icon);
  if (face !== 'critical') return { ground, marks: [emblem(path, ink, 0, 0, 70)] };
  return { ground, marks: [{ path: circle(39), fill: '#f2bd3a' }, emblem(path, '#3a1c08', 0, 0, 62)] };
}

const picturesOf = (kind: DieKind) => DICE[kind].map((face) => facePicture(kind, face));

export const DIE_PICTURES = { attack: picturesOf('attack'), defence: picturesOf('defence'), magic: picturesOf('magic') };
