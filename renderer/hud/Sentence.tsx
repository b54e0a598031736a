import i18next from 'i18next';
import type { ComponentType } from 'react';
import { Fragment, type ReactNode } from 'react';
import { RichText } from './RichText.tsx';

/** A message, with its numbers and symbols in `values`, and in `names` the things that it speaks of. */
export interface Line<Name> {
  key: string;
  values?: Record<string, string | number | undefined>;
  names?: Record<string, Name>;
}

/** From Unicode's private use area, so no message holds it. */
const MARK = '\uE000';

function partsOf<Name>({ key, values, names = {} }: Line<Name>): (string | { name: Name })[] {
  const marks = Object.fromEntries(Object.keys(names).map((slot) => [slot, MARK + slot + MARK]));
  const parts = i18next.t(key, { ...values, ...marks }).split(MARK);
  return parts.map((part, index) => (index % 2 ? { name: names[part] as Name } : part));
}

export const plainSentence = <Name,>(line: Line<Name>, spell: (name: Name) => string): string =>
  partsOf(line)
    .map((part) => (typeof part === 'string' ? part : spell(part.name)))
    .join('');

/** One line, or several run together. Names are put in after the message is read, so a player's text is never taken for a symbol. */
export function Sentence<Name>({ line, draw }: { line: Line<Name> | Line<Name>[]; draw(name: Name): ReactNode }) {
  const parts = Array.isArray(line) ? line.flatMap((each) => [...partsOf(each), ' ']) : partsOf(line);
  return parts.map((part, index) => (
    <Fragment key={index}>{typeof part === 'string' ? <RichText text={part} /> : draw(part.name)}</Fragment>
  ));
}

/** Makes a game's component for lines, from the one that draws its names. A card's name shows the card, unless the line is `plain`. */
export const lineText =
  <Name,>(Named: ComponentType<{ name: Name; plain?: boolean }>) =>
  ({ line, plain }: { line: Line<Name> | Line<Name>[]; plain?: boolean }) => (
    <Sentence line={line} draw={(name) => <Named name={name} plain={plain} />} />
  );
