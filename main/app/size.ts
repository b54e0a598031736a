/** In values and characters: room for a save's picture, which is the longest thing that the window sends. */
const MOST = 300_000;
const DEEPEST = 24;

/** Whether a request is small and shallow enough to be validated. One that refers to itself is not. A dropped file has its own limit. */
export function isModest(argument: unknown): boolean {
  let left = MOST;
  const fits = (value: unknown, depth: number): boolean => {
    left -= typeof value === 'string' || Array.isArray(value) ? value.length + 1 : 1;
    if (left < 0 || depth > DEEPEST) return false;
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return true;
    return Object.entries(value).every(([key, each]) => fits(key, depth) && fits(each, depth + 1));
  };
  return fits(argument, 0);
}
