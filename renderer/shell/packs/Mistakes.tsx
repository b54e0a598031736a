import { useTranslation } from 'react-i18next';
import { faultText } from '#renderer/play/notices.ts';
import type { Mistakes as Found } from '#shared/pack.ts';
import styles from './Packs.module.css';

/** With `several` packs, each file is named with its pack. */
export function Mistakes({ heading, found, several }: { heading: string; found: Found; several?: boolean }) {
  const { t } = useTranslation('packs');
  const more = found.count - found.mistakes.length;
  return (
    <div className={styles.mistakes} role="alert">
      <p>{heading}</p>
      {found.mistakes.map(({ pack, file, line, column, path, cause }, index) => (
        <p key={index} className={styles.mistake}>
          <b>{t('place', { file: several ? `${pack}/${file}` : file, line, column })}</b> <span>{path}</span>
          <br />
          {faultText(cause)}
        </p>
      ))}
      {more > 0 && <p>{t('more', { count: more })}</p>}
    </div>
  );
}
