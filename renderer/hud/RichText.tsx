import { type CSSProperties, createContext, use } from 'react';
import { useTranslation } from 'react-i18next';
import type { IconName } from '#renderer/icons.ts';
import { Icon } from './Icon.tsx';
import styles from './RichText.module.css';

export interface InlineSymbol {
  icon: IconName;
  /** Light enough for a dark panel. On parchment it is darkened. */
  colour: string;
  /** The key of the message that names it. */
  label: string;
}

export type SymbolMap = Readonly<Record<string, InlineSymbol>>;

/** Gives each word its icon and colour. The message that names it is `<messages>.<word>`. */
export function symbolTable<Word extends string>(messages: string, looks: Record<Word, [icon: IconName, colour: string]>) {
  const entries = Object.entries<[IconName, string]>(looks);
  const symbols = entries.map(([word, [icon, colour]]) => [word, { icon, colour, label: `${messages}.${word}` }]);
  return Object.fromEntries(symbols) as Record<Word, InlineSymbol>;
}

/** The symbols of the game that is shown. */
export const Symbols = createContext<SymbolMap>({});

/** A word in brackets, with the punctuation that follows it. */
const WORD = /(\[\w+\][.,:;”。、：）』]*)/;

export function Glyph({ symbol }: { symbol: InlineSymbol }) {
  const { t } = useTranslation();
  return (
    <span className={styles.glyph} title={t(symbol.label)} style={{ '--symbol': symbol.colour } as CSSProperties}>
      <Icon name={symbol.icon} label={t(symbol.label)} />
    </span>
  );
}

/** A message with each `[word]` drawn as its symbol. Brackets that name no symbol stay text. */
export function RichText({ text, symbols }: { text: string; symbols?: SymbolMap }) {
  const known = symbols ?? use(Symbols);
  // A symbol stays on the line of the word before it, unless it introduces the word after.
  return text
    .replace(/(?<=\d) (?=\[)| (?=\[\w+\](?! \p{L}))/gu, '\u00a0')
    .split(WORD)
    .map((part, index) => {
      const [word = '', stop] = part.slice(1).split(']');
      const symbol = index % 2 && Object.hasOwn(known, word) && known[word];
      if (!symbol) return part;
      if (!stop) return <Glyph key={index} symbol={symbol} />;
      return (
        <span key={index} className={styles.unbroken}>
          <Glyph symbol={symbol} />
          {stop}
        </span>
      );
    });
}

interface LineProps {
  /** With no text nothing is drawn, so that it can be `condition && text`. */
  text: string | false | undefined;
  as?: 'p' | 'span' | 'div';
  className?: string;
}

/** A message with symbols, in a paragraph of its own or in another element. */
export const RichLine = ({ text, as: Line = 'p', className }: LineProps) =>
  text && (
    <Line className={className}>
      <RichText text={text} />
    </Line>
  );

export const RichLines = ({ lines, as }: { lines: LineProps['text'][]; as?: LineProps['as'] }) =>
  lines.map((text, index) => <RichLine key={index} text={text} as={as} />);
