import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { same } from '#shared/game.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import { useChoices } from '../panels/choices.ts';
import { useRealm } from '../state.ts';
import { cardName } from '../text/names.ts';
import { goalName, setGoal, useGoal } from './goal.ts';
import styles from './Journey.module.css';
import { headFor, likelyActions, useJourney, useJourneyTo } from './journeys.ts';
import { placesOf } from './places.ts';

export const GOAL_LOOK = { icon: 'gi:flying-flag', colour: '#5fe8c8' };

/** The viewer's goal and how far away it is, with the way to drop it. */
export function GoalRow() {
  const { t } = useTranslation('realm');
  const goal = useGoal();
  const { journey, current } = useJourney();
  const moving = useRealm(({ view, viewer }) => view.roll?.purpose === 'move' && view.roll.seat === viewer);
  if (!goal) return null;
  return (
    <section
      className={styles.goal}
      style={{ borderColor: GOAL_LOOK.colour }}
      aria-label={t('journey.title')}
      aria-busy={!current && journey !== null}
      data-goal={journey?.path.at(-1)}
    >
      <Icon name={GOAL_LOOK.icon} colour={GOAL_LOOK.colour} />
      <div className={styles.words} role="status">
        <strong>{t('journey.goal', { goal: goalName(goal) })}</strong>
        {journey === null && <span>{t('journey.none')}</span>}
        {journey && <span>{t(moving ? 'journey.afterMove' : 'journey.about', { count: likelyActions(journey) })}</span>}
        {journey?.harm && (
          <span className={styles.harm}>
            <RichText text={t('journey.harm', { count: journey.harm.damage })} />
          </span>
        )}
      </div>
      <Button variant="quiet" icon="close" label={t('journey.clear')} placement="right" onPress={() => setGoal(null)} />
    </section>
  );
}

/** Rolls and walks for the player. */
export function HeadFor({ placement }: { placement?: 'bottom' }) {
  const { t } = useTranslation('realm');
  const goal = useGoal();
  const onward = useJourney().current?.onward;
  if (!goal || !onward) return null;
  return (
    <Button
      variant="primary"
      icon={GOAL_LOOK.icon}
      tip={t('journey.goTip')}
      placement={placement}
      shortcut="Y"
      data-choice="goal"
      onPress={() => headFor(goal)}
    >
      {t('journey.go')}
    </Button>
  );
}

/** How far away a card's place is. While the hero can move, a press makes it the goal and sets out at once. */
export function SetOut({ card }: { card: CardId }) {
  const { t } = useTranslation('realm');
  const { offered } = useChoices();
  const current = useGoal();
  const journey = useJourneyTo(card);
  const here = useRealm(({ view, viewer }) => view.heroes[viewer]?.hex);
  const places = placesOf(card);
  if (places.length === 0) return null;
  const away = journey && t(journey.path.length > 0 ? 'journey.actions' : 'journey.here', { count: likelyActions(journey) });
  if (!offered({ type: 'roll' }) || places.some((hex) => hex === here)) return away && <div className={styles.away}>{away}</div>;
  const setOut = () => {
    setGoal({ card }, { shown: false });
    headFor({ card });
  };
  return (
    <Button
      className={styles.setOut}
      icon="gi:rolling-dices"
      aria-label={[t('journey.setOutFor', { card: cardName(card) }), away].filter(Boolean).join(', ')}
      tip={t('journey.goTip')}
      data-set-out={places.join(' ')}
      data-current={same(current, { card }) || undefined}
      onPress={setOut}
    >
      {t('journey.setOut')} <small>{away}</small>
    </Button>
  );
}
