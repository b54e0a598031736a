import { useMemo } from 'react';
import type { Figure } from '../../../shared/figure';
import { baseRadius, heightOf } from './model';

/** Inside a Miniature: a pointer over its head, and a ring of light round its base. */
export function TurnMarker({ figure, colour }: { figure: Figure; colour: string }) {
  const height = useMemo(() => heightOf(figure), [figure]);
  const radius = baseRadius(figure);
  return (
    <>
      <mesh position-y={height + 0.42} rotation={[Math.PI, Math.PI / 4, 0]}>
        <coneGeometry args={[0.17, 0.34, 4]} />
        <meshLambertMaterial color={colour} emissive={colour} emissiveIntensity={0.55} flatShading />
      </mesh>
      <mesh position-y={0.035} rotation-x={-Math.PI / 2}>
        <ringGeometry args={[radius * 1.16, radius * 1.34, 28]} />
        <meshBasicMaterial color="#fff3cf" toneMapped={false} />
      </mesh>
    </>
  );
}
