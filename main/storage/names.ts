// The names that players give to decks, armies and profiles.
import { LONGEST_LIST_NAME } from '#shared/lists.ts';

export const sameName = (a: string, b?: string) => b?.localeCompare(a, 'en', { sensitivity: 'accent' }) === 0;

/** The name itself, or else "Name (2)" and so on. */
export function freeName(wanted: string, taken: (name: string) => boolean): string {
  let name = wanted;
  for (let number = 2; taken(name); number++) {
    const ending = ` (${number})`;
    name = wanted.slice(0, LONGEST_LIST_NAME - ending.length).replace(/\p{Cs}$/u, '') + ending;
  }
  return name;
}
