/** A heading of the rulebook, and what stands under it. */
export interface Section {
  /** Its place in the whole book. */
  index: number;
  /** 1 is the book's own title. */
  depth: number;
  title: string;
  /** Markdown. Each rule is one passage, with the lists and tables that follow it. */
  passages: string[];
}

export function sectionsOf(markdown: string): Section[] {
  return markdown
    .replaceAll('\r\n', '\n')
    .split(/^(?=#+ )/m)
    .map((text, index) => {
      const [heading = '', marks = '#', title = ''] = /^(#+) (.*)/.exec(text) ?? [];
      const passages = text.slice(heading.length).split(/^(?=\*\*[A-Z]\d+\*\*)/m);
      return { index, depth: marks.length, title, passages: passages.map((each) => each.trim()).filter(Boolean) };
    });
}

/** One pattern for each word: it matches the start of a word, but a rule's number only whole, so R1 is not R12. */
export function patternsOf(query: string): RegExp[] {
  // A Japanese keyboard types wide letters and digits, and a Japanese word may follow a number with no space.
  const words = query.normalize('NFKC').match(/[\p{L}\p{N}]+|[†‡]/gu) ?? [];
  return words.map((word) => {
    const start = /^[a-z0-9]/i.test(word) ? '(?<![a-z0-9])' : '';
    return new RegExp(`${start}${word}${/^[a-z]\d+$/i.test(word) ? '(?!\\d)' : ''}`, 'giu');
  });
}

/** Keeps the passages that, with their heading, hold every word. */
export function matching(sections: Section[], patterns: RegExp[]): Section[] {
  if (patterns.length === 0) return sections;
  const holdsAll = (text: string) => patterns.every((pattern) => text.search(pattern) >= 0);
  return sections
    .map((section) => ({ ...section, passages: section.passages.filter((passage) => holdsAll(`${section.title} ${passage}`)) }))
    .filter(({ passages }) => passages.length > 0);
}

export const ruleOf = (passage: string): string | undefined => /^\*\*([A-Z]\d+)\*\*/.exec(passage)?.[1];
