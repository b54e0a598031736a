// A form says how to write plain data in few bits. Its lists may grow at their ends, and older codes still mean the same.
import { Fault } from '#shared/fault.ts';
import { same } from '#shared/game.ts';
import { type BitReader, fixed, golomb } from './bits.ts';

/** A field that has its `usual` value takes one bit or none. With no `usual`, it is usually absent. */
export interface Field {
  name: string;
  usual?: unknown;
  form: Form;
}

export type Form =
  /** A value that is not listed is written by `else`, or is spelled out. */
  | { oneOf: unknown[]; else?: Form }
  | { list: Form }
  /** A whole number that so many bits hold. */
  | { bits: number }
  /** A list of ids, each written as its distance from the one before, since a deck's cards tend to lie in order. */
  | { ids: string[] }
  | { fields: Field[] };

const counted = (items: string[]) => golomb(items.length, 1) + items.join('');

const spelled = (value: unknown) => counted([...Buffer.from(JSON.stringify(value))].map((byte) => fixed(byte, 8)));

function readSpelled(bits: BitReader): unknown {
  const text = Buffer.from(bits.list(bits.golomb(1), () => bits.fixed(8))).toString();
  try {
    return JSON.parse(text);
  } catch {
    throw new Fault('codeMistyped');
  }
}

function listed<Item>(items: Item[], index: number): Item {
  if (index < 0) throw new Fault('codeMistyped');
  if (index >= items.length) throw new Fault('codeNewer');
  return items[index] as Item;
}

/** In place of a distance, for an id that is not listed. */
const UNLISTED = 1;
/** The next id is 0, those further on are even, and those further back are odd. */
const stepOf = (skipped: number) => (skipped >= 0 ? 2 * skipped : 1 - 2 * skipped);
const skippedOf = (step: number) => (step % 2 === 0 ? step / 2 : (1 - step) / 2);

function writeIds(known: string[], ids: string[]): string {
  let last = -1;
  return counted(
    ids.map((id) => {
      const index = known.indexOf(id);
      if (index < 0) return golomb(UNLISTED, 0) + spelled(id);
      const step = stepOf(index - last - 1);
      last = index;
      return golomb(step, 0);
    }),
  );
}

function readIds(known: string[], bits: BitReader): unknown[] {
  let last = -1;
  return bits.list(bits.golomb(1), () => {
    const step = bits.golomb(0);
    if (step === UNLISTED) return readSpelled(bits);
    last += skippedOf(step) + 1;
    return listed(known, last);
  });
}

/** The fields up to the last that is not usual, and then any that the form does not have. */
function writeFields(fields: Field[], values: Record<string, unknown>): string {
  const written = fields.map(({ name, usual, form }) =>
    values[name] === undefined || same(values[name], usual) ? '0' : `1${write(form, values[name])}`,
  );
  const others = Object.entries(values).filter(([key, value]) => value !== undefined && !fields.some(({ name }) => name === key));
  const needed = written.findLastIndex((field) => field !== '0') + 1;
  return counted(written.slice(0, needed)) + (others.length > 0 ? `1${spelled(Object.fromEntries(others))}` : '0');
}

function readFields(fields: Field[], bits: BitReader): object {
  const needed = bits.golomb(1);
  if (needed > fields.length) throw new Fault('codeNewer');
  const values = fields.flatMap(({ name, usual, form }, index) => {
    const value = index < needed && bits.fixed(1) ? read(form, bits) : usual;
    return value === undefined ? [] : [[name, value]];
  });
  return { ...Object.fromEntries(values), ...(bits.fixed(1) ? Object(readSpelled(bits)) : {}) };
}

export function write(form: Form, value: unknown): string {
  if ('list' in form) return counted((value as unknown[]).map((item) => write(form.list, item)));
  if ('bits' in form) return fixed(value as number, form.bits);
  if ('ids' in form) return writeIds(form.ids, value as string[]);
  if ('fields' in form) return writeFields(form.fields, value as Record<string, unknown>);
  const number = form.oneOf.findIndex((each) => same(each, value)) + 1;
  if (number > 0) return golomb(number, 2);
  return golomb(0, 2) + (form.else ? write(form.else, value) : spelled(value));
}

export function read(form: Form, bits: BitReader): unknown {
  if ('list' in form) return bits.list(bits.golomb(1), () => read(form.list, bits));
  if ('bits' in form) return bits.fixed(form.bits);
  if ('ids' in form) return readIds(form.ids, bits);
  if ('fields' in form) return readFields(form.fields, bits);
  const number = bits.golomb(2);
  if (number > 0) return listed(form.oneOf, number - 1);
  return form.else ? read(form.else, bits) : readSpelled(bits);
}
