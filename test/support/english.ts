/** What is written in Latin letters in every language: the app's name, the names of keys, numerals and units. */
const KEPT =
  /^(Hexhall|hexhall|Tab|Enter|Shift|Escape|Esc|Space|Home|Page|Up|Down|Ctrl|Cmd|HP|AC|XP|VP|MB|ID|JSON|ZIP|UTF|[IVX]+|English)$/;

/** The English words, and the pieces of raw keys, in a Japanese or Russian text. */
export const englishIn = (text: string): string[] => (text.match(/[A-Za-z]{2,}/g) ?? []).filter((word) => !KEPT.test(word));
