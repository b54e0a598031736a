import { type CSSProperties, Fragment } from 'react';
import { classes } from '../../../hud/classes';
import { Sentence } from '../../../hud/Sentence';
import { TipSpan } from '../../../hud/Tip';
import { seatColour } from '../../../table/seats';
import { TableCard } from '../cards/CardHandle';
import { lookOf } from '../cards/look';
import { DieChip } from '../dice/DieChip';
import { useLibrary, useRealm } from '../state';
import { cardName } from '../text/names';
import styles from './Log.module.css';
import { listFormat, type Name, type RealmLine, spell } from './names';

const inked = (colour: string) => ({ '--name': colour }) as CSSProperties;

function CardName({ id, plain }: { id: string; plain?: boolean }) {
  const card = useLibrary().card(id);
  const content = useRealm((shown) => shown.content);
  const ink = inked(lookOf(card, content).frame);
  if (plain) {
    return (
      <b className={styles.name} style={ink}>
        {cardName(id)}
      </b>
    );
  }
  // A button would wrap as one block, and leave the sentence's full stop on a line of its own.
  return (
    <TipSpan
      tooltip={<TableCard id={id} />}
      placement="left"
      bare
      stays
      tabIndex={-1}
      aria-label={cardName(id)}
      className={classes(styles.name, styles.card)}
      style={ink}
    >
      <b>{cardName(id)}</b>
    </TipSpan>
  );
}

function Named({ name, plain }: { name: Name; plain?: boolean }) {
  if ('place' in name) return <i>{spell(name)}</i>;
  if ('seat' in name) {
    return (
      <b className={styles.name} style={inked(seatColour(name.seat))}>
        {spell(name)}
      </b>
    );
  }
  if ('dice' in name) {
    return (
      <span className={styles.dice}>
        {name.dice.map((face, index) => (
          <DieChip key={index} face={face} />
        ))}
      </span>
    );
  }
  const parts = listFormat().formatToParts(name.cards);
  return parts.map(({ type, value }, index) => (
    <Fragment key={index}>{type === 'element' ? <CardName id={value} plain={plain} /> : value}</Fragment>
  ));
}

/** A line, with each card that it names to be hovered, unless it is `plain`. */
export const Words = ({ line, plain }: { line: RealmLine; plain?: boolean }) => (
  <Sentence line={line} draw={(name) => <Named name={name} plain={plain} />} />
);
