import { createScanner, type JSONPath, type Node, parse, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { z } from 'zod';
import type { Origin, Path } from '#main/engine/merge.ts';
import type { FaultData } from '#shared/fault.ts';
import { type Mistake, type Mistakes, type Place, placeText } from '#shared/pack.ts';
import type { Pack } from './pack.ts';
import { plainSpaces, plainSpacesOutsideText } from './spaces.ts';

/** One file of a pack, parsed. */
export interface Source {
  pack: string;
  path: string;
  text: string;
  data: unknown;
}

/** With no offset, it is looked up by its path. `key` points at a key and not at its value. */
export type Spot = Origin<Source> & { offset?: number; key?: boolean };

export const isMessageFile = (path: string): boolean => /(^|\/)locales\//i.test(path);

const LENIENT = { allowTrailingComma: true };
const SHOWN = 5;
/** The most mistakes that are ever listed. */
export const LISTED = 100;
/** Both are several times what all the built-in content needs. */
const DEEPEST = 64;
const MOST_TOKENS = 1_000_000;

function offsetOf({ file, path, key }: Spot): number {
  let node = parseTree(file.text, [], LENIENT);
  for (const step of path) {
    const inner: Node | undefined =
      node?.type === 'array'
        ? node.children?.[Number(step)]
        : node?.children?.find(({ children }) => children?.[0]?.value === step)?.children?.[1];
    if (!inner) return node?.offset ?? 0;
    node = inner;
  }
  return (key ? node?.parent : node)?.offset ?? 0;
}

function placeOf(spot: Spot): Place {
  const { pack, path: file, text } = spot.file;
  const lines = text.slice(0, spot.offset ?? offsetOf(spot)).split(/\r\n?|\n/);
  return { pack, file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, path: z.core.toDotPath(spot.path) };
}

/** Gathers mistakes. Only the first few are looked up in their files. */
export class Report implements Mistakes {
  readonly mistakes: Mistake[] = [];
  count = 0;

  constructor(private readonly shown = SHOWN) {}

  get full(): boolean {
    return this.count >= this.shown;
  }

  add = ({ code, values }: FaultData, at: Spot, first?: Spot): void => {
    if (++this.count > this.shown) return;
    const quoted = Object.entries(values).map(([name, value]) => [name, typeof value === 'string' ? value.slice(0, 600) : value]);
    const cause = { code, values: { ...Object.fromEntries(quoted), ...(first && { first: placeText(placeOf(first)) }) } };
    this.mistakes.push({ ...placeOf(at), cause });
  };
}

const SIGNS: Record<string, string> = {
  ColonExpected: ':',
  CommaExpected: ',',
  CloseBraceExpected: '}',
  CloseBracketExpected: ']',
  UnexpectedEndOfComment: '*/',
  UnexpectedEndOfString: '"',
};
const WANTED: Record<string, string> = {
  InvalidSymbol: 'packSyntaxSymbol',
  PropertyNameExpected: 'packSyntaxKey',
  EndOfFileExpected: 'packSyntaxEnd',
};

/** A Japanese input method types these, and they look much like the ordinary ones. */
function wideFault(text: string): FaultData | undefined {
  const [found] = text.match(/[\uff01-\uff5e]/) ?? [];
  return found ? { code: 'packFullWidth', values: { found, sign: found.normalize('NFKC') } } : undefined;
}

function syntaxFault(kind: string, found: string): FaultData {
  if (found.startsWith('```')) return { code: 'packSyntaxFence', values: {} };
  return {
    code: SIGNS[kind] ? 'packSyntaxSign' : (WANTED[kind] ?? 'packSyntaxValue'),
    values: { sign: SIGNS[kind] ?? '', found },
  };
}

/** The parser would keep the last of two keys, and every object already has some. */
function checkSyntax(file: Source, report: Report): void {
  const keys: Map<string, number>[] = [];
  let broken = false;
  // Content holds no prose. A file that names no game is more likely one of messages, in the wrong folder.
  const isContent = !isMessageFile(file.path) && /"game"\s*:/.test(file.text.normalize('NFKC'));
  const checkWord = (name: unknown, offset: number, path: () => JSONPath) => {
    if (name === '__proto__' || name === 'constructor')
      report.add({ code: 'packReserved', values: { name } }, { file, path: path(), offset });
    const wide = typeof name === 'string' && isContent && wideFault(name);
    if (wide && !broken && path()[0] !== '$schema') report.add(wide, { file, path: path(), offset });
  };
  visit(
    file.text,
    {
      onObjectBegin: () => void keys.push(new Map()),
      onObjectEnd: () => void keys.pop(),
      onObjectProperty(name, offset, _length, _line, _column, path) {
        if (broken) return;
        const first = keys.at(-1)?.get(name);
        if (first !== undefined)
          report.add(
            { code: 'packTwice', values: { name } },
            { file, path: [...path(), name], offset },
            { file, path: [], offset: first },
          );
        keys.at(-1)?.set(name, offset);
        checkWord(name, offset, path);
      },
      onLiteralValue: (value, offset, _length, _line, _column, path) => checkWord(value, offset, path),
      // What follows a file's first error is only its echo.
      onError(error, offset, length) {
        const found = file.text.slice(offset, offset + Math.min(length, 30));
        if (!broken)
          report.add(wideFault(found.charAt(0)) ?? syntaxFault(printParseErrorCode(error), found), { file, path: [], offset });
        broken = true;
      },
    },
    LENIENT,
  );
}

/** Parses a pack's files, but none that would overflow the parser's stack or the memory. */
export function parsePack({ name, files }: Pack, report: Report): Source[] {
  let tokens = 0;
  return files.map(({ path, text: given }) => {
    // Only a message has any use for an odd space.
    const text = isMessageFile(path) ? plainSpacesOutsideText(given) : plainSpaces(given);
    const file: Source = { pack: name, path, text, data: undefined };
    const refuse = (code: string, offset: number) => {
      report.add({ code, values: {} }, { file, path: [], offset });
      return file;
    };
    if (text.trim() === '') return refuse('packFileEmpty', 0);
    const garbled = text.search(/[\0\ufffd]/);
    if (garbled >= 0) return refuse('packEncoding', garbled);
    const scanner = createScanner(text, true);
    // Recovering from an error, the parser may pass over a closing bracket, so only one that matches closes.
    const closers: string[] = [];
    for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
      const offset = scanner.getTokenOffset();
      const sign = text[offset];
      if (sign === '{' || sign === '[') closers.push(sign === '{' ? '}' : ']');
      else if (sign === closers.at(-1)) closers.pop();
      if (closers.length > DEEPEST) return refuse('packTooDeep', offset);
      if (++tokens > MOST_TOKENS) return refuse('packTooManyValues', offset);
    }
    const before = report.count;
    checkSyntax(file, report);
    if (report.count === before) file.data = parse(text, [], LENIENT);
    return file;
  });
}

/** Every value in some data that holds no other, with its path. */
export function* leaves(data: unknown, path: Path = []): Generator<[Path, unknown]> {
  if (typeof data !== 'object' || data === null) yield [path, data];
  else for (const [key, value] of Object.entries(data)) yield* leaves(value, [...path, Array.isArray(data) ? Number(key) : key]);
}
