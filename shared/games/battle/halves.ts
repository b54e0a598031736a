import type { Seat } from '#shared/game.ts';
import type { ScenarioCard } from './cards.ts';
import type { Hex } from './constants.ts';
import { facing, HEXES } from './field.ts';

export interface Banner {
  hex: Hex;
  value: number;
  /** B27: the only seat that a faction banner pays. */
  owner: Seat | null;
}

export interface Half {
  /** One letter for each hex of the half, in the field's order. */
  ground: string;
  deployment: Hex[];
  banners: Banner[];
}

const lettersOf = (rows: string[]) => [...rows.join('').replaceAll(' ', '')];

/** B3: what a scenario card lays out before a seat. */
export function halfOfCard({ terrain, marks }: ScenarioCard, seat: Seat): Half {
  const letters = lettersOf(terrain);
  const half: Half = { ground: (seat === 1 ? letters.reverse() : letters).join(''), deployment: [], banners: [] };
  for (const [index, mark] of lettersOf(marks).entries()) {
    const hex = facing(seat, HEXES / 2 + index);
    const value = mark === '@' ? 2 : Number(mark);
    if (mark === 'x') half.deployment.push(hex);
    if (value > 0) half.banners.push({ hex, value, owner: null });
    if (mark === 'o' || mark === '@') half.banners.push({ hex, value: 1, owner: seat });
  }
  return half;
}
