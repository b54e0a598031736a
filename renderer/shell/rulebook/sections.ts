import { holdsAll } from '#renderer/hud/search.ts';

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

/** Keeps the passages that, with their heading, hold every word. */
export function matching(sections: Section[], patterns: RegExp[]): Section[] {
  if (patterns.length === 0) return sections;
  return sections
    .map((section) => ({
      ...section,
      passages: section.passages.filter((passage) => holdsAll(`${section.title} ${passage}`, patterns)),
    }))
    .filter(({ passages }) => passages.length > 0);
}

export const ruleOf = (passage: string): string | undefined => /^\*\*([A-Z]\d+)\*\*/.exec(passage)?.[1];
