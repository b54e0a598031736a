let placing = false;

/** Whether the game is moving the focus at this moment, and not the player. */
export const placingFocus = (): boolean => placing;

/** Its tooltip stays shut, unless it is to `explain` itself. */
export function focusOn(element: HTMLElement | null | undefined, explain = false): void {
  placing = !explain;
  element?.focus({ preventScroll: true });
  // A toolbar answers the first by returning to where its focus last was.
  element?.focus({ preventScroll: true });
  placing = false;
}
