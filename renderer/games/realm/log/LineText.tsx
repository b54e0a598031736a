import { Inked, listed } from '#renderer/hud/Names.tsx';
import { Sentence } from '#renderer/hud/Sentence.tsx';
import { seatColour } from '#renderer/seats.ts';
import { TableCard } from '../cards/CardHandle.tsx';
import { lookOf } from '../cards/look.ts';
import { DieChip } from '../dice/DieChip.tsx';
import { useLibrary, useRealm } from '../state.ts';
import { cardName } from '../text/names.ts';
import styles from './Log.module.css';
import { type Name, type RealmLine, spell } from './names.ts';

function CardName({ id, plain }: { id: string; plain?: boolean }) {
  const { card, isCard } = useLibrary();
  const content = useRealm((shown) => shown.content);
  if (!isCard(id)) return <i>{cardName(id)}</i>;
  return (
    <Inked colour={lookOf(card(id), content).frame} card={!plain && <TableCard id={id} />}>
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
export const LineText = ({ line, plain }: { line: RealmLine | RealmLine[]; plain?: boolean }) => (
  <Sentence line={line} draw={(name) => <Named name={name} plain={plain} />} />
);
