import { useEffect, useState } from 'react';
import type { Vector3 } from 'three';

/** Shares the event's time among the steps of a walk, and says how many of them have been begun. */
export function useSteps(playing: { id: number; duration: number } | null, steps: number): number {
  const { id = 0, duration = 0 } = playing ?? {};
  const [walk, setWalk] = useState({ id, step: 1 });
  useEffect(() => {
    const timers = Array.from({ length: steps - 1 }, (_, index) =>
      setTimeout(() => setWalk({ id, step: index + 2 }), ((index + 1) * duration) / steps),
    );
    return () => timers.forEach(clearTimeout);
  }, [id, steps, duration]);
  return walk.id === id ? walk.step : 1;
}

/** The heading of a figure that faces from one point to another. */
export const facing = (from: Vector3, to: Vector3) => Math.atan2(to.x - from.x, to.z - from.z);
