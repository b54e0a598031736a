import { appendFileSync, statSync, truncateSync } from 'node:fs';
import { formatWithOptions } from 'node:util';

const MOST_BYTES = 1_000_000;

/** Gives the function that reports a failure, on standard error and in a file for bug reports. */
export function logTo(path: string): (message: string, cause?: unknown) => void {
  return (message, cause = '') => {
    const line = formatWithOptions({ depth: 4 }, '%s', message, cause);
    console.error(line);
    try {
      if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MOST_BYTES) truncateSync(path);
      appendFileSync(path, `${new Date().toISOString()} ${line}\n`);
    } catch {
      // A full disk must not turn one failure into two.
    }
  };
}
