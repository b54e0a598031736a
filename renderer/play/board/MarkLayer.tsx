import { useCallback } from 'react';
import { DoubleSide } from 'three';
import { useSame } from '#renderer/sharing.ts';
import { useDisposable } from '#renderer/table/disposal.ts';
import { LAYERS, PAINTED_ON } from '#renderer/table/layers.ts';
import type { Grid } from './grid.ts';
import { markGeometry } from './markGeometry.ts';
import type { Mark, Marks } from './marks.ts';

/** It is built again only when the marks differ. */
export function useMarkGeometry(grid: Grid, marks: Marks) {
  const drawn = useSame(marks.filter((mark): mark is Mark => Boolean(mark)));
  return { geometry: useDisposable(useCallback(() => markGeometry(grid, drawn), [grid, drawn])), visible: drawn.length > 0 };
}

/** Draws marks as one mesh. With no `layer` they lie under a board's own marks. */
export function MarkLayer({
  grid,
  marks = [],
  layer = LAYERS.markings,
  name = '',
}: {
  grid: Grid;
  marks?: Marks;
  layer?: number;
  name?: string;
}) {
  const { geometry, visible } = useMarkGeometry(grid, marks);
  return (
    <mesh name={name} geometry={geometry} visible={visible} renderOrder={layer} frustumCulled={false}>
      <meshBasicMaterial vertexColors side={DoubleSide} {...PAINTED_ON} depthTest={grid.surface.behindWalls ?? false} />
    </mesh>
  );
}
