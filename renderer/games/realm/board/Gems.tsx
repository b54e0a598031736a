import { useCallback } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Board } from '../../../../shared/games/realm/board';
import type { Colour, Hex } from '../../../../shared/games/realm/words';
import { LAYERS } from '../../../table/layers';
import { Model } from '../../../table/Model';
import type { Builder } from '../../../table/terrain/builder';
import { mix, PALETTE, shade } from '../../../table/terrain/palette';
import { useLibrary, useRealm } from '../state';
import { SYMBOL_LOOKS } from '../symbols';
import { standingPoint } from './ground';

/** A triangle, a tall crystal and a round brilliant, so that colour is never the only sign. Each ring is a radius and a height. */
const CUTS: Record<Colour, { sides: number; rings: [number, number][] }> = {
  combat: {
    sides: 3,
    rings: [
      [0.2, 0],
      [0.37, 0.14],
      [0.17, 0.3],
      [0, 0.33],
    ],
  },
  exploration: {
    sides: 4,
    rings: [
      [0.06, 0],
      [0.24, 0.28],
      [0.13, 0.52],
      [0, 0.72],
    ],
  },
  social: {
    sides: 8,
    rings: [
      [0.12, 0],
      [0.28, 0.17],
      [0.16, 0.31],
      [0, 0.32],
    ],
  },
};

function gem(builder: Builder, colour: Colour, spent: boolean): void {
  const { sides, rings } = CUTS[colour];
  const own = SYMBOL_LOOKS[colour].colour;
  const deep = shade(own, 1).offsetHSL(0, 0.25, -0.14);
  const dull = mix(shade(own, 0.2), PALETTE.darkStone, 0.6);
  builder.lathe(8, spent ? PALETTE.darkStone : PALETTE.gold, [
    [0.34, -0.02],
    [0.33, 0.05],
    [0.27, 0.05, spent ? shade(dull, 0.5) : PALETTE.shadow],
  ]);
  // Brighter than white paint could be, so that a gem seems lit from within.
  const facets = [shade(deep, 1.2), shade(deep, 1.7), shade(mix(own, '#ffffff', 0.25), 1.5)];
  builder.at({ y: 0.05, turn: sides === 4 ? 0.6 : 0, scale: spent ? [0.72, 0.3, 0.72] : 1 }, () =>
    builder.lathe(
      sides,
      dull,
      rings.map(([radius, y], ring) => [radius, y, spent ? dull : facets[ring]]),
    ),
  );
}

/** A gem lies in the middle of its hex, and makes way for a figure. */
export function buildGems(builder: Builder, board: Board, spent: readonly Hex[] = [], occupied: readonly Hex[] = []): void {
  for (const { hex, gem: colour } of board.cells) {
    if (!colour) continue;
    const aside = occupied.includes(hex);
    const { x, y, z } = aside ? standingPoint(board, hex, 0.42, 0.52) : standingPoint(board, hex);
    builder.at({ x, y, z, scale: aside ? 0.7 : 1 }, () => gem(builder, colour, spent.includes(hex)));
  }
}

export function Gems() {
  const { board } = useLibrary();
  const spent = useRealm(useShallow(({ view }) => view.spentGems));
  const occupied = useRealm(
    useShallow(({ view, playing }) => {
      const { heroes, villain } = playing?.view ?? view;
      return [...heroes, villain].flatMap(({ hex }) => (hex !== null && board.cell(hex).gem ? [hex] : []));
    }),
  );
  const build = useCallback((builder: Builder) => buildGems(builder, board, spent, occupied), [board, spent, occupied]);
  return <Model build={build} layer={LAYERS.props} />;
}
