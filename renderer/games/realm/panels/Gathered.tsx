import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RichLines } from '#renderer/hud/RichText.tsx';
import { Tally } from '#renderer/hud/Tally.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { present } from '#renderer/play/cards/prose.ts';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import { idsIn } from '#shared/cards/validate.ts';
import type { Card } from '#shared/games/realm/cards.ts';
import type { HeroView } from '#shared/games/realm/view.ts';
import { idsOf } from '#shared/id.ts';
import { BuildTag } from '../cards/BuildTag.tsx';
import { useContent, useLibrary } from '../state.ts';
import { forbiddenText, shapeName } from '../text/callings.ts';
import { cardName } from '../text/names.ts';
import styles from './Gathered.module.css';
import { Mark } from './Stats.tsx';

type Props = { hero: HeroView };

const Badge = ({ lines, children }: { lines: string[]; children: ReactNode }) => (
  <Fact className={styles.badge} label={lines[0] ?? ''} tip={<RichLines as="div" lines={lines} />}>
    {children}
  </Fact>
);

/** This turn's hexes and terrains, for a hero with cards that count them. */
function Trail({ hero: { trail }, cards }: Props & { cards: Card[] }) {
  const { t } = useTranslation('realm');
  const counted = trail.hexes > 0 ? idsOf(idsIn(cards, 'measure')) : [];
  const [hexes, terrains] = [counted.includes('hexes'), counted.includes('terrains')];
  if (!hexes && !terrains) return null;
  return (
    <Badge lines={[t('gathered.trail', { hexes: trail.hexes, terrains: trail.terrains.length })]}>
      {hexes && (
        <>
          <Mark word="road" />
          {trail.hexes}
        </>
      )}
      {terrains && trail.terrains.map((terrain) => <Mark key={terrain} word={terrain} />)}
    </Badge>
  );
}

/** A hero's shape, followers and flasks, and how many cards it has of each build: of the `most` that it has gone furthest in. */
export function Gathered({ hero, most }: Props & { most?: number }) {
  const { t } = useTranslation('realm');
  const { card } = useLibrary();
  const { figures, builds } = useContent();
  const own = card(hero.id);
  if (own.type !== 'hero') return null;
  const held = [...hero.skills, ...hero.assets].map(card);
  const begun = builds
    .map((build) => ({ build, cards: held.filter((each) => 'build' in each && each.build === build.id) }))
    .filter(({ cards }) => cards.length > 0)
    .sort((a, b) => b.cards.length - a.cards.length);
  return (
    <div className={styles.gathered} data-gathered>
      {hero.changed && (
        <Badge lines={present([shapeName(hero.id), forbiddenText(own)])}>
          <Mark word="changed" />
          {shapeName(hero.id)}
        </Badge>
      )}
      {own.flasks && (
        <Badge lines={[t('gathered.flasks', { n: hero.flasks, most: own.flasks })]}>
          <Mark word="flasks" />
          <Tally value={hero.flasks} />
          <small>/{own.flasks}</small>
        </Badge>
      )}
      {own.pack && (
        <Badge
          lines={[t('gathered.followers', { n: hero.followers.length, most: own.pack.most }), ...hero.followers.map(cardName)]}
        >
          <Mark word="followers" />
          {Array.from({ length: own.pack.most }, (_, place) => hero.followers[place]).map((id, place) => (
            <span key={place} className={styles.follower}>
              {id && <Portrait figure={figures[id]} crop="bust" />}
            </span>
          ))}
        </Badge>
      )}
      <Trail hero={hero} cards={[own, ...held]} />
      {begun.slice(0, most).map(({ build, cards }) => {
        const words = `realm-cards:builds.${build.id}`;
        const title = t('gathered.build', { build: t(`${words}.name`), n: cards.length });
        return (
          <Badge key={build.id} lines={[title, t(`${words}.aim`), ...cards.map(({ id }) => cardName(id))]}>
            <BuildTag build={build} bare />
            {cards.length}
          </Badge>
        );
      })}
    </div>
  );
}

/** On a rival's plate, where the face already shows its shape. */
export function GatheredInBrief({ hero }: Props) {
  const own = useLibrary().card(hero.id);
  if (own.type !== 'hero' || !(own.flasks ?? own.pack)) return null;
  return (
    <span className={styles.brief}>
      <Mark word={own.flasks ? 'flasks' : 'followers'} />
      <Tally value={own.flasks ? hero.flasks : hero.followers.length} />
    </span>
  );
}
