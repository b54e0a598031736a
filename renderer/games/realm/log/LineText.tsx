import { Inked, listed } from '#renderer/hud/Names.tsx';
import { lineText } from '#renderer/hud/Sentence.tsx';
import { SeatName } from '#renderer/play/Seat.tsx';
import { TableCard } from '../cards/CardHandle.tsx';
import { lookOf } from '../cards/look.ts';
import { DieChip } from '../dice/DieChip.tsx';
import { useLibrary, useRealm } from '../state.ts';
import { cardName } from '../text/names.ts';
import styles from './Log.module.css';
import { type Name, spell } from './names.ts';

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
  if ('seat' in name) return <SeatName seat={name.seat} />;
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

export const LineText = lineText(Named);
