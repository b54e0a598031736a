import { iconPath } from '#renderer/icons.ts';
import { circle, emblem, enamelOf, type Picture } from '#renderer/table/throws/picture.ts';
import { DICE, type DieKind, type Face } from '#shared/games/arena/constants.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';

const GROUNDS: Record<DieKind, string> = { attack: '#efe3c6', defence: '#8aa8dc', magic: '#a985dc' };

function facePicture(kind: DieKind, face: Face): Picture {
  const { icon, colour } = SYMBOL_LOOKS[face];
  // The best face is the only bright one.
  const [fill, ink] = face === 'critical' ? [colour, '#3a1c08'] : [enamelOf(colour), '#fff6e0'];
  return { ground: GROUNDS[kind], marks: [{ path: circle(41), fill }, emblem(iconPath(icon), ink, 0, 0, 62)] };
}

const picturesOf = (kind: DieKind) => DICE[kind].map((face) => facePicture(kind, face));

export const DIE_PICTURES = { attack: picturesOf('attack'), defence: picturesOf('defence'), magic: picturesOf('magic') };
