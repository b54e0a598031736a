import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A Linux file manager may name a file by its address. One that is no path is kept, and is reported as missing. */
function pathOf(argument: string): string {
  try {
    return argument.startsWith('file://') ? fileURLToPath(argument) : argument;
  } catch {
    return argument;
  }
}

/** The files on a command line. Where Electron runs the app from its folder, that folder is named first. */
export const filesNamed = (argv: string[], fromFolder: boolean, typedIn: string): string[] =>
  argv
    .filter((argument) => !argument.startsWith('-'))
    .slice(fromFolder ? 2 : 1)
    .map((file) => resolve(typedIn, pathOf(file)));
