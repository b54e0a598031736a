import { create } from 'zustand';

/** Whether a defect has shown itself, in either process, and the player has not yet gone on. */
export const useDefect = create<boolean>(() => false);

/** A defect in a frame comes again at every frame. */
const reported = new Set<string>();

export function logDefect(error: unknown): void {
  const text = String(error instanceof Error ? error.stack : error).slice(0, 10_000);
  if (!reported.has(text)) void window.hexhall.request('logDefect', text);
  reported.add(text);
}

export function reportDefect(error: unknown): void {
  useDefect.setState(true);
  logDefect(error);
}
