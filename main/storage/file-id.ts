import { createHash } from 'node:crypto';

/** What the app or a sync tool has not finished writing. */
export const TEMPORARY = /\.tmp(-\w+)?$/;

/** An id that is always the same for one text, such as the name of a sync tool's conflicted copy. It has the form of a UUID. */
export const idFrom = (text: string): string =>
  createHash('sha256')
    .update(text)
    .digest('hex')
    .replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
