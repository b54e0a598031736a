import { Canvas, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useReducer } from 'react';
import { setConsoleFunction } from 'three';
import { camera } from './camera';
import { useQuality } from './quality';
import styles from './Stage.module.css';
import { holdShadows, redrawShadows } from './shadows';

// react-three-fiber makes a Clock, which three has deprecated and warns of at every start.
setConsoleFunction((level, message, ...rest) => {
  if (!message.startsWith('THREE.Clock:')) console[level](message, ...rest);
});

/** How long the browser has to give a lost context back, before the canvas is replaced. */
const PATIENCE = 800;

function Context({ onGone }: { onGone(): void }) {
  const gl = useThree((state) => state.gl);
  useEffect(() => {
    let timer: number | undefined;
    const listening = new AbortController();
    const listen = (event: string, run: () => void) => gl.domElement.addEventListener(event, run, listening);
    listen('webglcontextlost', () => {
      timer = window.setTimeout(onGone, PATIENCE);
    });
    listen('webglcontextrestored', () => {
      clearTimeout(timer);
      redrawShadows();
    });
    holdShadows(gl);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [gl, onGone]);
  return null;
}

/** The one canvas. A scene brings its own `Tabletop`, and a `Rig` or a `Tripod` for the camera. */
export function Stage({ children }: { children?: ReactNode }) {
  const quality = useQuality();
  const high = quality === 'high';
  const [generation, replace] = useReducer((count: number) => count + 1, 0);
  return (
    <div className={styles.stage} data-quality={quality}>
      <Canvas
        key={`${quality} ${generation}`}
        flat
        frameloop="demand"
        camera={camera}
        dpr={[1, high ? 2 : 1.5]}
        shadows={high && 'percentage'}
        gl={{ antialias: high, alpha: false }}
      >
        <color attach="background" args={['#14100d']} />
        <Context onGone={replace} />
        {children}
      </Canvas>
    </div>
  );
}
