import { Inked, listed } from '#renderer/hud/Names.tsx';
import { lineText } from '#renderer/hud/Sentence.tsx';
import { capitalised } from '#renderer/play/cards/prose.ts';
import { SeatName } from '#renderer/play/Seat.tsx';
import { TableCard } from '../cards/CardHandle.tsx';
import { lookOf } from '../cards/look.ts';
import { DieChip } from '../dice/DieChip.tsx';
import { useLibrary, useRealm } from '../state.ts';
import { cardName } from '../text/names.ts';
import styles from './Log.module.css';
import { type Name, spell } from './names.ts';

function CardName({ id, plain, first }: { id: string; plain?: boolean; first?: boolean }) {
  const { card, isCard } = useLibrary();
  const content = useRealm((shown) => shown.content);
  const name = first ? capitalised(cardName(id)) : cardName(id);
  if (!isCard(id)) return <i>{name}</i>;
  return (
    <Inked colour={lookOf(card(id), content).frame} card={!plain && <TableCard id={id} />}>
      {name}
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
  return listed(name.cards, (id) => <CardName id={id} plain={plain} first={name.first} />);
}

export const LineText = lineText(Named);
