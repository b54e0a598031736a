import { Inked, listed } from '../../../hud/Names';
import { Sentence } from '../../../hud/Sentence';
import { seatColour } from '../../../table/seats';
import { TableCard } from '../cards/CardHandle';
import { lookOf } from '../cards/look';
import { DieChip } from '../dice/DieChip';
import { useLibrary, useRealm } from '../state';
import { cardName } from '../text/names';
import styles from './Log.module.css';
import { type Name, type RealmLine, spell } from './names';

function CardName({ id, plain }: { id: string; plain?: boolean }) {
  const card = useLibrary().card(id);
  const content = useRealm((shown) => shown.content);
  return (
    <Inked colour={lookOf(card, content).frame} card={!plain && <TableCard id={id} />}>
      {cardName(id)}
    </Inked>
  );
}

function Named({ name, plain }: { name: Name; plain?: boolean }) {
  if ('place' in name) return <i>{spell(name)}</i>;
  if ('seat' in name) return <Inked colour={seatColour(name.seat)}>{spell(name)}</Inked>;
  if ('dice' in name) {
    return (
      <span className={styles.dice}>
        {name.dice.map((face, index) => (
          <DieChip key={index} face={face} />
        ))}
      </span>
    );
  }
  return listed(name.cards, (id) => <CardName id={id} plain={plain} />);
}

/** A line, with each card that it names to be hovered, unless it is `plain`. */
export const Words = ({ line, plain }: { line: RealmLine | RealmLine[]; plain?: boolean }) => (
  <Sentence line={line} draw={(name) => <Named name={name} plain={plain} />} />
);
