import { type RefObject, useLayoutEffect, useRef } from 'react';
import { Vector3 } from 'three';
import { toScreen, watchCamera } from './camera.ts';

/** Keeps a fixed element over a point of the scene, through its `translate`. Its own `transform` says how it hangs there. */
export function usePinned<Pinned extends HTMLElement>({ x, y, z }: Vector3): RefObject<Pinned | null> {
  const ref = useRef<Pinned>(null);
  useLayoutEffect(() => {
    const point = new Vector3(x, y, z);
    const place = () => {
      const seen = toScreen(point);
      ref.current?.style.setProperty('translate', seen.ahead ? `${Math.round(seen.x)}px ${Math.round(seen.y)}px` : '-100vw 0');
    };
    place();
    return watchCamera(place);
  }, [x, y, z]);
  return ref;
}
