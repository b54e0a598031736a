import { useCallback } from 'react';
import { DoubleSide } from 'three';
import { useSame } from '#renderer/sharing.ts';
import { useDisposable } from '#renderer/table/disposal.ts';
import { LAYERS, PAINTED_ON } from '#renderer/table/layers.ts';
import type { Grid } from './grid.ts';
import { markGeometry } from './markGeometry.ts';
import type { Mark, Marks } from './marks.ts';

/** Draws marks as one mesh, which is built again only when they differ. With no `layer` they lie under a board's own marks. */
export function MarkLayer({ grid, marks = [], layer = LAYERS.markings }: { grid: Grid; marks?: Marks; layer?: number }) {
  const drawn = useSame(marks.filter((mark): mark is Mark => Boolean(mark)));
  const geometry = useDisposable(useCallback(() => markGeometry(grid, drawn), [grid, drawn]));
  return (
    <mesh geometry={geometry} visible={drawn.length > 0} renderOrder={layer} frustumCulled={false}>
      <meshBasicMaterial vertexColors side={DoubleSide} {...PAINTED_ON} depthTest={grid.surface.behindWalls ?? false} />
    </mesh>
  );
}
