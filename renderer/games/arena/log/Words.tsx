import { type CSSProperties, Fragment } from 'react';
import { kindOf } from '../../../../shared/games/arena/cards';
import { CardButton } from '../../../hud/CardButton';
import { Sentence } from '../../../hud/Sentence';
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
  return (
    <span className={styles.joined}>
      <CardButton
        label={cardName(id)}
        enlarged={<ArenaCard id={id} />}
        excludeFromTabOrder
        placement="left"
        className={styles.card}
      >
        {name}
      </CardButton>
    </span>
  );
}

function Named({ name, plain }: { name: Name; plain?: boolean }) {
  if ('seat' in name) return <Inked colour={seatColour(name.seat)} text={seatName(name.seat)} />;
  if ('fighter' in name) {
    const { seat, card } = fighterIn(arenaNow().view, name.fighter);
    return <Inked colour={seatColour(seat)} text={cardName(card)} />;
  }
  const parts = new Intl.ListFormat(i18next.language).formatToParts(name.cards);
  return parts.map(({ type, value }, index) => (
    <Fragment key={index}>{type === 'element' ? <CardName id={value} plain={plain} /> : value}</Fragment>
  ));
}

/** A line, with each card that it names to be hovered, unless it is `plain`. */
export const Words = ({ line, plain }: { line: ArenaLine; plain?: boolean }) => (
  <Sentence line={line} draw={(name) => <Named name={name} plain={plain} />} />
);
