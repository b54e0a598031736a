/** Of `tries` dice, cards or tokens, `got` came up well, where `expected` would on average. */
export interface Luck {
  tries: number;
  got: number;
  expected: number;
}

export const noLuck = (): Luck => ({ tries: 0, got: 0, expected: 0 });

/** Counts one more try, which had that chance to come up well. */
export function addLuck(luck: Luck, got: boolean, chance: number): void {
  luck.tries++;
  luck.got += Number(got);
  luck.expected += chance;
}
