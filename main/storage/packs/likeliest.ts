/** The three known words that are most like a mistaken one, as a list to show. */
export function likeliest(word: string, known: string[]): string {
  const padded = (text: string) => `-${text.slice(0, 200).toLowerCase().replace(/[\s_]/g, '-')}-`;
  const sought = padded(word);
  const pairs = [...new Set([...sought].slice(1).map((_, index) => sought.slice(index, index + 2)))];
  const likeness = (other: string) => 2 * pairs.filter((pair) => other.includes(pair)).length - other.length / 2;
  return known
    .map((other) => ({ other, score: likeness(padded(other)) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, 3)
    .map(({ other }) => other)
    .join(', ');
}
