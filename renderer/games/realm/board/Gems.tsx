import { useCallback, useMemo } from 'react';
import { Color } from 'three';
import { useShallow } from 'zustand/react/shallow';
import type { Mark } from '#renderer/play/board/marks.ts';
import { Outlines } from '#renderer/play/board/Outlines.tsx';
import { useSame } from '#renderer/sharing.ts';
import { LAYERS } from '#renderer/table/layers.ts';
import { Model } from '#renderer/table/Model.tsx';
import { type Builder, loop, type Point } from '#renderer/table/terrain/builder.ts';
import type { Spot } from '#renderer/table/terrain/field.ts';
import { mix, PALETTE, type Paint, shade } from '#renderer/table/terrain/palette.ts';
import type { Board } from '#shared/games/realm/board.ts';
import type { Colour, Hex } from '#shared/games/realm/constants.ts';
import { useLibrary, useRealm } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { standingPoint, useLand } from './ground.ts';
import { usePieces } from './usePieces.ts';

/** A triangle, a long lozenge and a round brilliant, so that colour is never the only sign. */
const CUTS: Record<Colour, { sides: number; width: number; length: number }> = {
  combat: { sides: 3, width: 0.4, length: 0.44 },
  exploration: { sides: 4, width: 0.28, length: 0.43 },
  social: { sides: 8, width: 0.3, length: 0.3 },
};

/** The corners of a gem's outline, `reach` times its size. */
function cornersOf(colour: Colour, reach: number): Spot[] {
  const { sides, width, length } = CUTS[colour];
  return Array.from({ length: sides }, (_, corner) => {
    const bearing = Math.PI + (corner / sides) * Math.PI * 2;
    return [Math.sin(bearing) * width * reach, Math.cos(bearing) * length * reach];
  });
}

/** It lies in a setting of its own outline. The light on each facet is painted, and brighter than the lamp's, so that it glitters. */
function gem(builder: Builder, colour: Colour, spent: boolean): void {
  const own = new Color(SYMBOL_LOOKS[colour].colour);
  const body = spent ? mix(shade(own, 0.25), PALETTE.darkStone, 0.55) : shade(own.clone().offsetHSL(0, 0.2, -0.12), 1.55);
  const glint = spent ? shade(body, 1.2) : shade(mix(own, '#ffffff', 0.45), 1.45);
  const ring = (reach: number, y: number) => cornersOf(colour, reach).map(([x, z]): Point => [x, y, z]);
  const band = (lower: Point[], upper: Point[], paint: (side: number) => Paint | Paint[]) => {
    const tops = loop(upper);
    for (const [side, [a, b]] of loop(lower).entries()) builder.face([a, b, ...(tops[side]?.toReversed() ?? [])], paint(side));
  };
  const metal = spent ? PALETTE.darkStone : PALETTE.gold;
  const [girdle, table] = spent ? [0.1, 0.14] : [0.22, 0.42];
  band(ring(1.36, -0.02), ring(1.28, 0.08), () => shade(metal, 0.35));
  builder.face(ring(1.28, 0.08), metal);
  band(ring(0.8, 0.08), ring(1, girdle), () => shade(body, 0.55));
  band(ring(1, girdle), ring(0.5, table), (side) => {
    const facet = shade(body, side % 2 ? 0.7 : 1.25);
    return [facet, shade(facet, 0.7), facet, mix(facet, glint, 0.5)];
  });
  builder.face(
    ring(0.5, table),
    ring(0.5, table).map(([x, , z]) => mix(body, glint, x + z < 0 ? 1 : 0.25)),
  );
}

interface Laid {
  colour: Colour;
  spent: boolean;
  place: { x: number; y: number; z: number; scale: number };
}

/** East and south of the middle of its hex, when that holds no figure, one, or a crowd. It keeps clear of figures and their badges. */
const spotAmong = (figures: number): Spot => (figures === 0 ? [0, 0] : figures === 1 ? [0.62, 0.16] : [0, 0.68]);

function gemsOf(board: Board, spent: readonly Hex[], occupied: readonly Hex[]): Laid[] {
  return board.cells.flatMap(({ hex, gem: colour }) => {
    const figures = occupied.filter((each) => each === hex).length;
    const { x, y, z } = standingPoint(board, hex, ...spotAmong(figures));
    return colour ? { colour, spent: spent.includes(hex), place: { x, y, z, scale: figures > 0 ? 0.6 : 1 } } : [];
  });
}

function outlineOf({ colour, place: { x, z, scale } }: Laid): Mark {
  const corners = cornersOf(colour, scale).map(([east, south]): Spot => [x + east, z + south]);
  return { line: [...corners, ...corners.slice(0, 1)], width: 0.07, paint: SYMBOL_LOOKS[colour].colour, opacity: 0.9 };
}

export function Gems() {
  const { board } = useLibrary();
  const spent = useRealm(useShallow(({ view }) => view.spentGems));
  const occupied = useSame(usePieces().flatMap(({ hex }) => (board.cell(hex).gem ? hex : [])));
  const gems = useMemo(() => gemsOf(board, spent, occupied), [board, spent, occupied]);
  const build = useCallback(
    (builder: Builder) => {
      for (const each of gems) builder.at(each.place, () => gem(builder, each.colour, each.spent));
    },
    [gems],
  );
  return (
    <>
      <Model build={build} layer={LAYERS.overBases} />
      <Outlines grid={useLand().grid} marks={gems.map((each) => !each.spent && outlineOf(each))} />
    </>
  );
}
