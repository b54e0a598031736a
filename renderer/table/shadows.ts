import { invalidate } from '@react-three/fiber';
import type { WebGLRenderer } from 'three';

let shadowMap: WebGLRenderer['shadowMap'] | undefined;

/** From now on this renderer draws its shadows only when asked. */
export function holdShadows(renderer: WebGLRenderer): void {
  shadowMap = renderer.shadowMap;
  shadowMap.autoUpdate = false;
  redrawShadows();
}

/** Call whenever something that casts a shadow has moved. It asks for a frame too. */
export function redrawShadows(): void {
  if (shadowMap) shadowMap.needsUpdate = true;
  invalidate();
}
