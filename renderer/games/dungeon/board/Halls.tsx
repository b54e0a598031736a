import { useFrame } from '@react-three/fiber';
import { useCallback, useRef, useState } from 'react';
import { AdditiveBlending, BufferGeometry, CanvasTexture, Color, Float32BufferAttribute, type Group } from 'three';
import { reducedMotion } from '#renderer/settings.ts';
import { useSame } from '#renderer/sharing.ts';
import { useDisposable } from '#renderer/table/disposal.ts';
import { LAYERS } from '#renderer/table/layers.ts';
import { Model } from '#renderer/table/Model.tsx';
import { redrawShadows } from '#renderer/table/shadows.ts';
import { Tabletop, widened } from '#renderer/table/Tabletop.tsx';
import type { Builder } from '#renderer/table/terrain/builder.ts';
import type { Tile } from '#shared/games/dungeon/adventures.ts';
import type { Laid } from '#shared/games/dungeon/squares.ts';
import type { Library } from '../state.ts';
import { buildBedrock, buildTile } from './masonry.ts';
import { boundsOf, tilePoint } from './places.ts';
import { glowOf, TORCH_HEIGHT, torchesOf } from './torchlight.ts';
import type { Fabric } from './works.ts';

const DROP_HEIGHT = 5;
/** Range is counted in tiles, so a dark seam shows where each ends. */
const WITH_SEAM = [0.965, 1, 0.965] as const;

/** With `drop`, it falls into place over that many milliseconds as it mounts. */
function LaidTile({ laid: given, tile, fabric, drop = 0 }: { laid: Laid; tile: Tile; fabric: Fabric; drop?: number }) {
  const laid = useSame(given);
  const group = useRef<Group>(null);
  const [fall] = useState(() => ({ start: performance.now(), duration: reducedMotion() ? 0 : drop * 0.85 }));
  useFrame(() => {
    if (!group.current || fall.duration === 0) return;
    const time = Math.min(1, (performance.now() - fall.start) / fall.duration);
    const aloft = 1 - Math.min(1, time / 0.75) ** 2;
    group.current.position.y = aloft * DROP_HEIGHT + (time > 0.75 ? Math.sin((time - 0.75) * 4 * Math.PI) * 0.14 : 0);
    group.current.rotation.set(aloft * 0.25, aloft * 0.3, 0);
    if (time === 1) fall.duration = 0;
    redrawShadows();
  });
  const { x, z } = tilePoint(laid);
  return (
    <group ref={group} position-x={x} position-z={z} scale={WITH_SEAM}>
      <Model build={useCallback((builder: Builder) => buildTile(builder, laid, tile, fabric), [laid, tile, fabric])} />
    </group>
  );
}

function haloTexture(): CanvasTexture<OffscreenCanvas> {
  const canvas = new OffscreenCanvas(64, 64);
  const pen = canvas.getContext('2d');
  if (pen) {
    const fade = pen.createRadialGradient(32, 32, 0, 32, 32, 32);
    for (const [at, opacity] of [
      [0, 0.75],
      [0.2, 0.32],
      [0.55, 0.08],
      [1, 0],
    ] as const)
      fade.addColorStop(at, `rgb(255 255 255 / ${opacity})`);
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 64, 64);
  }
  return new CanvasTexture(canvas);
}

/** The glow round every flame, in one draw call. It lies under the figures, which it would bleach. */
function Halos({ tiles, library, fabric }: Omit<Props, 'dropping'>) {
  const texture = useDisposable(haloTexture);
  const geometry = useDisposable(
    useCallback(() => {
      const flames = tiles.flatMap((laid) =>
        torchesOf(laid).map(([x, z]) => ({ laid, at: [laid.x * 4 + 2 + x, TORCH_HEIGHT, laid.y * 4 + 2 + z] })),
      );
      return new BufferGeometry()
        .setAttribute(
          'position',
          new Float32BufferAttribute(
            flames.flatMap(({ at }) => at),
            3,
          ),
        )
        .setAttribute(
          'color',
          new Float32BufferAttribute(
            flames.flatMap(({ laid }) => new Color(glowOf(fabric.lighting, library.tile(laid.id))).toArray()),
            3,
          ),
        );
    }, [tiles, library, fabric]),
  );
  return (
    <points geometry={geometry} renderOrder={LAYERS.flames} frustumCulled={false}>
      <pointsMaterial
        map={texture}
        size={11}
        vertexColors
        blending={AdditiveBlending}
        depthTest={false}
        depthWrite={false}
        fog={false}
      />
    </points>
  );
}

interface Props {
  tiles: Laid[];
  library: Library;
  fabric: Fabric;
  /** The tile that is being laid, and how long that takes. */
  dropping?: { tile: number; duration: number };
}

/** The dungeon in its bed of rock, on a slab that grows with it. */
export function Halls({ tiles, library, fabric, dropping }: Props) {
  const settled = useSame(tiles.filter((_, index) => index !== dropping?.tile));
  const places = useSame(tiles.map(({ x, y }) => ({ x, y })));
  const bounds = useSame(widened(boundsOf(tiles), 2));
  return (
    <>
      <Tabletop bounds={bounds} />
      <Model build={useCallback((builder: Builder) => buildBedrock(builder, bounds, places, fabric), [bounds, places, fabric])} />
      {tiles.map((laid, index) => (
        <LaidTile
          key={laid.id}
          laid={laid}
          tile={library.tile(laid.id)}
          fabric={fabric}
          drop={index === dropping?.tile ? dropping.duration : 0}
        />
      ))}
      <Halos tiles={settled} library={library} fabric={fabric} />
    </>
  );
}
