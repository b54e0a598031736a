import { type CSSProperties, Fragment, type ReactNode } from 'react';
import { kindOf } from '../../../../shared/games/arena/cards';
import { Sentence } from '../../../hud/Sentence';
import { TipSpan } from '../../../hud/Tip';
import { seatColour } from '../../../table/seats';
import { i18next } from '../../../words';
import { ArenaCard, KIND_LOOKS } from '../cards/ArenaCard';
import { cardName } from '../cards/text';
import { useLibrary } from '../library';
import { arenaNow, fighterIn } from '../state';
import styles from './Log.module.css';
import { type ArenaLine, type Name, seatName } from './names';

const Inked = ({ colour, text }: { colour: string; text: string }) => (
  <b className={styles.name} style={{ '--name': colour } as CSSProperties}>
    {text}
  </b>
);

function CardName({ id, plain }: { id: string; plain?: boolean }) {
  const card = useLibrary().card(id);
  const name = <Inked colour={KIND_LOOKS[card.type === 'fighter' ? 'upgrade' : kindOf(card)].colour} text={cardName(id)} />;
  if (plain) return name;
  // A button would wrap as one block, and leave the sentence's full stop on a line of its own.
  return (
    <TipSpan
      tooltip={<ArenaCard id={id} />}
      placement="left"
      bare
      stays
      tabIndex={-1}
      aria-label={cardName(id)}
      className={styles.card}
    >
      {name}
    </TipSpan>
  );
}

const listed = (items: string[], draw: (item: string) => ReactNode) =>
  new Intl.ListFormat(i18next.language)
    .formatToParts(items)
    .map(({ type, value }, index) => <Fragment key={index}>{type === 'element' ? draw(value) : value}</Fragment>);

function Named({ name, plain }: { name: Name; plain?: boolean }) {
  if ('seat' in name) return <Inked colour={seatColour(name.seat)} text={seatName(name.seat)} />;
  if ('fighter' in name) {
    const { seat, card } = fighterIn(arenaNow().view, name.fighter);
    return <Inked colour={seatColour(seat)} text={cardName(card)} />;
  }
  if ('fighters' in name) return listed(name.fighters.map(String), (id) => <Named name={{ fighter: Number(id) }} />);
  return listed(name.cards, (id) => <CardName id={id} plain={plain} />);
}

/** A line, with each card that it names to be hovered, unless it is `plain`. */
export const Words = ({ line, plain }: { line: ArenaLine; plain?: boolean }) => (
  <Sentence line={line} draw={(name) => <Named name={name} plain={plain} />} />
);
