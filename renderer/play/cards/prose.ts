// How a card's sentences are put together, in any game.
import i18next from 'i18next';

/** Whole sentences, under a heading that stands alone. */
export interface Paragraph {
  /** It keeps its heading after one with the same. */
  apart?: true;
  heading?: string;
  text: string;
}

/** A part that a card may lack. */
export type Part = string | false | undefined;
export type Values = Record<string, unknown>;

/** What stands for a counted amount, until a sentence says what it is. */
export const UNKNOWN = 'X';
/** A count whose plural form suits a letter too. */
const MANY = 5;

/** The first of the keys that has a message. */
export const message = (keys: string | string[], values: Values = {}): string =>
  i18next.t(keys, values.count === UNKNOWN ? { ...values, count: MANY, replace: values } : values);

const layout = (key: string, values?: Values) => message(`card-text:layout.${key}`, values);

export const present = (parts: Part[]): string[] => parts.filter((part): part is string => Boolean(part));
export const sentences = (...parts: Part[]): string => present(parts).join(layout('betweenSentences'));
export const headings = (...parts: Part[]): string | undefined => present(parts).join(layout('betweenHeadings')) || undefined;

export const capitalised = (text: string): string => text.replace(/^./, (letter) => letter.toUpperCase());
export const asSentence = (clause: string): string => capitalised(layout('sentence', { clause }));
export const withSign = (n: number): string => (n < 0 ? `−${-n}` : `+${n}`);

/** Neighbours under the same heading run together. */
export function merged(paragraphs: Paragraph[]): Paragraph[] {
  const all: Paragraph[] = [];
  for (const paragraph of paragraphs.filter(({ text }) => text)) {
    const last = all.at(-1);
    if (last && !paragraph.apart && last.heading === paragraph.heading) last.text = sentences(last.text, paragraph.text);
    else all.push({ ...paragraph });
  }
  return all;
}

export const headingText = (heading: string): string => layout('headed', { heading });

/** Paragraphs as one run of text. */
export const inline = (paragraphs: Paragraph[]): string =>
  sentences(...paragraphs.map(({ heading, text }) => (heading ? headingText(heading) + text : text)));

/** One paragraph, with all the others under its heading. */
export function under(heading: Part, paragraphs: Paragraph[]): Paragraph[] {
  const [first, ...rest] = paragraphs;
  if (!first || !heading) return paragraphs;
  return [{ heading: headings(heading, first.heading), text: inline([{ text: first.text }, ...rest]) }];
}

/** A card's own wording, where its author has given one in place of the generated text. */
export function ownWording(key: string): Paragraph[] | undefined {
  const text = i18next.t(key, { defaultValue: '' });
  return text ? text.split('\n').map((line) => ({ text: line })) : undefined;
}
