import { memo, type ReactNode } from 'react';
import { Card, type CardProps } from '#renderer/hud/Card.tsx';
import { CardButton, type CardButtonProps } from '#renderer/hud/CardButton.tsx';
import { Chip } from '#renderer/hud/Chip.tsx';
import { signed } from '#renderer/hud/formats.ts';
import { Key } from '#renderer/hud/Key.tsx';
import { RichLines, RichText } from '#renderer/hud/RichText.tsx';
import { FigurePicture } from '#renderer/play/FigurePicture.tsx';
import { type Card as CardData, formsOf } from '#shared/games/dungeon/cards.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { libraryOf, useContent, useLibrary } from '../state.ts';
import { cardName, flavour, say } from '../text/names.ts';
import { heldText, kindText, rulesText, tacticsOn, tacticText, usesText } from '../text/rules.ts';
import styles from './DungeonCard.module.css';
import { lookOf } from './look.ts';

interface FaceProps {
  id: CardId;
  size?: CardProps['size'];
  /** Of a villain. */
  phase?: number;
  /** The line of its tactics that a monster is following. */
  line?: number;
  /** An attack's numbers as they stand for its holder. */
  attack?: { bonus: number; damage: number };
  /** Of a held card: that it lies turned over, and the key that plays it. */
  spent?: boolean;
  shortcut?: string;
}

function corners(
  card: CardData,
  phase: number,
  attack: FaceProps['attack'],
): { left?: ReactNode; right?: ReactNode; foot?: ReactNode } {
  const badge = (text: string) => <RichText text={text} />;
  if ('use' in card && card.use?.as === 'attack') {
    const { bonus, damage } = attack ?? card.use;
    return { left: badge(signed(bonus)), right: badge(`${damage}[damage]`) };
  }
  const ac = formsOf(card)[phase]?.ac ?? ('ac' in card && card.ac);
  return {
    left: ac && badge(`${ac}[ac]`),
    right: 'hp' in card && card.hp && badge(`${card.hp}[hp]`),
    foot: 'experience' in card && badge(`${card.experience}[xp]`),
  };
}

export const DungeonCard = memo(function DungeonCard({ id, size, phase = 0, line, attack, spent, shortcut }: FaceProps) {
  const content = useContent();
  const card = libraryOf(content).card(id);
  const { colour, ground } = lookOf(card);
  const figure = content.figures[formsOf(card)[phase]?.figure ?? id];
  const tactics = tacticsOn(card, phase);
  return (
    <Card
      colour={colour}
      title={cardName(id)}
      size={size}
      kind={kindText(card)}
      corners={corners(card, phase, attack)}
      flavour={line === undefined ? flavour(id) : undefined}
      picture={<FigurePicture seed={id} colour={colour} ground={ground} figure={figure} icons={card.art} />}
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
      {size === 'held' ? (
        <p>
          {shortcut && <Key name={shortcut} className={styles.key} />}
          <RichText text={heldText(card)} /> <b className={styles.uses}>{spent ? say('plate.spent') : usesText(card)}</b>
        </p>
      ) : (
        <RichLines lines={rulesText(card, phase)} />
      )}
    </Card>
  );
});

/** A card as a small tile, which enlarges. */
export const CardChip = memo(({ id, named, ...button }: { id: CardId; named?: boolean } & Partial<CardButtonProps>) => {
  const card = useLibrary().card(id);
  return (
    <CardButton label={cardName(id)} enlarged={<DungeonCard id={id} />} placement="right" {...button}>
      <Chip colour={lookOf(card).colour} icon={card.art[0] ?? ''}>
        {named && cardName(id)}
      </Chip>
    </CardButton>
  );
});
