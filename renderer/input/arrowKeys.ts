type Pixel = { x: number; y: number };
type Box = Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;

export const ARROWS: Record<string, Pixel> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The choice that an arrow key leads to on the screen: the nearest that way, counting a sideways step as the longer. */
export function nearestToward<Choice extends Pixel>(from: Pixel, direction: Pixel, choices: Choice[]): Choice | undefined {
  const ahead = choices.flatMap((choice) => {
    const [x, y] = [choice.x - from.x, choice.y - from.y];
    const [along, aside] = [x * direction.x + y * direction.y, Math.abs(x * direction.y - y * direction.x)];
    return along > 1 + aside / 20 ? [{ choice, cost: along + 1.2 * aside }] : [];
  });
  return ahead.toSorted((a, b) => a.cost - b.cost)[0]?.choice;
}

/**
 * The same among boxes, such as a page's controls. It goes by their edges, so that a small button is below any part of a wide one,
 * and it keeps to its row or column where it can.
 */
export function nearestBoxToward<Choice extends { box: Box }>(
  from: Box,
  direction: Pixel,
  choices: Choice[],
): Choice | undefined {
  const ahead = choices.flatMap((choice) => {
    const { x, y, width, height } = choice.box;
    const across = { off: x + width / 2 - from.x - from.width / 2, reach: (width + from.width) / 2 };
    const down = { off: y + height / 2 - from.y - from.height / 2, reach: (height + from.height) / 2 };
    const [along, aside] = direction.x ? [across, down] : [down, across];
    const gap = along.off * (direction.x + direction.y) - along.reach;
    // Neighbours may overlap a little.
    if (gap < -Math.min(along.reach / 2, 12)) return [];
    const astray = Math.max(0, Math.abs(aside.off) - aside.reach + 4);
    const moreBesideThanAhead = astray > Math.max(gap, 12);
    const detour = astray * (direction.x ? 15 : 2) + (moreBesideThanAhead ? 100 : 0);
    return [{ choice, cost: gap + detour + Math.abs(aside.off) / 50 }];
  });
  return ahead.toSorted((a, b) => a.cost - b.cost)[0]?.choice;
}
