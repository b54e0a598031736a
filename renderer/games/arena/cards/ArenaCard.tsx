import { Fragment, memo } from 'react';
import { useTranslation } from 'react-i18next';
import { Card, type CardProps } from '#renderer/hud/Card.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { type Ground, Picture } from '#renderer/hud/Picture.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import type { IconName } from '#renderer/icons.ts';
import { headingText, type Paragraph } from '#renderer/play/cards/prose.ts';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import { type DeckCard, type FighterCard, type Kind, kindOf } from '#shared/games/arena/cards.ts';
import type { CardId } from '#shared/games/arena/constants.ts';
import { type Twist, twistCard } from '#shared/games/arena/twists.ts';
import type { FighterView, Profile } from '#shared/games/arena/view.ts';
import { useLibrary } from '../library.ts';
import styles from './Cards.module.css';
import { cardName, flavour, rulesText, traitsText, twistText, weaponName } from './text.ts';

export const KIND_LOOKS: Record<Kind, { colour: string; icon: IconName; ground: Ground }> = {
  objective: { colour: '#c9972f', icon: 'gi:scroll-unfurled', ground: 'land' },
  ploy: { colour: '#3f7fc4', icon: 'gi:plain-dagger', ground: 'rays' },
  spell: { colour: '#8a55c7', icon: 'gi:magic-swirl', ground: 'night' },
  reaction: { colour: '#c4523f', icon: 'gi:return-arrow', ground: 'rays' },
  upgrade: { colour: '#3f9a86', icon: 'gi:cog', ground: 'alcove' },
};

export const TWIST_COLOUR = '#a8688c';

const WEAPON_NUMBERS = ['range', 'dice', 'damage'] as const;

export function Paragraphs({ paragraphs }: { paragraphs: Paragraph[] }) {
  return paragraphs.map(({ heading, text }) => (
    <p key={`${heading} ${text}`}>
      {heading && <span className={styles.heading}>{headingText(heading)}</span>}
      <RichText text={text} />
    </p>
  ));
}

function DeckFace({ card, size = 'full' }: { card: DeckCard; size?: CardProps['size'] }) {
  const { t } = useTranslation('arena');
  const owner = useLibrary().ownerOf(card.id);
  const kind = kindOf(card);
  const { colour, icon, ground } = KIND_LOOKS[kind];
  return (
    <Card
      colour={colour}
      size={size}
      title={cardName(card.id)}
      picture={<Picture seed={card.id} colour={colour} ground={ground} icons={card.art} />}
      kind={t(`kinds.${kind}`, { context: card.type === 'objective' ? card.when : undefined })}
      corners={{
        left: card.type === 'objective' ? <RichText text={t('gloryOf', { count: card.glory })} /> : <Icon name={icon} />,
        right: owner && size === 'full' && <Icon name={owner.art[0]} label={cardName(owner.id)} />,
      }}
      flavour={flavour(card.id)}
    >
      <Paragraphs paragraphs={rulesText(card)} />
    </Card>
  );
}

function TwistFace({ twist, size }: { twist: Twist; size?: CardProps['size'] }) {
  const { t } = useTranslation('arena-ladder');
  const id = twistCard(twist.id);
  return (
    <Card
      colour={TWIST_COLOUR}
      size={size}
      title={cardName(id)}
      picture={<Picture seed={id} colour={TWIST_COLOUR} ground="night" icons={twist.art} />}
      kind={t('twist')}
      flavour={flavour(id)}
    >
      <Paragraphs paragraphs={twistText(twist)} />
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

/** A number with its symbol, over the word for it. */
function Stat({ value, word }: { value: string; word: string }) {
  return (
    <span className={styles.stat}>
      <span>
        <RichText text={value} />
      </span>
      <small>{word}</small>
    </span>
  );
}

export function Stats({ card, fighter }: { card: FighterCard; fighter?: FighterView }) {
  const { t } = useTranslation('arena');
  const { move, defence, wounds, level } = fighter?.profile ?? printedProfile(card);
  const left = wounds - (fighter?.wounds ?? 0);
  return (
    <div className={styles.stats}>
      <Stat value={t('stats.move', { move })} word={t('sheet.move')} />
      <Stat value={t('stats.defence', { defence, symbol: `[${card.defence.symbol}]` })} word={t('sheet.defence')} />
      <Stat value={t('stats.wounds', { wounds, left, context: left < wounds ? 'hurt' : undefined })} word={t('sheet.wounds')} />
      {level > 0 && <Stat value={t('stats.level', { level })} word={t('sheet.level')} />}
    </div>
  );
}

export function Weapons({ card, fighter }: { card: FighterCard; fighter?: FighterView }) {
  const { t } = useTranslation('arena');
  return (
    <div className={styles.weapons}>
      <span />
      {WEAPON_NUMBERS.map((number) => (
        <small key={number}>{t(`sheet.${number}`)}</small>
      ))}
      {(fighter?.profile ?? printedProfile(card)).weapons.map((weapon, index) => (
        <Fragment key={index}>
          <b>{weaponName(weapon.id)}</b>
          {WEAPON_NUMBERS.map((number) => (
            <span key={number}>
              <RichText text={`${weapon[number]} [${number === 'dice' ? weapon.symbol : number}]`} />
            </span>
          ))}
          {traitsText(weapon) && (
            <i>
              <RichText text={traitsText(weapon)} />
            </i>
          )}
        </Fragment>
      ))}
    </div>
  );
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
export const ArenaCard = memo(({ id, size, fighter }: { id: CardId; size?: CardProps['size']; fighter?: FighterView }) => {
  const library = useLibrary();
  const twist = library.twist(id);
  if (twist) return <TwistFace twist={twist} size={size} />;
  const card = library.card(id);
  return card.type === 'fighter' ? <FighterFace card={card} fighter={fighter} /> : <DeckFace card={card} size={size} />;
});
