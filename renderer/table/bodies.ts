import { invalidate } from '@react-three/fiber';
import { useLayoutEffect } from 'react';
import type { Vector3 } from 'three';
import { type Area, around, bounding } from './areas.ts';
import { type Body, bodyOf } from './figures/body.ts';
import type { Standing } from './figures/extent.ts';
import type { Sight } from './pose.ts';

/** A point of the table, and with it the figure that stands there. */
export interface Place {
  at: Vector3;
  /** All the figures of its cell are meant: they are one unit. */
  fillsCell?: boolean;
}

const groups = new Set<Body[]>();
let bodies: Body[] | undefined;

/** Every figure on the table, where it comes to rest. It is a new list whenever one may have moved. */
export function allBodies(): Body[] {
  bodies ??= [...groups].flat();
  return bodies;
}

/** Tells the camera and the signs where figures stand. Keep `standings` the same list while they do. */
export function useBodies(standings: Standing[]): void {
  useLayoutEffect(() => {
    const group = standings.map(bodyOf);
    groups.add(group);
    bodies = undefined;
    invalidate();
    return () => {
      groups.delete(group);
      bodies = undefined;
    };
  }, [standings]);
}

/** No figure of another cell stands as near as this to a cell's centre. */
const REACH = { cell: 0.8, figure: 0.35 };

export function bodiesAt({ at, fillsCell }: Place): Body[] {
  const gap = (body: Body) => Math.hypot(body.at.x - at.x, body.at.z - at.z);
  const near = allBodies().filter((body) => gap(body) < (fillsCell ? REACH.cell : REACH.figure));
  return fillsCell ? near : near.sort((a, b) => gap(a) - gap(b)).slice(0, 1);
}

export const boxOf = (sight: Sight, { hull }: Body): Area => bounding(hull.map(sight));

export function faceOf(sight: Sight, { face, faceRadius }: Body): Area {
  const seen = sight(face);
  return around(seen, faceRadius * seen.scale);
}
