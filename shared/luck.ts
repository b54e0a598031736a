/** Of `tries` dice, cards or tokens, `got` came up well, where `expected` would on average. */
export interface Luck {
  tries: number;
  got: number;
  expected: number;
}
