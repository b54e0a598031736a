import { z } from 'zod';

const boundsSchema = z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() });
type Bounds = z.infer<typeof boundsSchema>;

/** Where the window was when it was last closed. */
export const placementSchema = z.object({
  bounds: boundsSchema.optional(),
  maximized: z.boolean().default(false),
  fullScreen: z.boolean().default(false),
});
export type Placement = z.infer<typeof placementSchema>;

/** Brings the window wholly onto a screen, since the one that it was left on may be gone. */
export function fitInto(area: Bounds, wanted: Partial<Bounds> = {}): Bounds {
  const width = Math.min(wanted.width ?? 1600, area.width);
  const height = Math.min(wanted.height ?? 960, area.height);
  const along = (start: number, spare: number, at = start + Math.round(spare / 2)) =>
    Math.max(start, Math.min(at, start + spare));
  return { x: along(area.x, area.width - width, wanted.x), y: along(area.y, area.height - height, wanted.y), width, height };
}
