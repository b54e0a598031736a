import { type CSSProperties, Fragment, type ReactNode } from 'react';
import { Card, type CardProps } from '#renderer/hud/Card.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { i18next } from '#renderer/i18n.ts';
import { FigurePicture } from '#renderer/play/FigurePicture.tsx';
import type { Card as CardData, Enemy, Villain } from '#shared/games/realm/cards.ts';
import { ATTRIBUTES, BOONS, isPersonal } from '#shared/games/realm/constants.ts';
import type { RealmContent } from '#shared/games/realm/content.ts';
import { eliteOf, type Family, familyOf, familyTokens } from '#shared/games/realm/families.ts';
import { TokenChip } from '../fight/TokenChip.tsx';
import { useContent } from '../state.ts';
import type { SymbolWord } from '../symbols.ts';
import { familyName, tacticText } from '../text/family.ts';
import { cardName, flavour } from '../text/names.ts';
import { abilityText, optionText, rulesText, tierText } from '../text/rules.ts';
import { optionName } from '../text/tales.ts';
import { BuildTag } from './BuildTag.tsx';
import { FamilySign } from './FamilySign.tsx';
import { deckOf, lookOf } from './look.ts';
import { Orbs } from './Orbs.tsx';
import { OtherTokens } from './OtherTokens.tsx';
import { PrizeNotes } from './PrizeNotes.tsx';
import styles from './RealmCard.module.css';
import { Sign } from './Sign.tsx';

interface Props extends Pick<CardProps, 'size' | 'className'> {
  /** Shown in place of its rules and flavour. */
  children?: ReactNode;
  card: CardData;
  /** The index of an ability to mark. */
  ability?: number;
  /** Dresses an event's option or a quest's tier, to make it a button or give its odds. */
  branch?(index: number, words: ReactNode): ReactNode;
}

const counted = (word: SymbolWord, count: number) => (
  <span key={word}>
    {count}
    <Sign word={word} />
  </span>
);

/** R54, R55 */
function foeCorners(card: Enemy | Villain, content: RealmContent, small: boolean): CardProps['corners'] {
  const [family, elite] = [familyOf(content, card), eliteOf(content, card, 2)];
  return {
    left: family && <FamilySign family={family} />,
    right: counted('health', card.health),
    foot: elite && (
      <>
        <Sign word="elite" />
        {!small && <small>{i18next.t('realm-text:family.eliteBadge')}</small>}
      </>
    ),
  };
}

function cornersOf(card: CardData, content: RealmContent, small: boolean): CardProps['corners'] {
  switch (card.type) {
    case 'enemy':
    case 'villain':
      return foeCorners(card, content, small);
    case 'hero':
      return { right: counted('health', card.health) };
    case 'skill':
      return {
        left: <Sign word={card.attribute} />,
        right: card.success && <Sign word="success" />,
        foot: <Orbs orbs={card.orbs} />,
      };
    case 'asset':
      return {
        left: <Sign word={card.kind} />,
        right: !isPersonal(card.kind) && counted('gold', card.cost),
        foot: small && card.token && <TokenChip token={card.token} />,
      };
    case 'quest':
      return { right: BOONS.flatMap((boon) => (card[boon] > 0 ? counted(boon, card[boon]) : []))[0] };
    default:
      return {};
  }
}

function branchesOf(card: CardData): string[] {
  if (card.type === 'event') return card.options.map(optionText);
  return card.type === 'quest' ? card.trial.tiers.map((_, index) => tierText(card.trial, index)) : [];
}

export const tokensOn = (card: CardData): string[] =>
  'tokens' in card ? card.tokens : 'token' in card && card.token ? [card.token] : [];

export const Tokens = ({ tokens, family }: { tokens: string[]; family?: Family }) => (
  <div className={styles.tokens} data-tokens>
    {tokens.map((token, index) => (
      <TokenChip key={index} token={token} family={family} />
    ))}
  </div>
);

export function kindText(card: CardData, content: RealmContent): string {
  const sort = card.type === 'asset' ? card.kind : card.type === 'skill' ? card.attribute : deckOf(card, content);
  const [kind, family] = [i18next.t(`realm:kinds.${card.type}`, { context: sort }), familyOf(content, card)];
  return family ? i18next.t('realm:kinds.ofFamily', { kind, family: familyName(family) }) : kind;
}

/** R54: a family's own card shows its tokens, the master last, and each of its enemies shows its tactic. */
function FromFamily({ card }: { card: CardData }) {
  const content = useContent();
  if (card.type === 'family') {
    const { base, master } = familyTokens(content, card.family);
    return <Tokens tokens={[...base, master]} family={card.family} />;
  }
  const family = card.type === 'enemy' && familyOf(content, card);
  const tactic = family && tacticText(family);
  return tactic ? (
    <p className={styles.tactic} style={{ '--family': family.colour } as CSSProperties}>
      <RichText text={tactic} />
    </p>
  ) : null;
}

export function Rules({ card, ability, branch }: Pick<Props, 'card' | 'ability' | 'branch'>) {
  const marked = ability !== undefined && 'abilities' in card && card.abilities[ability];
  const branches = branchesOf(card);
  const tokens = tokensOn(card);
  return (
    <>
      {tokens.length > 0 && <Tokens tokens={tokens} />}
      <FromFamily card={card} />
      {card.type === 'hero' && <OtherTokens hero={card} />}
      {rulesText(card).map((text) => {
        const words = <RichText text={text} />;
        if (marked && abilityText(marked) === text)
          return (
            <Branch key={text} taken>
              {words}
            </Branch>
          );
        const index = branches.indexOf(text);
        if (index < 0) return <p key={text}>{words}</p>;
        const name = card.type === 'event' && optionName(card, index);
        const named = (
          <>
            {name && <b className={styles.optionName}>{name}</b>}
            {words}
          </>
        );
        return <Fragment key={text}>{branch?.(index, named) ?? <Branch>{named}</Branch>}</Fragment>;
      })}
    </>
  );
}

/** An option or a tier that cannot be pressed. A `taken` one is marked. */
export function Branch({ aside, taken, children }: { aside?: ReactNode; taken?: boolean; children: ReactNode }) {
  return (
    <div className={styles.branch} data-taken={taken || undefined}>
      <span>{children}</span>
      {aside}
    </div>
  );
}

export function RealmCard({ card, size, className, ability, branch, children }: Props) {
  const content = useContent();
  const { frame, paint, ground } = lookOf(card, content);
  const figure = content.figures[card.id];
  const build = content.builds.find(({ id }) => 'build' in card && id === card.build);
  const corners = cornersOf(card, content, size === 'small');
  // These sizes have no line for the kind, so the build's symbol joins the corner.
  const isBrief = size === 'small' || size === 'held' || size === 'strip';
  if (build && corners && isBrief)
    corners.left = (
      <>
        {corners.left}
        <BuildTag build={build} bare />
      </>
    );
  return (
    <Card
      colour={frame}
      title={cardName(card.id)}
      size={size}
      className={className}
      corners={corners}
      flavour={children && size !== 'wide' ? undefined : flavour(card.id)}
      kind={
        card.type === 'hero' ? (
          <span className={styles.attributes}>{ATTRIBUTES.map((attribute) => counted(attribute, card[attribute]))}</span>
        ) : (
          <>
            {kindText(card, content)}
            {build && (
              <>
                {' · '}
                <BuildTag build={build} />
              </>
            )}
          </>
        )
      }
      picture={<FigurePicture seed={card.id} colour={paint} ground={ground} figure={figure} icons={card.art} />}
    >
      {children ??
        (size !== 'small' && (
          <>
            <Rules card={card} ability={ability} branch={branch} />
            {size !== 'held' && size !== 'strip' && <PrizeNotes of={card} />}
          </>
        ))}
    </Card>
  );
}
