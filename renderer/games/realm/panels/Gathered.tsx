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

/** The fights won, and this turn's hexes and terrains, for a hero with cards that count them. */
function Tallies({ hero: { trail, tally }, cards }: Props & { cards: Card[] }) {
  const { t } = useTranslation('realm');
  const counted = idsOf(idsIn(cards, 'measure'));
  const [hexes, terrains] = [counted.includes('hexes'), counted.includes('terrains')];
  return (
    <>
      {counted.includes('wins') && (
        <Badge lines={[t('gathered.wins', { n: tally.wins })]}>
          <Mark word="combat" />
          {tally.wins}
        </Badge>
      )}
      {trail.hexes > 0 && (hexes || terrains) && (
        <Badge lines={[t('gathered.trail', { hexes: trail.hexes, terrains: trail.terrains.length })]}>
          {hexes && <Mark word="road" />}
          {hexes && trail.hexes}
          {terrains && trail.terrains.map((terrain) => <Mark key={terrain} word={terrain} />)}
        </Badge>
      )}
    </>
  );
}

/** A hero's shape, flasks and followers. */
export function Gathered({ hero }: Props) {
  const { t } = useTranslation('realm');
  const { figures } = useContent();
  const own = useLibrary().card(hero.id);
  if (own.type !== 'hero') return null;
  return (
    <>
      {hero.changed && (
        <Badge lines={present([shapeName(hero.id), forbiddenText(own)])}>
          <Mark word="changed" />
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
          {Array.from({ length: own.pack.most }, (_, place) => hero.followers[place]).map((id, place) => (
            <span key={place} className={styles.follower} data-vacant={!id || undefined}>
              {id ? <Portrait figure={figures[id]} crop="bust" /> : <Mark word="followers" />}
            </span>
          ))}
        </Badge>
      )}
    </>
  );
}

/** What a hero's cards count: how many it has of each build, its wins, and this turn's way. */
export function Counts({ hero }: Props) {
  const { t } = useTranslation('realm');
  const { card } = useLibrary();
  const held = [...hero.skills, ...hero.assets].map(card);
  const begun = useContent()
    .builds.map((build) => ({ build, cards: held.filter((each) => 'build' in each && each.build === build.id) }))
    .filter(({ cards }) => cards.length > 0)
    .sort((a, b) => b.cards.length - a.cards.length);
  return (
    <div className={styles.counts}>
      {begun.map(({ build, cards }) => {
        const words = `realm-cards:builds.${build.id}`;
        const title = t('gathered.build', { build: t(`${words}.name`), n: cards.length });
        return (
          <Badge key={build.id} lines={[title, t(`${words}.aim`), ...cards.map(({ id }) => cardName(id))]}>
            <BuildTag build={build} bare />
            {cards.length}
          </Badge>
        );
      })}
      <Tallies hero={hero} cards={[card(hero.id), ...held]} />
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
