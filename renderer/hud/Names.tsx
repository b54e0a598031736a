import { type CSSProperties, Fragment, type ReactNode } from 'react';
import { listFormat } from './formats.ts';
import styles from './Names.module.css';
import { TipSpan } from './Tip.tsx';

interface Props {
  colour: string;
  /** Shown while the name is hovered. */
  card?: ReactNode;
  children: string;
}

/** A name within a sentence, in the colour of its seat or its card. */
export function Inked({ colour, card, children }: Props) {
  const name = (
    <b className={styles.name} style={{ '--name': colour } as CSSProperties}>
      {children}
    </b>
  );
  if (!card) return name;
  // A button would wrap as one block, and leave the sentence's full stop on a line of its own.
  return (
    <TipSpan tooltip={card} placement="left" bare stays tabIndex={-1} aria-label={children} className={styles.card}>
      {name}
    </TipSpan>
  );
}

/** "A, B and C", with each drawn in its own way. */
export const listed = (items: string[], draw: (item: string) => ReactNode) =>
  listFormat()
    .formatToParts(items)
    .map(({ type, value }, index) => <Fragment key={index}>{type === 'element' ? draw(value) : value}</Fragment>);
