import { useFrame, useThree } from '@react-three/fiber';
import { useCallback, useMemo } from 'react';
import { DoubleSide, OneFactor, type Vector3 } from 'three';
import { type Atlas, createAtlas, type Picture } from './atlas.ts';
import { toScreen } from './camera.ts';
import { useDisposable } from './disposal.ts';
import { LAYERS, PAINTED_ON } from './layers.ts';
import { useRem } from './rem.ts';

/** A picture that faces the player, and keeps its size at any zoom. */
export interface Sign extends Picture {
  at: Vector3;
  /** From `at` to the picture's middle, in rem, to the right and down. */
  offset?: readonly [number, number];
  /** It is hidden while it would touch an earlier sign. */
  optional?: boolean;
}

const VERTEX = 'varying vec2 at; void main() { at = uv; gl_Position = vec4(position, 1.0); }';
const FRAGMENT = 'uniform sampler2D atlas; varying vec2 at; void main() { gl_FragColor = texture2D(atlas, at); }';

/** Signs lie on whole pixels, one texel to each, which keeps small text sharp. */
function arrange({ cells, geometry }: Atlas<Sign>, canvas: HTMLCanvasElement, dpr: number, rem: number): void {
  const positions = geometry.getAttribute('position');
  const taken: { x: number; y: number; width: number; height: number }[] = [];
  for (const [index, { picture, width, height }] of cells.entries()) {
    const seen = toScreen(picture.at);
    const [right, down] = picture.offset ?? [0, 0];
    const [x, y] = [(seen.x + right * rem) * dpr, (seen.y + down * rem) * dpr];
    const touches = (other: (typeof taken)[number]) =>
      Math.abs(other.x - x) < (other.width + width) * 0.48 && Math.abs(other.y - y) < (other.height + height) * 0.42;
    const shown = seen.ahead && !(picture.optional && taken.some(touches));
    if (shown) taken.push({ x, y, width, height });
    for (let corner = 0; corner < 4; corner++) {
      const across = Math.round(x - width / 2) + (shown && corner & 1 ? width : 0);
      const below = Math.round(y - height / 2) + (shown && corner & 2 ? height : 0);
      positions.setXY(index * 4 + corner, (2 * across) / canvas.width - 1, 1 - (2 * below) / canvas.height);
    }
  }
  positions.needsUpdate = true;
}

/** Names and badges over the land and under the figures, in one draw call. They are painted again whenever `signs` changes. */
export function Signs({ signs, layer = LAYERS.signs }: { signs: Sign[]; layer?: number }) {
  const shader = useMemo(() => ({ vertexShader: VERTEX, fragmentShader: FRAGMENT, uniforms: { atlas: { value: null } } }), []);
  const rem = useRem();
  const dpr = useThree(({ viewport }) => viewport.dpr);
  const atlas = useDisposable(useCallback(() => createAtlas(signs, rem * dpr), [signs, rem, dpr]));
  useFrame(({ gl }) => arrange(atlas, gl.domElement, dpr, rem));
  return (
    <mesh geometry={atlas.geometry} renderOrder={layer} frustumCulled={false}>
      <shaderMaterial
        args={[shader]}
        uniforms-atlas-value={atlas.texture}
        side={DoubleSide}
        blendSrc={OneFactor}
        {...PAINTED_ON}
      />
    </mesh>
  );
}
