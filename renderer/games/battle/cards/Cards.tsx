import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { Card, type CardProps } from '#renderer/hud/Card.tsx';
import { type Ground, Picture } from '#renderer/hud/Picture.tsx';
import { RichLine, RichLines, RichText } from '#renderer/hud/RichText.tsx';
import { tint } from '#renderer/table/figures/kit/palette.ts';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { CommandCard, UnitCard } from '#shared/games/battle/cards.ts';
import { GRAVEYARD, GRAVEYARD_COST, SECTIONS } from '#shared/games/battle/constants.ts';
import type { Faction } from '#shared/games/battle/content.ts';
import { useLibrary } from '../state.ts';
import { COMMAND_LOOK } from '../symbols.ts';
import { flavourOf, nameOf } from '../text/names.ts';
import { abilityName, abilityText, commandText, loreText, scenarioText, timingText } from '../text/rules.ts';
import styles from './Cards.module.css';
import { HalfMap } from './HalfMap.tsx';

type Props = { id: string } & Pick<CardProps, 'size' | 'className'>;

export const colourOf = (faction: Faction | undefined): string =>
  faction
    ? `#${tint(faction.colour)
        .rgb.map((part) =>
          Math.round(part * 255)
            .toString(16)
            .padStart(2, '0'),
        )
        .join('')}`
    : COMMAND_LOOK.colour;

export const Lines = ({ lines }: { lines: string[] }) => (
  <p className={styles.lines}>
    <RichLines as="span" lines={lines} />
  </p>
);

function Sections({ orders }: CommandCard) {
  if (orders.by !== 'section') return null;
  return (
    <span className={styles.sections} aria-hidden>
      {SECTIONS.map((section, index) => (
        <span key={section} data-orders={Boolean(orders.counts[index])}>
          {orders.counts[index] || ''}
        </span>
      ))}
    </span>
  );
}

export const CommandFace = memo(function CommandFace({ id, ...frame }: Props) {
  const { t } = useTranslation('battle-text');
  const card = useLibrary().command(id);
  const { by } = card.orders;
  const colour = by === 'section' ? COMMAND_LOOK.colour : '#4f9a7c';
  return (
    <Card
      {...frame}
      colour={colour}
      title={nameOf(id)}
      flavour={flavourOf(id)}
      kind={t('kind.command')}
      picture={<Picture seed={id} colour={colour} ground="land" icons={card.art} />}
      corners={{ foot: by === 'section' ? <Sections {...card} /> : 'n' in card.orders && card.orders.n }}
    >
      <Lines lines={commandText(card)} />
    </Card>
  );
});

const OWN_TURN = ['order', 'move', 'attack'];

export const LoreFace = memo(function LoreFace({ id, ...frame }: Props) {
  const { t } = useTranslation('battle-text');
  const library = useLibrary();
  const card = library.lore(id);
  const colour = colourOf(library.ownerOf(id));
  const ground: Ground = OWN_TURN.includes(card.when) ? 'rays' : 'night';
  return (
    <Card
      {...frame}
      colour={colour}
      title={nameOf(id)}
      flavour={flavourOf(id)}
      kind={timingText(card)}
      picture={<Picture seed={id} colour={colour} ground={ground} icons={card.art} />}
      corners={{ left: <RichText text={t('cost.lore', { count: card.cost })} /> }}
    >
      {frame.size === 'held' && <p className={styles.timing}>{timingText(card)}</p>}
      <Lines lines={loreText(card)} />
    </Card>
  );
});

export function ScenarioFace({ id, ...frame }: Props) {
  const { t } = useTranslation('battle-text');
  const library = useLibrary();
  const card = library.scenario(id);
  return (
    <Card
      {...frame}
      colour={colourOf(library.ownerOf(id))}
      title={nameOf(id)}
      flavour={flavourOf(id)}
      kind={t('kind.scenario', { rank: card.rank })}
      picture={<HalfMap card={card} />}
    >
      {scenarioText(card).map((lines, index) => (
        <Lines key={index} lines={lines} />
      ))}
    </Card>
  );
}

export function Stats({ card, health = card.health }: { card: UnitCard; health?: number }) {
  const { t } = useTranslation('battle-text');
  const stats = Object.entries({ move: card.move, dice: card.attack, range: card.range, health });
  return (
    <span className={styles.stats}>
      {stats.map(
        ([word, amount]) =>
          amount !== undefined && (
            <span key={word}>
              <RichLine as="span" text={t('amount', { amount, symbol: `[${word}]` })} />
              <small>{t(`stat.${word}`)}</small>
            </span>
          ),
      )}
    </span>
  );
}

export function Abilities({ card, ground }: { card: UnitCard; ground?: 'dark' }) {
  return (
    <div className={styles.abilities} data-ground={ground}>
      {card.abilities.map((ability, index) => (
        <p key={index}>
          <b>{abilityName(ability)}</b> <RichText text={abilityText(ability)} />
        </p>
      ))}
    </div>
  );
}

/** A unit's card, or the graveyard's. */
export const UnitFace = memo(function UnitFace({ id, faction, ...frame }: Props & { faction: Faction }) {
  const { t } = useTranslation('battle-text');
  const card = faction.units.find((unit) => unit.id === id);
  const colour = colourOf(faction);
  const brief = frame.size === 'small' || frame.size === 'held';
  const cost = <RichText text={t('cost.muster', { count: card?.cost ?? GRAVEYARD_COST })} />;
  if (!card) {
    const picture = <Picture seed={id} colour={colour} ground="night" icons={['gi:tombstone']} />;
    return (
      <Card
        {...frame}
        colour={colour}
        title={nameOf(GRAVEYARD)}
        kind={t('kind.terrain')}
        picture={picture}
        corners={{ left: cost }}
      >
        <Lines lines={[t('graveyard')]} />
      </Card>
    );
  }
  return (
    <Card
      {...frame}
      colour={colour}
      title={nameOf(id)}
      kind={t(`troop.${card.troop}`, { context: card.minion ? 'minion' : undefined })}
      picture={
        <div className={styles.figure}>
          <Portrait figure={card.figure} crop="full" colour={colour} />
        </div>
      }
      corners={{ left: cost, foot: !brief && <Stats card={card} /> }}
    >
      {frame.size === 'held' && <Stats card={card} />}
      <Abilities card={card} />
    </Card>
  );
});
