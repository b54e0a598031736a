import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import { gameEntry } from '#renderer/games/registry.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { honoursOf, type Share } from '#renderer/play/honours.ts';
import { useProfiles } from '#renderer/play/profile.ts';
import { useRepertoire } from '#renderer/play/repertoire.ts';
import { GAME_IDS } from '#shared/game.ts';
import styles from './Honours.module.css';

const COLUMNS = ['ticks', 'endings', 'trial', 'deeds'] as const;

/** It keeps its size while it waits for its figures. */
function Cell({ share }: { share?: Share }) {
  const { t } = useTranslation('hall');
  if (!share?.of) return <td />;
  const { done, of } = share;
  return (
    <td data-done={done === 0 ? 'none' : done === of ? 'all' : 'some'} style={{ '--share': done / of } as CSSProperties}>
      {t('share', { done, of })}
    </td>
  );
}

/** What the current profile has won of each game, once it has finished anything. */
export function Honours() {
  const { t } = useTranslation('hall');
  const games = useProfiles(({ records }) => records?.games);
  const repertoire = useRepertoire();
  if (!games || GAME_IDS.every((game) => games[game].total.played === 0)) return null;
  return (
    <table className={styles.honours} aria-label={t('honours.title')}>
      <thead>
        <tr>
          <td />
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              <Fact label={t(`honours.${column}.name`)} tip={t(`honours.${column}.about`)}>
                {t(`honours.${column}.name`)}
              </Fact>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {GAME_IDS.map((game) => {
          const offered = repertoire[game];
          const honours = offered && honoursOf(games[game], offered);
          return (
            <tr key={game}>
              <th scope="row">
                <Icon name={gameEntry(game).icon} /> {t(`${game}-setup:title`)}
              </th>
              {COLUMNS.map((column) => (
                <Cell key={column} share={honours?.[column]} />
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
