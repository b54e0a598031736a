import { useCallback } from 'react';
import { DoubleSide } from 'three';
import { useDisposable } from './disposal.ts';
import { LAYERS, PAINTED_ON } from './layers.ts';
import { type Ground, Marks } from './terrain/marks.ts';

interface Props {
  field: Ground;
  draw(marks: Marks): void;
  layer?: number;
  /** On flat ground, what stands in front of a mark can hide it. */
  behindWalls?: boolean;
}

/** Glows, paths and arrows on the land, as one mesh. `draw` is called again whenever it changes. */
export function Overlay({ field, draw, layer = LAYERS.marks, behindWalls = false }: Props) {
  const geometry = useDisposable(
    useCallback(() => {
      const marks = new Marks(field);
      draw(marks);
      return marks.geometry();
    }, [field, draw]),
  );
  return (
    <mesh geometry={geometry} renderOrder={layer} frustumCulled={false}>
      <meshBasicMaterial vertexColors side={DoubleSide} {...PAINTED_ON} depthTest={behindWalls} />
    </mesh>
  );
}
