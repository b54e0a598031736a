import { Inked, listed } from '#renderer/hud/Names.tsx';
import { lineText } from '#renderer/hud/Sentence.tsx';
import { SeatName } from '#renderer/play/Seat.tsx';
import { seatColour } from '#renderer/table/seats.ts';
import { kindOf } from '#shared/games/arena/cards.ts';
import { ArenaCard, KIND_LOOKS, TWIST_COLOUR } from '../cards/ArenaCard.tsx';
import { cardName } from '../cards/text.ts';
import { useLibrary } from '../library.ts';
import { arenaNow, fighterIn } from '../state.ts';
import type { Name } from './names.ts';

function CardName({ id, plain }: { id: string; plain?: boolean }) {
  const library = useLibrary();
  const card = library.twist(id) ? undefined : library.card(id);
  const colour = card ? KIND_LOOKS[card.type === 'fighter' ? 'upgrade' : kindOf(card)].colour : TWIST_COLOUR;
  return (
    <Inked colour={colour} card={!plain && <ArenaCard id={id} />}>
      {cardName(id)}
    </Inked>
  );
}

function Named({ name, plain }: { name: Name; plain?: boolean }) {
  if ('seat' in name) return <SeatName seat={name.seat} />;
  if ('fighter' in name) {
    const { seat, card } = fighterIn(arenaNow().view, name.fighter);
    return <Inked colour={seatColour(seat)}>{cardName(card)}</Inked>;
  }
  if ('fighters' in name) return listed(name.fighters.map(String), (id) => <Named name={{ fighter: Number(id) }} />);
  return listed(name.cards, (id) => <CardName id={id} plain={plain} />);
}

export const LineText = lineText(Named);
