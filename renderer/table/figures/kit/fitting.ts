import type { Clay } from './clay';
import { type Colour, dark } from './palette';

export type Shapes<Style extends string> = Record<Style, (clay: Clay, colour: Colour, trim: Colour) => void>;

/** Makes a table of shapes into a function of a part. A part with no trim is trimmed in a shade of its colour. */
export const fitting =
  <Style extends string>(shapes: Shapes<Style>) =>
  (clay: Clay, [style, colour, trim]: readonly [Style, Colour, (Colour | undefined)?]) =>
    shapes[style](clay, colour, trim ?? dark(colour));
