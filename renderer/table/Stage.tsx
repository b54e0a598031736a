import { addAfterEffect, Canvas, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useReducer } from 'react';
import { setConsoleFunction, WebGLRenderer, type WebGLRendererParameters } from 'three';
import { camera } from './camera.ts';
import { contextLost, NoWebGL } from './drawing.ts';
import { forgetQuality, useQuality } from './quality.ts';
import styles from './Stage.module.css';
import { holdShadows } from './shadows.ts';

// react-three-fiber makes a Clock, which three has deprecated and warns of at every start.
setConsoleFunction((level, message, ...rest) => {
  if (!message.startsWith('THREE.Clock:')) console[level](message, ...rest);
});

function createRenderer(parameters: WebGLRendererParameters): WebGLRenderer {
  try {
    return new WebGLRenderer(parameters);
  } catch (error) {
    forgetQuality();
    throw new NoWebGL(String(error));
  }
}

/** A lost context may never be given back, and one that is keeps stale buffers, so its canvas is replaced at once. */
function Context({ onLost }: { onLost(): void }) {
  const gl = useThree((state) => state.gl);
  useEffect(() => {
    const lost = () => {
      // Unmounting would ask for it to be lost again, and be warned that it cannot.
      gl.forceContextLoss = () => {};
      contextLost();
      forgetQuality();
      onLost();
    };
    holdShadows(gl);
    // Asking for a shader's errors waits for the GPU to compile it.
    gl.debug.checkShaderErrors = import.meta.env.DEV;
    gl.domElement.addEventListener('webglcontextlost', lost);
    // It may have been lost while the scene was loading.
    if (gl.getContext().isContextLost()) lost();
    return () => gl.domElement.removeEventListener('webglcontextlost', lost);
  }, [gl, onLost]);
  return null;
}

/** three frees a shader with the last material that uses it, and compiling it again holds up the window. There are only a few. */
function KeepShaders() {
  const gl = useThree((state) => state.gl);
  useEffect(() => {
    const kept = new WeakSet();
    return addAfterEffect(() => {
      for (const program of gl.info.programs ?? []) {
        if (!kept.has(program)) program.usedTimes++;
        kept.add(program);
      }
    });
  }, [gl]);
  return null;
}

/** The one canvas. A scene brings its own `Tabletop`, and a `CameraRig` or a `StillCamera` for the camera. */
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
        gl={(defaults) => createRenderer({ ...defaults, antialias: high, alpha: false, stencil: true })}
      >
        <color attach="background" args={['#14100d']} />
        <Context onLost={replace} />
        <KeepShaders />
        {children}
      </Canvas>
    </div>
  );
}
