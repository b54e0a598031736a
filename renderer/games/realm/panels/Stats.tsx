import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '#renderer/hud/Icon.tsx';
import { Meter } from '#renderer/hud/Meter.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { Tally } from '#renderer/hud/Tally.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { same } from '#shared/game.ts';
import { ATTRIBUTES, COLOURS } from '#shared/games/realm/constants.ts';
import type { HeroView } from '#shared/games/realm/view.ts';
import { Orbs } from '../cards/Orbs.tsx';
import { TokenChip } from '../fight/TokenChip.tsx';
import { useBoon, useLibrary, useScenario, useShowsBoon, useVillain, useVillainMatters } from '../state.ts';
import { markerWord, SYMBOL_LOOKS, type SymbolWord } from '../symbols.ts';
import { cardName } from '../text/names.ts';
import { healthPer } from '../text/scenario.ts';
import { countOf } from './moves.ts';
import styles from './Sheet.module.css';

type Props = { hero: HeroView };

export const Mark = ({ word }: { word: SymbolWord }) => (
  <Icon name={SYMBOL_LOOKS[word].icon} colour={SYMBOL_LOOKS[word].colour} />
);

function Figure({ name, count, values, children }: { name: string; count: number; values?: object; children: ReactNode }) {
  const { t } = useTranslation('realm');
  return (
    <Fact
      className={styles.stat}
      label={t(`stats.${name}`, { count, ...values })}
      tip={<RichText text={t(`stats.${name}Tip`, { count, ...values })} />}
    >
      <span className={styles.figure}>
        {children}
        <Tally value={count} />
      </span>
      <span className={styles.word}>{t(`words.${name}`)}</span>
    </Fact>
  );
}

/** Its children follow from its other props, and a move changes few of them. */
const Stat = memo(Figure, (a, b) => a.name === b.name && a.count === b.count && same(a.values, b.values));

export function Health({ hero: { stats, damage } }: Props) {
  return (
    <span className={styles.health}>
      <Stat name="health" count={stats.health - damage} values={{ most: stats.health }}>
        <Mark word="health" />
        <Meter value={stats.health - damage} most={stats.health} />
      </Stat>
    </span>
  );
}

/** Each attribute, with a dot for each skill that it allows: filled when the skill is learned. */
export function Attributes({ hero }: Props) {
  const { card } = useLibrary();
  const skills = hero.skills.map(card);
  return (
    <>
      {ATTRIBUTES.map((attribute) => {
        const learned = countOf(skills, attribute);
        const value = hero.stats[attribute];
        return (
          <Stat key={attribute} name={attribute} count={value} values={{ learned }}>
            <Mark word={attribute} />
            <span className={styles.dots} style={{ color: SYMBOL_LOOKS[attribute].colour }}>
              {Array.from({ length: value }, (_, dot) => dot).map((dot) => (
                <i key={dot} data-lit={dot < learned || undefined} />
              ))}
            </span>
          </Stat>
        );
      })}
      <Stat name="speed" count={hero.stats.speed}>
        <Mark word="speed" />
      </Stat>
      <Stat name="hand" count={hero.stats.hand} values={{ held: hero.handCount }}>
        <Mark word="hand" />
      </Stat>
    </>
  );
}

export function Wealth({ hero }: Props) {
  const phase = useVillain();
  const matters = useVillainMatters();
  const boon = useBoon();
  const showsBoon = useShowsBoon(hero);
  const [villain, [icon = '']] = [cardName(phase.id), phase.art];
  const less = -phase.healthChanges.reduce(
    (total, change) => total + ('measure' in change && change.measure === boon ? (change.times ?? 1) : 0),
    0,
  );
  const feeding = useScenario().markers.filter((kind) => healthPer(kind, phase) > 0);
  const markers = feeding.map(({ id }) => `[${markerWord(id)}]`).join('');
  return (
    <>
      <Stat name="gold" count={hero.gold}>
        <Mark word="gold" />
      </Stat>
      {showsBoon && (
        <Stat name={boon} count={hero[boon]} values={{ villain, less }}>
          <Mark word={boon} />
        </Stat>
      )}
      {matters && (
        <Stat
          name="villain"
          count={hero.villainHealth}
          values={{ villain, markers, context: less <= 0 || phase.hunt ? 'card' : markers ? `${boon}Markers` : boon }}
        >
          <Icon name={icon} colour={SYMBOL_LOOKS.villain.colour} />
        </Stat>
      )}
      <span className={styles.trophies}>
        {COLOURS.map((colour) => (
          <Stat key={colour} name={colour} count={hero.trophies[colour]}>
            <Orbs orbs={[colour]} />
          </Stat>
        ))}
      </span>
    </>
  );
}

export const Tokens = memo(
  ({ hero }: Props) => hero.tokens.map((token, index) => <TokenChip key={index} token={token} />),
  (a, b) => a.hero.tokens === b.hero.tokens,
);
