import { useTranslation } from 'react-i18next';
import { marksText } from '#renderer/play/marks.ts';
import type { MatchResult } from '#shared/profile.ts';
import styles from './Records.module.css';
import { dateText, rivalName, type Words } from './words.ts';

/** A list of games under a heading. With `byDay`, each is dated as the game of the day that it was. */
export function Recent({
  title,
  results,
  words,
  byDay,
}: {
  title: string;
  results: MatchResult[];
  words: Words;
  byDay?: boolean;
}) {
  const { t } = useTranslation('records');
  if (results.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <ul className={styles.recent}>
        {results.map(({ id, at, result, shared, scenario, sides, rival, score, trial, daily, inCampaign, marks }) => {
          const shown = shared && result === 'won' ? 'shared' : result;
          const details = [
            dateText(new Date(byDay ? `${daily}T12:00` : at)),
            sides.map((side) => words.side(side)).join(', '),
            rival !== 'none' && rivalName(rival),
            trial && t('campaign:twists.trial', { trial }),
            inCampaign && t('inCampaign'),
            daily && !byDay && t('daily'),
            marksText(marks),
          ];
          return (
            <li key={id}>
              <b data-result={shown}>{t(`result.${shown}`)}</b>
              <bdi>{words.scenario(scenario)}</bdi>
              <strong>{t('number', { number: score })}</strong>
              <small>{details.filter(Boolean).join(' · ')}</small>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
