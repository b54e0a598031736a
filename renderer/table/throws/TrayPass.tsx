import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import { reducedMotion, useSettings } from '#renderer/settings.ts';
import { loadPhysics } from './simulate.ts';
import { TrayRenderer } from './TrayRenderer.ts';
import { useTrays } from './trays.ts';

/** Inside the canvas: draws the scene, then every `Tray` in the page over it. */
export function TrayPass() {
  const invalidate = useThree((state) => state.invalidate);
  const renderer = useRef<TrayRenderer>(null);
  const animated = useSettings(({ speed }) => speed !== 'instant' && !reducedMotion());

  useEffect(() => {
    // Loaded as the game opens, so that the first throw does not wait for it.
    if (animated) void loadPhysics();
  }, [animated]);

  useEffect(() => {
    const trays = new TrayRenderer(() => invalidate());
    renderer.current = trays;
    trays.take(useTrays.getState());
    const unsubscribe = useTrays.subscribe((orders) => trays.take(orders));
    // A tray also moves when the panels around it change, and nothing tells it so.
    let frame = 0;
    const observer = new MutationObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => trays.follow());
    });
    observer.observe(document.documentElement, { subtree: true, childList: true, attributeFilter: ['class', 'style'] });
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
      unsubscribe();
      trays.dispose();
      renderer.current = null;
      invalidate();
    };
  }, [invalidate]);

  useFrame(({ gl, scene, camera }) => {
    gl.render(scene, camera);
    renderer.current?.draw(gl);
  }, 1);

  return null;
}
