import { useCallback, useEffect } from 'react';
import { useDisposable } from './disposal.ts';
import { bakeLight, PREPAINTED } from './lamp.ts';
import { LAYERS } from './layers.ts';
import { useQuality } from './quality.ts';
import { redrawShadows } from './shadows.ts';
import { Builder } from './terrain/builder.ts';

interface ModelProps {
  /** Called again whenever it changes, so keep it stable. `fine` is true on high quality. */
  build(builder: Builder, fine: boolean): void;
  layer?: number;
}

/** Things that stand still, as one mesh: lit and shadowed on high quality, and with the light painted in on low. */
export function Model({ build, layer = LAYERS.land }: ModelProps) {
  const fine = useQuality() === 'high';
  const geometry = useDisposable(
    useCallback(() => {
      const builder = new Builder();
      build(builder, fine);
      return fine ? builder.geometry() : bakeLight(builder.geometry());
    }, [build, fine]),
  );
  // A new geometry casts new shadows.
  useEffect(redrawShadows, [geometry]);
  return (
    <mesh geometry={geometry} renderOrder={layer} castShadow receiveShadow>
      {fine ? <meshLambertMaterial vertexColors /> : <meshBasicMaterial vertexColors {...PREPAINTED} />}
    </mesh>
  );
}
