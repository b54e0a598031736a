import { useCallback, useMemo } from 'react';
import { MeshBasicMaterial, Object3D } from 'three';
import { useDisposable } from './disposal.ts';
import { FILL, KEY, PREPAINTED } from './lamp.ts';
import { LAYERS } from './layers.ts';
import { Model } from './Model.tsx';
import { useQuality } from './quality.ts';
import { type Builder, loop, type Point, pairs } from './terrain/builder.ts';
import type { Bounds } from './terrain/field.ts';
import { shade } from './terrain/palette.ts';
import { BED } from './terrain/tiles.ts';
import { tableGeometry, woodTexture } from './wood.ts';

const TABLE = -1.05;
const [WALNUT, BRASS, FELT] = ['#5a3421', '#d9ab52', '#22302e'];

/** The frame's moulding, from the inside out: distance beyond the land, height, and the paint of the strip that follows. */
const MOULDING = [
  [0.1, BED, shade(WALNUT, 0.5)],
  [0.1, 0.06, BRASS],
  [0.19, 0.12, WALNUT],
  [0.62, 0.12, shade(WALNUT, 1.5)],
  [0.74, 0, shade(WALNUT, 0.9)],
  [0.74, -0.62, shade(BRASS, 0.7)],
  [0.78, -0.69, shade(WALNUT, 0.8)],
  [0.9, -0.82, shade(WALNUT, 0.6)],
  [0.9, TABLE, WALNUT],
] as const;

export const widened = ({ west, east, north, south }: Bounds, by: number): Bounds => ({
  west: west - by,
  east: east + by,
  north: north - by,
  south: south + by,
});

function cornersAt({ west, east, north, south }: Bounds, y: number): Point[] {
  return [
    [east, y, south],
    [east, y, north],
    [west, y, north],
    [west, y, south],
  ];
}

function slab(builder: Builder, bounds: Bounds): void {
  builder.face(cornersAt(widened(bounds, MOULDING[0][0]), BED), FELT);
  for (const [[near, from, paint], [far, to]] of pairs(MOULDING)) {
    const outer = loop(cornersAt(widened(bounds, far), to));
    for (const [side, [a, d]] of loop(cornersAt(widened(bounds, near), from)).entries()) {
      builder.face([a, ...(outer[side] ?? []), d], paint);
    }
  }
  for (const [x, y, z] of cornersAt(widened(bounds, 0.46), 0)) {
    builder.box([0.76, 0.92, 0.76], shade(BRASS, 0.62), [x, y - 0.76, z]);
    builder.at({ x, y: 0.16, z }, () =>
      builder.lathe(8, BRASS, [
        [0.24, 0],
        [0.16, 0.09],
        [0, 0.13],
      ]),
    );
  }
}

function Lamp({ bounds: { west, east, north, south } }: { bounds: Bounds }) {
  const target = useMemo(() => new Object3D(), []);
  const reach = Math.hypot(east - west, south - north) / 2 + 1;
  return (
    <group position={[(west + east) / 2, 0, (north + south) / 2]}>
      <primitive object={target} />
      <directionalLight
        castShadow
        target={target}
        color={KEY.colour}
        intensity={KEY.intensity}
        position={KEY.from.clone().multiplyScalar(reach)}
        shadow-mapSize={[3072, 3072]}
        shadow-radius={2}
        shadow-bias={-0.0003}
        shadow-normalBias={0.02}
      >
        <orthographicCamera attach="shadow-camera" args={[-reach, reach, reach * 0.8, -reach * 0.8, 0, reach * 2]} />
      </directionalLight>
    </group>
  );
}

/** The lamp, the wooden table, and a framed slab around `bounds` for a board to lie in. */
export function Tabletop({ bounds }: { bounds: Bounds }) {
  const fine = useQuality() === 'high';
  const grain = useDisposable(useCallback(() => woodTexture(fine), [fine]));
  // Made here, since a `map` given as a prop would have its colours converted.
  const wood = useDisposable(
    useCallback(() => Object.assign(new MeshBasicMaterial({ map: grain, vertexColors: true }), PREPAINTED), [grain]),
  );
  const table = useDisposable(useCallback(() => tableGeometry(widened(bounds, 0.88), TABLE), [bounds]));
  return (
    <>
      <hemisphereLight args={[FILL.sky, FILL.ground, FILL.intensity]} />
      <Lamp bounds={bounds} />
      <Model layer={LAYERS.table} build={useCallback((builder: Builder) => slab(builder, bounds), [bounds])} />
      <mesh geometry={table} renderOrder={LAYERS.table}>
        <primitive object={wood} attach="material" />
      </mesh>
    </>
  );
}
