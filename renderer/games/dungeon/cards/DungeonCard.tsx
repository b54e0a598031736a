import { memo, type ReactNode } from 'react';
import { Card } from '#renderer/hud/Card.tsx';
import { CardButton, type CardButtonProps } from '#renderer/hud/CardButton.tsx';
import { Chip } from '#renderer/hud/Chip.tsx';
import { signed } from '#renderer/hud/formats.ts';
import { Picture } from '#renderer/hud/Picture.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { Card as CardData } from '#shared/games/dungeon/cards.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import type { DungeonContent } from '#shared/games/dungeon/content.ts';
import { libraryOf, useDungeon } from '../state.ts';
import { cardName, flavour } from '../text/names.ts';
import { kindText, rulesText, tacticsOn, tacticText } from '../text/rules.ts';
import styles from './DungeonCard.module.css';
import { lookOf } from './look.ts';

export interface FaceProps {
  id: CardId;
  size?: 'small' | 'full';
  enraged?: boolean;
  /** The line of its tactics that a monster is following. */
  line?: number;
  /** An attack's numbers as they stand for its holder. */
  attack?: { bonus: number; damage: number };
}

function corners(
  card: CardData,
  enraged: boolean,
  attack: FaceProps['attack'],
): { left?: ReactNode; right?: ReactNode; foot?: ReactNode } {
  const badge = (text: string) => <RichText text={text} />;
  if ('ability' in card && card.ability.use === 'attack') {
    const { bonus, damage } = attack ?? card.ability;
    return { left: badge(signed(bonus)), right: badge(`${damage}[damage]`) };
  }
  const ac = (enraged && card.type === 'villain' && card.enraged?.ac) || ('ac' in card && card.ac);
  return {
    left: ac && badge(`${ac}[ac]`),
    right: 'hp' in card && card.hp && badge(`${card.hp}[hp]`),
    foot: 'experience' in card && badge(`${card.experience}[xp]`),
  };
}

/** A card's face, from any content. */
export function CardFace({ content, id, size, enraged = false, line, attack }: FaceProps & { content: DungeonContent }) {
  const card = libraryOf(content).card(id);
  const { colour, ground } = lookOf(card);
  const figure = content.figures[(enraged && card.type === 'villain' && card.enraged?.figure) || id];
  const tactics = tacticsOn(card, enraged);
  return (
    <Card
      colour={colour}
      title={cardName(id)}
      size={size}
      kind={kindText(card)}
      corners={corners(card, enraged, attack)}
      flavour={line === undefined ? flavour(id) : undefined}
      picture={
        <>
          <Picture seed={id} colour={colour} ground={ground} icons={figure ? [] : card.art} />
          {figure && <Portrait figure={figure} crop="full" className={styles.figure} />}
        </>
      }
    >
      {tactics.length > 0 && (
        <ol className={styles.tactics}>
          {tactics.map((tactic, index) => (
            <li key={index} aria-current={index === line || undefined}>
              <RichText text={tacticText(tactic)} />
            </li>
          ))}
        </ol>
      )}
      {(enraged ? [] : rulesText(card)).map((text) => (
        <p key={text}>
          <RichText text={text} />
        </p>
      ))}
    </Card>
  );
}

/** A card of the game on the table. */
export const DungeonCard = memo((props: FaceProps) => <CardFace content={useDungeon(({ content }) => content)} {...props} />);

/** A card as a small tile, which enlarges. */
export const CardChip = memo(({ id, named, ...button }: { id: CardId; named?: boolean } & Partial<CardButtonProps>) => {
  const card = useDungeon(({ content }) => libraryOf(content).card(id));
  return (
    <CardButton label={cardName(id)} enlarged={<DungeonCard id={id} />} placement="right" {...button}>
      <Chip colour={lookOf(card).colour} icon={card.art[0] ?? ''}>
        {named && cardName(id)}
      </Chip>
    </CardButton>
  );
});
