import { DoubleSide, GreaterDepth, MeshBasicMaterial } from 'three';
import { LAYERS, nearerBy, PAINTED_ON } from '#renderer/table/layers.ts';
import type { Grid } from './grid.ts';
import { useMarkGeometry } from './MarkLayer.tsx';
import type { Marks } from './marks.ts';

const hiddenOnly = new MeshBasicMaterial({
  vertexColors: true,
  side: DoubleSide,
  ...PAINTED_ON,
  depthTest: true,
  depthFunc: GreaterDepth,
});
// A low thing beside a mark does not count as hiding it.
hiddenOnly.onBeforeCompile = (shader) => {
  shader.vertexShader = shader.vertexShader.replace('#include <fog_vertex>', `$&\n${nearerBy(0.3)}`);
};

/** Draws marks only where a figure, a wall, a tree or a flag stands in front of them. */
export function Outlines({ grid, marks, name = '' }: { grid: Grid; marks: Marks; name?: string }) {
  const { geometry, visible } = useMarkGeometry(grid, marks);
  return (
    <mesh
      name={name}
      geometry={geometry}
      material={hiddenOnly}
      visible={visible}
      renderOrder={LAYERS.outlines}
      frustumCulled={false}
    />
  );
}
