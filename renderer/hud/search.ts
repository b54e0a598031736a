/** One pattern for each word: it matches the start of a word, but a rule's number only whole, so R1 is not R12. */
export function patternsOf(query: string): RegExp[] {
  // A Japanese keyboard types wide letters and digits, and a Japanese word may follow a number with no space.
  const words = query.normalize('NFKC').match(/[\p{L}\p{N}]+|[†‡]/gu) ?? [];
  return words.map((word) => {
    const start = /^[a-z0-9]/i.test(word) ? '(?<![a-z0-9])' : '';
    return new RegExp(`${start}${word}${/^[a-z]\d+$/i.test(word) ? '(?!\\d)' : ''}`, 'giu');
  });
}

export const holdsAll = (text: string, patterns: RegExp[]): boolean => patterns.every((pattern) => text.search(pattern) >= 0);

const KANA_APART = 'ア'.charCodeAt(0) - 'あ'.charCodeAt(0);

/** Without accents, wide letters or katakana. Ё becomes е, but й and a voiced kana are letters of their own. */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/(?!(?<=и)\u0306)[\u0300-\u036f]/giu, '')
    .normalize('NFC')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KANA_APART));

/** Gives the test of whether a `folded` text has every word of the query. */
export function seeking(query: string): (text: string) => boolean {
  const patterns = patternsOf(folded(query));
  return (text) => holdsAll(text, patterns);
}
