import { resolve } from 'node:path';

/** The files on a command line. Where Electron runs the app from its folder, that folder is named first. */
export const filesNamed = (argv: string[], fromFolder: boolean, typedIn: string): string[] =>
  argv
    .filter((argument) => !argument.startsWith('-'))
    .slice(fromFolder ? 2 : 1)
    .map((file) => resolve(typedIn, file));
