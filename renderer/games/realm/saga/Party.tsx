import { useTranslation } from 'react-i18next';
import { RichText } from '#renderer/hud/RichText.tsx';
import { Ring } from '#renderer/hud/Ring.tsx';
import { perContent } from '#renderer/play/lookUp.ts';
import { Twists } from '#renderer/play/twists/Twists.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import { finder } from '#shared/finder.ts';
import type { Seat } from '#shared/game.ts';
import { BOONS } from '#shared/games/realm/constants.ts';
import { allCards, type RealmContent } from '#shared/games/realm/content.ts';
import { RENOWN, type Traveller, winsOf } from '#shared/games/realm/saga.ts';
import { RealmCard } from '../cards/RealmCard.tsx';
import styles from './Saga.module.css';
import { meansText, type SagaProps, scarName, travellerName } from './words.ts';

export const cardsOf = perContent((content: RealmContent) => finder(allCards(content)));

export const HeroFace = ({ content, hero, seat }: { content: RealmContent; hero: Traveller; seat: Seat }) => (
  <Ring seat={seat} className={styles.face}>
    <Portrait figure={content.figures[hero.id ?? '']} />
  </Ring>
);

/** A hero's name, its renown, and what it begins each game with. */
export function HeroHeading({ hero, seat, ...props }: SagaProps & { hero: Traveller; seat: Seat }) {
  const { t } = useTranslation('realm-saga');
  const { means } = hero;
  const gains = (['gold', ...BOONS] as const)
    .filter((kind) => means[kind] > 0)
    .map((kind) => meansText({ do: kind, n: means[kind] }));
  return (
    <header className={styles.heading}>
      <HeroFace content={props.content} hero={hero} seat={seat} />
      <div>
        <h3>
          <bdi>{travellerName(props, seat)}</bdi>
        </h3>
        <RichText
          text={[t('renown', { n: means.renown }), t('wins', { n: winsOf(props.campaign.carried, seat) }), ...gains].join(' · ')}
        />
      </div>
    </header>
  );
}

/** Each hero, with the cards that it will bring to the next game. */
export function Party(props: SagaProps) {
  const { t } = useTranslation('realm-saga');
  const card = cardsOf(props.content);
  const { heroes, scars, table } = props.campaign.carried;
  return (
    <div className={styles.saga}>
      {heroes.map((hero, seat) => (
        <section key={seat}>
          <HeroHeading {...props} hero={hero} seat={seat} />
          {hero.knacks.length > 0 && <Twists game="realm" ids={hero.knacks} />}
          <div className={styles.cards}>
            {[hero.id ?? [], ...hero.kept.assets, ...hero.kept.skills].flat().map((id) => (
              <RealmCard key={id} card={card(id)} size="held" />
            ))}
          </div>
        </section>
      ))}
      <p className={styles.note}>{t('about', RENOWN)}</p>
      {heroes.length > 1 && !table.together && <p className={styles.note}>{t('standing')}</p>}
      {scars.length > 0 && <p className={styles.note}>{t('where.burnt', { places: scars.map(scarName) })}</p>}
    </div>
  );
}
