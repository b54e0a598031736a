import { useTranslation } from 'react-i18next';
import { Icon } from '#renderer/hud/Icon.tsx';
import { LEVELS } from '#shared/game.ts';
import { type GameRecords, RIVALS, type Tally } from '#shared/profile.ts';
import type { GameRepertoire } from '#shared/repertoire.ts';
import { Marked } from './Marked.tsx';
import styles from './Tallies.module.css';
import { rivalName, type Words } from './words.ts';

interface Line {
  id: string;
  name: string;
  tally?: Tally;
}

function Row({ line: { name, tally }, levels }: { line: Line; levels: boolean }) {
  const { t } = useTranslation('records');
  return (
    <tr data-played={tally !== undefined}>
      <th scope="row">
        <span className={styles.tick} data-won={tally?.tick !== undefined}>
          {tally?.tick && <Icon name="check" label={t('ticked')} />}
        </span>
        <span>
          <bdi>{name}</bdi>
          <Marked marks={tally?.tick?.marks} />
        </span>
      </th>
      {levels && <td>{tally?.beaten && rivalName(tally.beaten)}</td>}
      <td>{tally ? t('wonOf', { won: tally.won, played: tally.played }) : '–'}</td>
      <td className={styles.best}>
        {tally?.best && t('number', { number: tally.best.score })}
        <Marked marks={tally?.best?.marks} />
      </td>
    </tr>
  );
}

/** Wins and best scores by scenario, side and rival. What today's content has is listed even if it has not been played. */
export function Tallies({ records, offered, words }: { records: GameRecords; offered?: GameRepertoire; words: Words }) {
  const { t } = useTranslation('records');
  const linesOf = (tallies: Record<string, Tally>, ids: string[] = [], nameOf: (id: string) => string): Line[] =>
    [...new Set([...ids, ...Object.keys(tallies)])].map((id) => ({ id, name: nameOf(id), tally: tallies[id] }));
  const levels = LEVELS.some((level) => records.rivals[level]);
  const rivals = RIVALS.filter((rival) => records.rivals[rival] || (levels && LEVELS.some((level) => level === rival)));
  const groups = {
    scenarios: linesOf(records.scenarios, offered?.scenarios, words.scenario),
    sides: linesOf(records.sides, offered?.sides, words.side),
    rivals: rivals.join() === 'none' ? [] : rivals.map((id) => ({ id, name: rivalName(id), tally: records.rivals[id] })),
  };
  return Object.entries(groups).map(
    ([group, lines]) =>
      lines.length > 0 && (
        <table key={group} className={styles.table} aria-label={t(group)}>
          <thead>
            <tr>
              <th scope="col">{t(group)}</th>
              {levels && group !== 'rivals' && <th scope="col">{t('beaten')}</th>}
              <th scope="col">{t('won')}</th>
              <th scope="col">{t('best')}</th>
            </tr>
          </thead>
          <tbody>
            {lines.map((line) => (
              <Row key={line.id} line={line} levels={levels && group !== 'rivals'} />
            ))}
          </tbody>
        </table>
      ),
  );
}
