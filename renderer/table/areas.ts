/** In CSS pixels from the window's top left corner. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Size {
  width: number;
  height: number;
}

export const widthOf = ({ left, right }: Area): number => right - left;
export const heightOf = ({ top, bottom }: Area): number => bottom - top;
export const middleOf = ({ left, top, right, bottom }: Area) => ({ x: (left + right) / 2, y: (top + bottom) / 2 });
export const windowOf = ({ width, height }: Size): Area => ({ left: 0, top: 0, right: width, bottom: height });

export const around = ({ x, y }: { x: number; y: number }, across: number, down = across): Area => ({
  left: x - across,
  top: y - down,
  right: x + across,
  bottom: y + down,
});

export const grown = ({ left, top, right, bottom }: Area, by: number): Area => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

export function bounding(points: { x: number; y: number }[]): Area {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export const moved = ({ left, top, right, bottom }: Area, { x, y }: { x: number; y: number }): Area => ({
  left: left + x,
  top: top + y,
  right: right + x,
  bottom: bottom + y,
});

export const union = (areas: Area[]): Area =>
  areas.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));

/** The square pixels that two areas share. */
export const overlap = (a: Area, b: Area): number =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

export const contains = (outer: Area, inner: Area): boolean =>
  inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right && inner.bottom <= outer.bottom;

/** The least shift of `part` that puts it within `area`, or over all of it where it is the larger. */
export function shiftInto(part: Area, area: Area) {
  const least = (a: number, b: number) => Math.min(Math.max(0, Math.min(a, b)), Math.max(a, b));
  return { x: least(area.left - part.left, area.right - part.right), y: least(area.top - part.top, area.bottom - part.bottom) };
}

export const isClear = (area: Area, size: Size, panels: Area[]): boolean =>
  contains(windowOf(size), area) && panels.every((panel) => overlap(panel, area) === 0);

/** Narrower gaps between panels are of no use. */
const NARROWEST = 80;

/** Each rectangle of the window that no panel covers and no larger one holds, the largest first. */
export function clearAreas(size: Size, panels: Area[]): Area[] {
  let areas = [windowOf(size)];
  for (const panel of panels) {
    const beside = (area: Area) => [
      { ...area, right: panel.left },
      { ...area, left: panel.right },
      { ...area, bottom: panel.top },
      { ...area, top: panel.bottom },
    ];
    areas = areas
      .flatMap((area) => (overlap(area, panel) > 0 ? beside(area) : area))
      .filter((area) => Math.min(widthOf(area), heightOf(area)) >= NARROWEST)
      .sort((a, b) => overlap(b, b) - overlap(a, a))
      .filter((area, index, all) => all.findIndex((other) => contains(other, area)) === index);
  }
  return areas;
}
