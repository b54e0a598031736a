import { readFile } from 'node:fs/promises';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';

/** Editors and shells on Windows write a byte-order mark, and some of them UTF-16. The decoder drops the mark. */
export function decode(bytes: Uint8Array): string {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString('hex');
  return new TextDecoder(mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8').decode(bytes);
}

/** Reads JSON that a person wrote, so comments and trailing commas are allowed. An error names the line at fault. */
export async function readHandwritten(path: string): Promise<unknown> {
  const text = decode(await readFile(path));
  const errors: ParseError[] = [];
  const data = parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (!first) return data;
  if (text.trim() === '') throw new Error('the file is empty');
  const line = text.slice(0, first.offset).split('\n').length;
  const cause = printParseErrorCode(first.error).replace(/\B(?=[A-Z][a-z])/g, ' ');
  throw new Error(`line ${line} is not JSON: ${cause.toLowerCase()}`);
}
