import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { classes } from '#renderer/hud/classes.ts';
import { AfterDeal, Deal } from '#renderer/hud/Deal.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { ownWording } from '#renderer/play/cards/prose.ts';
import { same } from '#shared/game.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import type { RealmView } from '#shared/games/realm/view.ts';
import { CardHandle } from '../cards/CardHandle.tsx';
import { deckOf } from '../cards/look.ts';
import cardStyles from '../cards/RealmCard.module.css';
import { Branch, RealmCard } from '../cards/RealmCard.tsx';
import { useLibrary, useRealm } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { outcomeOf, situation } from '../text/tales.ts';
import styles from './Centre.module.css';
import { choose, useChoices } from './choices.ts';
import { Tale } from './Tale.tsx';
import { Taming } from './Taming.tsx';

/** The cards after this one are dealt along with it, so that a large test takes no longer. */
const LAST_DEALT = 4;
const MEETINGS: RealmEvent['type'][] = ['adventured', 'story', 'faced', 'attempted', 'chose', 'questDone'];

/** The option chosen, or the tier reached, at this meeting with the card. */
function takenOn(id: CardId, log: RealmEvent[]): number | undefined {
  const last = log.findLast((event) => MEETINGS.includes(event.type) && 'card' in event && event.card === id);
  return last?.type === 'chose' ? last.option : last?.type === 'questDone' ? last.tier : undefined;
}

/** What came of this meeting with an event, once it has ended. */
function outcomeOn(id: CardId, log: RealmEvent[]): string {
  const last = log.findLast((event) => [...MEETINGS, 'eventEnded'].includes(event.type) && 'card' in event && event.card === id);
  return last ? outcomeOf(last) : '';
}

interface Props {
  id: CardId;
  event?: RealmEvent;
  held?: boolean;
  /** It stands at the side of the table, where there is no room to lay it wide. */
  aside?: boolean;
}

/** The card being resolved, with its options or tiers as buttons when the viewer is to choose among them. */
export function Spotlight({ id, event, held, aside }: Props) {
  const { t } = useTranslation('realm');
  const card = useLibrary().card(id);
  const deck = useRealm(({ content }) => deckOf(card, content));
  const { prompt, offered, odds, refusal } = useChoices();
  const taken = useRealm(({ log }) => takenOn(id, log));
  const outcome = useRealm(({ log }) => outcomeOn(id, log));
  const about = event && 'card' in event && event.card === id ? event : undefined;

  const branch = (index: number, words: ReactNode) => {
    const action: RealmAction = card.type === 'event' ? { type: 'option', option: index } : { type: 'tier', tier: index };
    if (!event && (prompt?.ask === 'event' || prompt?.ask === 'explore')) {
      const open = offered(action);
      return (
        <Button
          variant="bare"
          className={cardStyles.choice}
          odds={odds(action)}
          refusal={open ? undefined : (refusal((refused) => same(refused, action)) ?? t(`closed.${action.type}`))}
          placement="right"
          shortcut={String(index + 1)}
          data-choice={open ? action.type : undefined}
          data-of={index}
          onPress={() => choose(action)}
        >
          <span>{words}</span>
        </Button>
      );
    }
    return <Branch taken={taken === index}>{words}</Branch>;
  };

  const isTale = card.type === 'event' && situation(card) !== '' && !ownWording(`realm-cards:${id}.text`);
  const tamed = !event && prompt?.tamed?.card === id ? prompt.tamed : undefined;
  const failed = about?.type === 'questStays' || (about?.type === 'eventEnded' && !about.success);
  const passed = about?.type === 'eventEnded' && about.tested;
  const stamp = failed ? 'failed' : passed ? 'success' : about && { questDone: 'done', kept: 'kept' }[about.type as string];
  return (
    <div className={styles.spotlight} data-spotlight>
      <Deal key={id} deck={deck} back={SYMBOL_LOOKS[deck]} held={held}>
        <RealmCard
          card={card}
          size={isTale && taken === undefined && !aside ? 'wide' : 'spread'}
          ability={prompt?.card === id ? prompt.ability : undefined}
          branch={branch}
        >
          {isTale ? <Tale card={card} taken={taken} outcome={outcome} branch={branch} /> : tamed && <Taming {...tamed} />}
        </RealmCard>
      </Deal>
      {stamp && <div className={classes(styles.stamp, failed && styles.failed)}>{t(`stamps.${stamp}`)}</div>}
    </div>
  );
}

/** R22: the skill cards turned up, and the successes among them. */
export function TestCards({ test: { attribute, drawn, successes } }: { test: NonNullable<RealmView['test']> }) {
  const { t } = useTranslation('realm');
  const { card } = useLibrary();
  return (
    <section data-test className={styles.test} aria-label={t(`test.${attribute}`)}>
      <h2>
        <RichText text={`[${attribute}]`} /> {t(`test.${attribute}`)}
      </h2>
      <div className={styles.drawn}>
        {drawn.length === 0 && t('test.none')}
        {drawn.map((id, order) => {
          const skill = card(id);
          const success = skill.type === 'skill' && skill.success;
          return (
            <Deal key={id} deck="skill" back={SYMBOL_LOOKS.skill} order={Math.min(order, LAST_DEALT)}>
              <CardHandle id={id} inert placement="bottom" className={success ? styles.hit : styles.miss}>
                <RealmCard card={skill} size="small" />
                {success && (
                  <span className={styles.star}>
                    <RichText text="[success]" />
                  </span>
                )}
              </CardHandle>
            </Deal>
          );
        })}
      </div>
      <AfterDeal key={drawn.length} order={Math.min(drawn.length - 1, LAST_DEALT)} className={styles.result}>
        <strong>{t('test.successes', { count: successes })}</strong>
      </AfterDeal>
    </section>
  );
}
