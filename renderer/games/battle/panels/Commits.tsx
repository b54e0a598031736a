import { useTranslation } from 'react-i18next';
import { RichText } from '#renderer/hud/RichText.tsx';
import type { Stake } from '#shared/games/battle/advice.ts';
import { commitment } from '../dice/commitment.ts';
import { isFree } from '../dice/committing.ts';
import { useAdvice, useDecision, useLibrary, useView } from '../state.ts';
import { stakeText } from '../text/stakes.ts';
import styles from './Actions.module.css';

/** What each ability on offer does and costs, and what the target then stands to suffer. */
export function Commits() {
  const { t } = useTranslation('battle');
  const library = useLibrary();
  const decision = useDecision();
  const advice = useAdvice();
  const kind = useView(({ units, combat }) => units[combat?.attacker ?? -1]?.kind);
  const uses = new Set(decision?.actions.flatMap((action) => (action.type === 'commit' ? action.use : [])));
  const stakes = advice?.stakes ?? [];
  const forTarget = (stake: Stake) => t('stake.target', { stake: stakeText(stake) });
  const resolved = stakes.find(({ action }) => action.type === 'done');
  return (
    <section className={styles.stakes} data-stakes>
      <dl>
        {[...uses].map((use) => {
          const { name, text } = commitment(kind ? library.unit(kind) : undefined, use);
          const stake = stakes.find(({ action }) => action.type === 'commit' && action.use === use);
          const onField = use === 'influence' && !isFree(advice, use);
          return (
            <div key={use}>
              <dt>{name}</dt>
              <dd>
                <RichText text={text} /> <strong>{onField ? t('dice.pickMinion') : stake && forTarget(stake)}</strong>
              </dd>
            </div>
          );
        })}
        {resolved && (
          <div>
            <dt>{t('done.commit')}</dt>
            <dd>{forTarget(resolved)}</dd>
          </div>
        )}
      </dl>
    </section>
  );
}
