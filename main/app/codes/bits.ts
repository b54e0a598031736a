// Bits are written as text of ones and zeros, since a code has few.
import { Fault } from '#shared/fault.ts';

export const fixed = (value: number, width: number): string => value.toString(2).padStart(width, '0');

/** An exponential Golomb code, in which small numbers are short and none is too large. The first `2 ** order` are the shortest. */
export function golomb(value: number, order: number): string {
  const digits = (value + 2 ** order).toString(2);
  return '0'.repeat(digits.length - order - 1) + digits;
}

const LONGEST_NUMBER = 31;

export class BitReader {
  private at = 0;

  constructor(private readonly bits: string) {}

  get rest(): string {
    return this.bits.slice(this.at);
  }

  fixed(width: number): number {
    if (width > LONGEST_NUMBER || this.at + width > this.bits.length) throw new Fault('codeMistyped');
    this.at += width;
    return Number.parseInt(this.bits.slice(this.at - width, this.at), 2);
  }

  golomb(order: number): number {
    const zeros = this.bits.indexOf('1', this.at) - this.at;
    if (zeros < 0) throw new Fault('codeMistyped');
    this.at += zeros;
    return this.fixed(zeros + order + 1) - 2 ** order;
  }

  /** Each item takes a bit at least, so no code can ask for more items than it has bits. */
  list<Item>(length: number, item: () => Item): Item[] {
    if (length > this.bits.length - this.at) throw new Fault('codeMistyped');
    return Array.from({ length }, item);
  }
}
