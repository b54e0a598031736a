import type { MeshBuilder } from './meshBuilder.ts';
import { type Colour, dark } from './palette.ts';

export type Shapes<Style extends string> = Record<Style, (mesh: MeshBuilder, colour: Colour, trim: Colour) => void>;

/** Makes a table of shapes into a function of a part. A part with no trim is trimmed in a shade of its colour. */
export const fitting =
  <Style extends string>(shapes: Shapes<Style>) =>
  (mesh: MeshBuilder, [style, colour, trim]: readonly [Style, Colour, (Colour | undefined)?]) =>
    shapes[style](mesh, colour, trim ?? dark(colour));
