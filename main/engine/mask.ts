// Small sets of indexes, as the bits of a number.

export function maskOf(indexes: readonly number[]): number {
  let mask = 0;
  for (const index of indexes) mask |= 1 << index;
  return mask;
}

/** Of a mask's highest bit. */
export const indexOf = (mask: number): number => 31 - Math.clz32(mask);

/** Each bit of a mask, as a mask, the lowest first. */
export function bitsOf(mask: number): number[] {
  const bits: number[] = [];
  for (let rest = mask; rest; rest &= rest - 1) bits.push(rest & -rest);
  return bits;
}

export const indexesOf = (mask: number): number[] => bitsOf(mask).map(indexOf);

/** Every part of a mask, from the whole down to nothing. */
export function submasks(mask: number): number[] {
  const parts = [mask];
  for (let part = mask; part; ) {
    part = (part - 1) & mask;
    parts.push(part);
  }
  return parts;
}
