import type { Pixel } from '#renderer/table/controls.ts';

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
