/** The help that a match was played with: a hint, a seat that the computer took over, or a tutorial's lessons. */
export const MARKS = ['hints', 'handedOver', 'guided'] as const;
export type Mark = (typeof MARKS)[number];
