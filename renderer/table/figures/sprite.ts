import { useEffect, useMemo } from 'react';
import { SpriteMaterial, type SpriteMaterialParameters, type Texture } from 'three';

/**
 * For a sprite that comes and goes. Only its picture is disposed of: disposing of the last such material would free the
 * shader, and the next sprite would hold up a frame to compile it again.
 */
export function useSpriteMaterial(map: Texture, look: SpriteMaterialParameters): SpriteMaterial {
  useEffect(() => () => map.dispose(), [map]);
  return useMemo(() => new SpriteMaterial({ ...look, map }), [look, map]);
}
