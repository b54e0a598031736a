import { Canvas } from '@react-three/fiber';
import type { ReactNode } from 'react';

export function Stage({ children }: { children?: ReactNode }) {
  return (
    <Canvas
      frameloop="demand"
      style={{ position: 'fixed', inset: 0 }}
      camera={{ position: [12.5, 34, 38], fov: 32 }}
      onCreated={({ camera }) => camera.lookAt(12.5, 0, 11)}
    >
      <hemisphereLight args={['#cfe0ff', '#4a3826', 1.3]} />
      <directionalLight position={[-10, 20, 12]} intensity={2.2} color="#ffe2b8" />
      {children}
    </Canvas>
  );
}
