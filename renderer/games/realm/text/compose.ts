import { i18next } from '#renderer/i18n.ts';

/** A part that a card may lack. */
type Part = string | false | undefined;

export const say = (key: string, values: Record<string, unknown> = {}): string => i18next.t(`realm-text:${key}`, values);

export const present = (parts: Part[]): string[] => parts.filter((part): part is string => Boolean(part));

export const signed = (n: number): string => (n < 0 ? `−${-n}` : `+${n}`);

/** Whole sentences, one after another. */
export const sentences = (...parts: Part[]): string => present(parts).join(say('layout.betweenSentences'));

/** Headings that each stand alone, such as a time and a cost, before the sentences that they govern. */
export function headed(headings: Part[], text: string): string {
  const heading = headingLine(headings);
  return heading ? say('layout.headed', { heading, text }) : text;
}

export const headingLine = (headings: Part[]): string => present(headings).join(say('layout.betweenHeadings'));
