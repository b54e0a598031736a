import { folded, seeking } from '#renderer/hud/search.ts';
import { i18next } from '#renderer/i18n.ts';
import { type Entry, given, term } from '#renderer/play/compendium.ts';
import type { GameScreen } from '#renderer/play/screen.ts';

export interface Item extends Entry {
  /** Its place in its game's catalogue, since things of different sorts may share an id. */
  key: number;
  /** All that it can be found by, `folded`. */
  text: string;
}

export interface Group {
  key: number;
  title: string;
  items: Item[];
}

/** An entry's facts in the language shown, less the lists that are empty. */
export const factsOf = ({ facts }: Entry): [label: string, value: string][] =>
  given(facts)
    .map(([label, value]): [string, string] => [term(`facts.${label}`), [value].flat().join(term('between'))])
    .filter(([, value]) => value);

/** One game's sections, made ready for the search. A symbol is found by its name. */
export function catalogueOf({ compendium, symbolsOf }: Pick<GameScreen, 'compendium' | 'symbolsOf'>, content: unknown): Group[] {
  const all = compendium(content).filter(({ entries }) => entries.length > 0);
  const labels = new Map(Object.entries(symbolsOf(content)).map(([word, { label }]) => [`[${word}]`, ` ${i18next.t(label)} `]));
  const items = new Map<Entry, Item>();
  return all.map(({ title, entries }, key) => ({
    key,
    title,
    items: entries.map((entry) => {
      const words = given([entry.name, ...entry.words, ...factsOf(entry).map(([, value]) => value), ...(entry.tale ?? [])]);
      const text = folded(words.join('\n').replace(/\[\w+\]/g, (word) => labels.get(word) ?? word));
      const item = items.get(entry) ?? { ...entry, key: items.size, text };
      items.set(entry, item);
      item.text += `\n${folded(title)}`;
      return item;
    }),
  }));
}

/** The shelves with only what the query finds. What it finds by name comes first on each. */
export function search(groups: Group[], query: string): Group[] {
  const finds = seeking(query);
  const rank = ({ name }: Item) => Number(!finds(folded(name)));
  return groups.map((group) => ({
    ...group,
    items: group.items.filter(({ text }) => finds(text)).sort((a, b) => rank(a) - rank(b)),
  }));
}

/** Each item once, in the first group that has it. */
export function withoutRepeats(groups: Group[]): Group[] {
  const seen = new Set<Item>();
  return groups
    .map((group) => ({ ...group, items: group.items.filter((item) => !seen.has(item) && seen.add(item)) }))
    .filter(({ items }) => items.length > 0);
}

export const countOf = (groups: Group[]): number => new Set(groups.flatMap(({ items }) => items)).size;

/** What a reader most likely seeks: the first thing that the query names, or else the first of all. */
export function likeliest(items: Item[], query: string): Item | undefined {
  const finds = seeking(query);
  return items.find(({ name }) => finds(folded(name))) ?? items[0];
}
