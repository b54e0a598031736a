import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Vector3 } from 'three';
import { reveal, toScreen, watchCamera } from '#renderer/table/camera.ts';
import { usePinned } from '#renderer/table/pinned.ts';
import styles from './Trail.module.css';

/** The rings differ in size and their numbers in side, so that both show where they share a place. */
export const RANKS = [
  { name: 'best', number: 1, key: 'J', radius: 0.74, side: -1 },
  { name: 'next', number: 2, key: 'K', radius: 0.9, side: 1 },
] as const;
export type Rank = (typeof RANKS)[number];

const RING = Array.from({ length: 24 }, (_, step) => (step * Math.PI) / 12);

function through(points: Vector3[]): string {
  const seen = points.map(toScreen);
  return seen.length > 1 && seen.every(({ ahead }) => ahead) ? `M${seen.map(({ x, y }) => `${x} ${y}`).join('L')}` : '';
}

/** A line along the ground to a ring, which leaves the figure in it to be seen. */
function outline(way: Vector3[], end: Vector3, radius: number): string {
  const ring = through(RING.map((angle) => end.clone().add({ x: radius * Math.cos(angle), y: 0, z: radius * Math.sin(angle) })));
  const rim = way.slice(-1).map((last) => last.clone().sub(end).clampLength(0, radius).add(end));
  return through([...way, ...rim]) + (ring && `${ring}Z`);
}

interface TrailProps {
  way: Vector3[];
  end: Vector3;
  rank: Rank;
  radius: number;
  number?: number;
}

/** A hinted move on the board: a line along its `way`, and a ring around its `end`. */
export function Trail({ way, end, rank, radius, number }: TrailProps) {
  const picture = useRef<SVGSVGElement>(null);
  const middle = usePinned<HTMLSpanElement>(end);
  const badge = usePinned<HTMLSpanElement>(end.clone().add({ x: rank.side * radius, y: 0, z: -radius / 2 }));
  const look = useEffectEvent(() => rank.name === 'best' && reveal(end));
  useEffect(() => void look(), []);
  useLayoutEffect(() => {
    const draw = () => {
      const shape = outline(way, end, radius);
      for (const stroke of picture.current?.children ?? []) stroke.setAttribute('d', shape);
    };
    draw();
    return watchCamera(draw);
  }, [way, end, radius]);
  return (
    <div className={styles.trail} data-rank={rank.name} aria-hidden>
      <svg ref={picture} aria-hidden>
        <path />
        <path />
        <path />
      </svg>
      <span ref={middle} className={styles.middle} data-ring />
      <span ref={badge} className={styles.number} hidden={!number}>
        {number}
      </span>
    </div>
  );
}
