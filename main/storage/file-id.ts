import { createHash } from 'node:crypto';

/** What the app or a sync tool has not finished writing. */
export const TEMPORARY = /\.tmp(-\w+)?$/;

/** The id of a file that is not named by one, such as a sync tool's conflicted copy. It has the form of a UUID. */
export const idOfFile = (name: string): string =>
  createHash('sha256')
    .update(name)
    .digest('hex')
    .replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
