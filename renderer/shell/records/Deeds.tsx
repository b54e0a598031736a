import { useTranslation } from 'react-i18next';
import { Icon } from '#renderer/hud/Icon.tsx';
import { deedsOf } from '#shared/deeds/lists.ts';
import type { GameId } from '#shared/game.ts';
import type { GameRecords } from '#shared/profile.ts';
import styles from './Deeds.module.css';
import { Marked } from './Marked.tsx';
import { dateText } from './words.ts';

export function Deeds({ game, done }: { game: GameId; done: GameRecords['deeds'] }) {
  const { t } = useTranslation('records');
  const deeds = deedsOf(game);
  return (
    <section>
      <h3>
        {t('deeds')} <small>{t('ofAll', { some: deeds.filter(({ id }) => done[id]).length, all: deeds.length })}</small>
      </h3>
      <ul className={styles.deeds}>
        {deeds.map(({ id, art }) => {
          const record = done[id];
          return (
            <li key={id} data-done={record !== undefined}>
              <span className={styles.medal}>
                <Icon name={art[0] ?? ''} label={t(record ? 'done' : 'notDone')} />
              </span>
              <b>
                {t(`deeds:${game}.${id}.name`)}
                <Marked marks={record?.marks} />
              </b>
              <small>{record && dateText(new Date(record.at))}</small>
              <p>{t(`deeds:${game}.${id}.text`)}</p>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
