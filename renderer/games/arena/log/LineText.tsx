import { Inked, listed } from '#renderer/hud/Names.tsx';
import { Sentence } from '#renderer/hud/Sentence.tsx';
import { seatColour } from '#renderer/seats.ts';
import { kindOf } from '#shared/games/arena/cards.ts';
import { ArenaCard, KIND_LOOKS } from '../cards/ArenaCard.tsx';
import { cardName } from '../cards/text.ts';
import { useLibrary } from '../library.ts';
import { arenaNow, fighterIn } from '../state.ts';
import { type ArenaLine, type Name, seatName } from './names.ts';

function CardName({ id, plain }: { id: string; plain?: boolean }) {
  const card = useLibrary().card(id);
  const { colour } = KIND_LOOKS[card.type === 'fighter' ? 'upgrade' : kindOf(card)];
  return (
    <Inked colour={colour} card={!plain && <ArenaCard id={id} />}>
      {cardName(id)}
    </Inked>
  );
}

function Named({ name, plain }: { name: Name; plain?: boolean }) {
  if ('seat' in name) return <Inked colour={seatColour(name.seat)}>{seatName(name.seat)}</Inked>;
  if ('fighter' in name) {
    const { seat, card } = fighterIn(arenaNow().view, name.fighter);
    return <Inked colour={seatColour(seat)}>{cardName(card)}</Inked>;
  }
  if ('fighters' in name) return listed(name.fighters.map(String), (id) => <Named name={{ fighter: Number(id) }} />);
  return listed(name.cards, (id) => <CardName id={id} plain={plain} />);
}

/** A line, with each card that it names to be hovered, unless it is `plain`. */
export const LineText = ({ line, plain }: { line: ArenaLine | ArenaLine[]; plain?: boolean }) => (
  <Sentence line={line} draw={(name) => <Named name={name} plain={plain} />} />
);
