/** The id that the node of a chapter of format 1 has. */
export const chapterNode = (index: number): string => `chapter-${index + 1}`;

/** For migrations: a campaign of format 1, which was a row of matches, as the nodes of a graph. A lost match is played again. */
export function rowOf(plays: object[]): object[] {
  const after = (index: number) => (index + 1 < plays.length ? chapterNode(index + 1) : 'won');
  return [
    ...plays.map((play, index) => ({ id: chapterNode(index), type: 'match', play, next: [{ if: 'won', to: after(index) }] })),
    { id: 'won', type: 'ending', result: 'won' },
  ];
}
