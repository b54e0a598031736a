import { invalidate, useFrame, useThree } from '@react-three/fiber';
import { useCallback, useLayoutEffect, useMemo } from 'react';
import { type BufferGeometry, DoubleSide, OneFactor, Vector2 } from 'three';
import { middleOf } from './areas.ts';
import { createAtlas, type Picture } from './atlas.ts';
import { useDisposable } from './disposal.ts';
import { LAYERS, PAINTED_ON } from './layers.ts';
import { useRem } from './rem.ts';
import { type Placed, placesOf, type Sheet, type Sign, setSheet } from './signPlaces.ts';

export type { Sign };

const VERTEX = 'varying vec2 at; void main() { at = uv; gl_Position = vec4(position, 1.0); }';
const FRAGMENT = 'uniform sampler2D atlas; varying vec2 at; void main() { gl_FragColor = texture2D(atlas, at); }';

/** A piece of the line from a sign to what it speaks of. */
const TIE: Picture = {
  measure: () => [4, 4],
  paint(pen) {
    Object.assign(pen, { fillStyle: '#14100dcc' }).fillRect(-3, -2, 6, 4);
    Object.assign(pen, { fillStyle: '#fff3d6' }).fillRect(-3, -1, 6, 2);
  },
};
const NOWHERE = [0, 1, 2, 3].map(() => new Vector2());

/** The geometry has a tie for each sign, and then the signs. These lie on whole pixels, one texel to each, which keeps small text sharp. */
function arrange(
  geometry: BufferGeometry,
  { signs }: Sheet,
  places: (Placed | undefined)[],
  canvas: HTMLCanvasElement,
  dpr: number,
) {
  const positions = geometry.getAttribute('position');
  const setQuad = (quad: number, corners: Vector2[]) => {
    for (const [corner, { x, y }] of corners.entries())
      positions.setXY(quad * 4 + corner, (2 * x) / canvas.width - 1, 1 - (2 * y) / canvas.height);
  };
  const signCorners = ({ area: { left, top, right, bottom } }: Placed) =>
    [top, bottom].flatMap((y) => [left, right].map((x) => new Vector2(x, y).multiplyScalar(dpr).addScalar(0.001).round()));
  const tieCorners = ({ area, tie }: Placed) => {
    if (!tie) return NOWHERE;
    const [from, to] = [new Vector2().copy(middleOf(area)), new Vector2().copy(tie)];
    const aside = new Vector2(from.y - to.y, to.x - from.x).setLength(2.5);
    return [-1, 1].flatMap((hand) => [from, to].map((end) => end.clone().addScaledVector(aside, hand).multiplyScalar(dpr)));
  };
  for (const index of signs.keys()) {
    const placed = places[index];
    setQuad(index, placed ? tieCorners(placed) : NOWHERE);
    setQuad(signs.length + index, placed ? signCorners(placed) : NOWHERE);
  }
  positions.needsUpdate = true;
}

/**
 * Names and badges, in one draw call. They are painted again whenever `signs` changes, so those that change often are best given
 * to a `Signs` of their own: all of them share one layout.
 */
export function Signs({ signs }: { signs: Sign[] }) {
  const shader = useMemo(() => ({ vertexShader: VERTEX, fragmentShader: FRAGMENT, uniforms: { atlas: { value: null } } }), []);
  const rem = useRem();
  const dpr = useThree(({ viewport }) => viewport.dpr);
  const atlas = useDisposable(useCallback(() => createAtlas([...signs.map(() => TIE), ...signs], rem * dpr), [signs, rem, dpr]));
  const sheet = useMemo((): Sheet => {
    const sized = (sign: Sign, index: number) => {
      const { width = 0, height = 0 } = atlas.cells[signs.length + index] ?? {};
      return { sign, width: width / dpr, height: height / dpr };
    };
    return { signs: signs.map(sized), rem };
  }, [atlas, signs, rem, dpr]);
  useLayoutEffect(() => {
    setSheet(shader, sheet);
    invalidate();
  }, [shader, sheet]);
  useLayoutEffect(() => () => setSheet(shader), [shader]);
  useFrame(({ gl, size }) => arrange(atlas.geometry, sheet, placesOf(sheet, size), gl.domElement, dpr));
  return (
    <mesh name="signs" geometry={atlas.geometry} visible={signs.length > 0} renderOrder={LAYERS.signs} frustumCulled={false}>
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
