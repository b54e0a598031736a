import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import type { CampProps } from '#renderer/play/campaign/screen.ts';
import { Twist } from '#renderer/play/twists/Twists.tsx';
import { type Seat, same } from '#shared/game.ts';
import { siteName } from '#shared/games/realm/graph.ts';
import { baggageIn, type RealmCampaign, type Traveller } from '#shared/games/realm/saga.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { RealmCard } from '../cards/RealmCard.tsx';
import { cardName, landName } from '../text/names.ts';
import { cardsOf, HeroFace, HeroHeading } from './Party.tsx';
import styles from './Saga.module.css';
import { meansText, scarName, travellerName } from './words.ts';

type Props = CampProps<Realm, RealmCampaign>;
type OwnProps = Props & { hero: Traveller; seat: Seat };

function Heirlooms({ content, hero, seat, actions, act, pile }: OwnProps & { pile: 'assets' | 'skills' }) {
  const { t } = useTranslation('realm-saga');
  const { held, kept, means } = hero;
  const [counted, most] =
    pile === 'assets' ? [baggageIn(content, kept.assets), means.keepAssets] : [kept.skills, means.keepSkills];
  if (held[pile].length === 0) return null;
  return (
    <section>
      <h4>{t(`keep.${pile}`, { n: counted.length, most })}</h4>
      {counted.length < kept[pile].length && <p className={styles.note}>{t('keep.personal')}</p>}
      <div className={styles.cards}>
        {held[pile].map((id) => {
          const isKept = kept[pile].includes(id);
          const action = actions.find((each) => each.type === 'keep' && each.seat === seat && each.card === id);
          return (
            <CardButton
              key={id}
              className={styles.heirloom}
              label={cardName(id)}
              aria-pressed={isKept}
              verb={isKept && t('keep.kept')}
              note={!isKept && t(action ? 'keep.instead' : 'keep.noRoom')}
              data-of={id}
              data-choice={action?.type}
              onPress={action && (() => act(action))}
            >
              <RealmCard card={cardsOf(content)(id)} size="held" />
            </CardButton>
          );
        })}
      </div>
    </section>
  );
}

function Favours({ offers: { favours }, stock, hero, seat, actions, act }: OwnProps) {
  const { t } = useTranslation('realm-saga');
  if (favours.length === 0) return null;
  return (
    <section>
      <h4>{t('favours.title')}</h4>
      <div className={styles.favours}>
        {favours.map((offer, favour) => {
          const action = actions.find((each) => each.type === 'buy' && each.seat === seat && each.favour === favour);
          const isBought = stock[seat]?.includes(favour) ?? false;
          const reason = isBought ? 'bought' : offer.price > hero.means.renown ? 'dear' : 'useless';
          return (
            <Button
              key={favour}
              tip={t(`favours.tip.${offer.do}`)}
              refusal={action ? undefined : t(`favours.${reason}`)}
              data-choice={action?.type}
              data-bought={isBought || undefined}
              onPress={() => action && act(action)}
            >
              <RichText text={meansText(offer)} />
              <small>{isBought ? t('favours.bought') : t('favours.price', { n: offer.price })}</small>
            </Button>
          );
        })}
      </div>
    </section>
  );
}

/** R72 */
function Knacks({ offers: { knacks }, hero, seat, act }: OwnProps) {
  const { t } = useTranslation('realm-saga');
  if (!knacks) return null;
  return (
    <section>
      <h4>{t('knacks.title')}</h4>
      <div className={styles.knacks}>
        {knacks.map((knack) => {
          const isTaken = hero.knacks.includes(knack);
          return (
            <Button
              key={knack}
              variant="bare"
              tip={t(`realm-story:twists.${knack}.flavour`)}
              placement="left"
              aria-pressed={isTaken}
              data-choice={isTaken ? undefined : 'adopt'}
              onPress={() => isTaken || act({ type: 'adopt', seat, knack })}
            >
              <Twist game="realm" id={knack} note={isTaken ? t('knacks.taken') : undefined} />
            </Button>
          );
        })}
      </div>
    </section>
  );
}

/** R73 */
function Ruins({ offers: { rebuild }, campaign: { carried }, seat, actions, act }: OwnProps) {
  const { t } = useTranslation('realm-saga');
  if (!rebuild || carried.scars.length === 0) return null;
  return (
    <section>
      <h4>{t('ruins.title', { n: rebuild })}</h4>
      <div className={styles.favours}>
        {carried.scars.map((scar) => {
          const action = actions.find((each) => same(each, { type: 'rebuild', seat, scar }));
          return (
            <Button
              key={siteName(scar)}
              tip={t('ruins.tip')}
              refusal={action ? undefined : t('favours.dear')}
              data-choice={action?.type}
              onPress={() => action && act(action)}
            >
              {scarName(scar)}
              <small>{landName({ id: scar.land })}</small>
            </Button>
          );
        })}
      </div>
    </section>
  );
}

/** R48. Each person chooses for one hero at a time. The computer's heroes have chosen already. */
export function Camp(props: Props) {
  const { t } = useTranslation('realm-saga');
  const { content, players, campaign } = props;
  const people = [...campaign.carried.heroes.entries()].filter(([seat]) => players[seat]?.control === 'person');
  const [chosen, choose] = useState<Seat>();
  const [seat, hero] = people.find(([each]) => each === chosen) ?? people[0] ?? [];
  if (seat === undefined || !hero) return null;
  const own = { ...props, hero, seat };
  return (
    <div className={styles.saga}>
      {people.length > 1 && (
        <fieldset className={styles.people} aria-label={t('whose')}>
          {people.map(([each, traveller]) => (
            <Button
              key={each}
              variant={each === seat ? 'normal' : 'quiet'}
              aria-pressed={each === seat}
              onPress={() => choose(each)}
            >
              <HeroFace content={content} hero={traveller} seat={each} />
              <bdi>{travellerName(props, each)}</bdi>
            </Button>
          ))}
        </fieldset>
      )}
      <HeroHeading {...own} />
      <Knacks {...own} />
      <Favours {...own} />
      <Ruins {...own} />
      <Heirlooms {...own} pile="assets" />
      <Heirlooms {...own} pile="skills" />
    </div>
  );
}
