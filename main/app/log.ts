import { formatWithOptions } from 'node:util';
import log from 'electron-log/node';

/** Gives the function that reports a failure, on standard error and in a file for bug reports. At 1 MB the file is rotated. */
export function logTo(path: string): (message: string, cause?: unknown) => void {
  log.transports.file.resolvePathFn = () => path;
  // The library would print an error's stack without its cause and its code.
  return (message, cause = '') => log.error(formatWithOptions({ depth: 4 }, '%s', message, cause));
}
