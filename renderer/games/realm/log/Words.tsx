import { type CSSProperties, Fragment } from 'react';
import { Sentence } from '../../../hud/Sentence';
import { seatColour } from '../../../table/seats';
import { CardHandle } from '../cards/CardHandle';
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
  const name = (
    <b className={styles.name} style={inked(lookOf(card, content).frame)}>
      {cardName(id)}
    </b>
  );
  if (plain) return name;
  return (
    <span className={styles.joined}>
      <CardHandle id={id} inert excludeFromTabOrder placement="left" className={styles.card}>
        {name}
      </CardHandle>
    </span>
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
