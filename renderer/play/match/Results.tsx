import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { request } from '#renderer/bridge.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { deedsOf } from '#shared/deeds/lists.ts';
import { Fault } from '#shared/fault.ts';
import { hasPerson } from '#shared/ipc.ts';
import type { Recorded } from '#shared/profile.ts';
import { marksText } from '../marks.ts';
import { usePlayback } from '../playback.ts';
import { profileName, useProfiles } from '../profile.ts';
import styles from './Results.module.css';

function Feat({ icon, children }: { icon: string; children: string }) {
  return (
    <span className={styles.feat}>
      <Icon name={icon} />
      {children}
    </span>
  );
}

function Result({ recorded }: { recorded: Recorded }) {
  const { t } = useTranslation('records');
  const { result, best, streak, countedBefore } = recorded;
  const { game, score, trial, daily, marks } = result;
  const several = useProfiles(({ all }) => all.length > 1);
  const isBest = !countedBefore && best !== undefined && score > best;
  const notes = [
    best !== undefined && t(isBest ? 'end.formerBest' : 'end.best', { best }),
    daily && !countedBefore && t(recorded.laterAttempt ? 'end.laterAttempt' : 'end.daily'),
    marksText(marks),
    countedBefore && t('end.countedBefore'),
  ];
  return (
    <li className={styles.result}>
      {several && <bdi className={styles.name}>{profileName(recorded)}</bdi>}
      <Fact className={styles.score} label={t('end.score', { score })} tip={t(`scoring.${game}`)}>
        {t('score')} <b>{t('number', { number: score })}</b>
      </Fact>
      {isBest && <Feat icon="gi:trophy-cup">{t('end.newBest')}</Feat>}
      {recorded.firstWin && <Feat icon="check">{t('end.firstWin')}</Feat>}
      {recorded.firstOfTrial && <Feat icon="gi:ladder">{t('end.trial', { trial })}</Feat>}
      {streak > 1 && <Feat icon="gi:flame">{t('end.streak', { count: streak })}</Feat>}
      {deedsOf(game)
        .filter(({ id }) => recorded.deeds.includes(id))
        .map(({ id, art }) => {
          const label = t('end.deed', { name: t(`deeds:${game}.${id}.name`) });
          return (
            <Fact key={id} className={styles.deed} label={label} tip={t(`deeds:${game}.${id}.text`)}>
              <Icon name={art[0] ?? ''} />
              {label}
            </Fact>
          );
        })}
      <span className={styles.notes}>{notes.filter(Boolean).join(' · ')}</span>
    </li>
  );
}

/** What the finished match has added to the records of each profile that played it. */
export function Results() {
  const { t } = useTranslation('records');
  const played = usePlayback(({ shown }) => shown?.players.some(hasPerson));
  const [all, setAll] = useState<Recorded[]>();
  useEffect(() => {
    request('recorded', undefined).then(setAll, (error: unknown) => {
      // The game has been left meanwhile, or the profile cannot be read, which the player is told elsewhere.
      if (!(error instanceof Fault)) throw error;
      setAll([]);
    });
  }, []);
  if (!played || all?.length === 0) return null;
  return (
    <ul className={styles.results} aria-label={t('title')}>
      {all?.map((recorded) => (
        <Result key={recorded.profile} recorded={recorded} />
      ))}
    </ul>
  );
}
