// The two things that are climbed over many games: the trials, and the campaigns' endings.
import { useTranslation } from 'react-i18next';
import { Icon } from '#renderer/hud/Icon.tsx';
import { partyText } from '#renderer/play/campaignWords.ts';
import { farthestRuns } from '#renderer/play/honours.ts';
import { DIFFICULTIES } from '#shared/campaign/graph.ts';
import type { GameRecords, RunResult } from '#shared/profile.ts';
import type { CampaignOutline } from '#shared/repertoire.ts';
import { Marked } from './Marked.tsx';
import styles from './Records.module.css';
import type { Words } from './words.ts';

export function Trials({ records: { trial, trials }, height = 0 }: { records: GameRecords; height?: number }) {
  const { t } = useTranslation('records');
  const rungs = Array.from({ length: Math.max(height, trial) }, (_, index) => index + 1);
  if (rungs.length === 0) return null;
  return (
    <section>
      <h3>
        {t('trials')} <small>{trial > 0 ? t('highestTrial', { trial }) : t('noTrial')}</small>
      </h3>
      <ol className={styles.trials}>
        {rungs.map((rung) => (
          <li
            key={rung}
            data-won={rung in trials}
            aria-label={t(rung in trials ? 'end.trial' : 'campaign:twists.trial', { trial: rung })}
          >
            {rung}
            <Marked marks={trials[rung]?.marks} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function Ending({ name, runs }: { name: string; runs: RunResult[] }) {
  const { t } = useTranslation('campaign');
  const rank = ({ difficulty, oneLife }: RunResult) => 2 * DIFFICULTIES.indexOf(difficulty) + Number(oneLife);
  return (
    <li>
      <Icon name={runs[0]?.result === 'won' ? 'gi:laurel-crown' : 'gi:tombstone'} />
      <bdi>{name}</bdi>
      {runs
        .toSorted((a, b) => rank(a) - rank(b))
        .map(({ id, difficulty, oneLife, marks }) => (
          <small key={id}>
            {[t(`difficulty.${difficulty}`), oneLife && t('oneLife')].filter(Boolean).join(' · ')}
            <Marked marks={marks} />
          </small>
        ))}
    </li>
  );
}

function Farthest({ name, party, runs }: { name: string; party: number; runs: RunResult[] }) {
  const { t } = useTranslation('campaign');
  return (
    <li>
      <Icon name="gi:trophy" />
      <bdi>{[t('reached.best', { name }), partyText(party)].join(' · ')}</bdi>
      {runs.map(({ id, difficulty, reached, marks }) => (
        <small key={id}>
          {t('flag.set', { name: t(`difficulty.${difficulty}`), n: reached?.n })}
          <Marked marks={marks} />
        </small>
      ))}
    </li>
  );
}

/** An ending that has not been reached is only counted, so that its name spoils nothing. */
export function Campaigns({
  records,
  outlines = [],
  words,
}: {
  records: GameRecords;
  outlines?: CampaignOutline[];
  words: Words;
}) {
  const { t } = useTranslation('records');
  const ids = [...new Set([...outlines.map(({ id }) => id), ...Object.keys(records.campaigns)])];
  if (ids.length === 0) return null;
  return (
    <section>
      <h3>{t('campaigns')}</h3>
      {ids.map((id) => {
        const ends = records.campaigns[id]?.ends ?? [];
        const byEnding = new Map(ends.map(({ ending }) => [ending, ends.filter((run) => run.ending === ending)]));
        const all = outlines.find((outline) => outline.id === id)?.endings;
        const some = all?.filter((ending) => byEnding.has(ending)).length;
        return (
          <div key={id} className={styles.campaign}>
            <h4>
              <bdi>{words.campaign(id)}</bdi> {all && <small>{t('endings', { some, all: all.length })}</small>}
            </h4>
            <ul>
              {farthestRuns(records, id).map(({ party, runs }) => (
                <Farthest key={party} name={words.record(id)} party={party} runs={runs} />
              ))}
              {[...byEnding].map(([ending, runs]) => (
                <Ending
                  key={ending ?? ''}
                  name={ending ? words.ending(id, ending) || t(`campaign:unnamed.${runs[0]?.result}`) : t('campaign:fallen.name')}
                  runs={runs}
                />
              ))}
            </ul>
          </div>
        );
      })}
    </section>
  );
}
