import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '#renderer/hud/Card.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { type Ground, Picture } from '#renderer/hud/Picture.tsx';
import { RichLines, RichText } from '#renderer/hud/RichText.tsx';
import type { IconName } from '#renderer/icons.ts';
import { headingText, type Paragraph } from '#renderer/play/cards/prose.ts';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import { type DeckCard, type FighterCard, type Kind, kindOf } from '#shared/games/arena/cards.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import type { FighterView, Profile } from '#shared/games/arena/view.ts';
import { useLibrary } from '../library.ts';
import styles from './Cards.module.css';
import { cardName, flavour, rulesText, traitsText, weaponLine, weaponName } from './text.ts';

export const KIND_LOOKS: Record<Kind, { colour: string; icon: IconName; ground: Ground }> = {
  objective: { colour: '#c9972f', icon: 'gi:scroll-unfurled', ground: 'land' },
  ploy: { colour: '#3f7fc4', icon: 'gi:plain-dagger', ground: 'rays' },
  spell: { colour: '#8a55c7', icon: 'gi:magic-swirl', ground: 'night' },
  reaction: { colour: '#c4523f', icon: 'gi:return-arrow', ground: 'rays' },
  upgrade: { colour: '#3f9a86', icon: 'gi:cog', ground: 'alcove' },
};

export function Paragraphs({ paragraphs }: { paragraphs: Paragraph[] }) {
  return paragraphs.map(({ heading, text }) => (
    <p key={`${heading} ${text}`}>
      {heading && <span className={styles.heading}>{headingText(heading)}</span>}
      <RichText text={text} />
    </p>
  ));
}

function DeckFace({ card, small }: { card: DeckCard; small?: boolean }) {
  const { t } = useTranslation('arena');
  const owner = useLibrary().ownerOf(card.id);
  const kind = kindOf(card);
  const { colour, icon, ground } = KIND_LOOKS[kind];
  return (
    <Card
      colour={colour}
      size={small ? 'small' : 'full'}
      title={cardName(card.id)}
      picture={<Picture seed={card.id} colour={colour} ground={ground} icons={card.art} />}
      kind={t(`kinds.${kind}`, { context: card.type === 'objective' ? card.when : undefined })}
      corners={{
        left: card.type === 'objective' ? <RichText text={t('gloryOf', { count: card.glory })} /> : <Icon name={icon} />,
        right: owner && !small && <Icon name={owner.art[0]} label={cardName(owner.id)} />,
      }}
      flavour={flavour(card.id)}
    >
      <Paragraphs paragraphs={rulesText(card)} />
    </Card>
  );
}

/** The numbers on the card, for a fighter that is not yet in a match. */
const printedProfile = ({ move, defence, wounds, level, weapons }: FighterCard): Profile => ({
  move,
  defence: defence.dice,
  wounds,
  level,
  weapons: weapons.map((weapon) => ({ ...weapon, dice: weapon.dice ?? level })),
});

export function Stats({ card, fighter }: { card: FighterCard; fighter?: FighterView }) {
  const { t } = useTranslation('arena');
  const { move, defence, wounds, level } = fighter?.profile ?? printedProfile(card);
  const stats = [
    t('stats.move', { move }),
    t('stats.defence', { defence, symbol: `[${card.defence.symbol}]` }),
    t('stats.wounds', { wounds, left: wounds - (fighter?.wounds ?? 0), context: fighter?.wounds ? 'hurt' : undefined }),
    level > 0 && t('stats.level', { level }),
  ];
  return (
    <div className={styles.stats}>
      <RichLines as="span" lines={stats} />
    </div>
  );
}

export function Weapons({ card, fighter }: { card: FighterCard; fighter?: FighterView }) {
  return (fighter?.profile ?? printedProfile(card)).weapons.map((weapon, index) => (
    <div key={index} className={styles.weapon}>
      <b>{weaponName(weapon.id)}</b>
      <span>
        <RichText text={weaponLine(weapon)} />
      </span>
      {traitsText(weapon) && (
        <i>
          <RichText text={traitsText(weapon)} />
        </i>
      )}
    </div>
  ));
}

function FighterFace({ card, fighter }: { card: FighterCard; fighter?: FighterView }) {
  const { t } = useTranslation('arena');
  const { ownerOf, figure } = useLibrary();
  const signs = [card.leader && 'leader', ...card.marks, fighter?.inspired && 'inspired'].filter(Boolean);
  return (
    <Card
      className={styles.fighter}
      colour={ownerOf(card.id)?.colour ?? '#8a8178'}
      title={cardName(card.id)}
      picture={<Portrait figure={figure(card.id, fighter?.inspired)} crop="full" className={styles.niche} />}
      kind={t(`kinds.${card.leader ? 'leader' : 'fighter'}`, { context: fighter?.inspired ? 'inspired' : undefined })}
      corners={{ left: signs.length > 0 && <RichText text={signs.map((sign) => `[${sign}]`).join('')} /> }}
      flavour={flavour(card.id)}
    >
      <Stats card={card} fighter={fighter} />
      <Weapons card={card} fighter={fighter} />
      <Paragraphs paragraphs={rulesText(card)} />
    </Card>
  );
}

/** Any card. A fighter's shows its numbers as they stand, when it is given the `fighter`. */
export const ArenaCard = memo(({ id, small, fighter }: { id: CardId; small?: boolean; fighter?: FighterView }) => {
  const card = useLibrary().card(id);
  return card.type === 'fighter' ? <FighterFace card={card} fighter={fighter} /> : <DeckFace card={card} small={small} />;
});
