import { useTranslation } from 'react-i18next';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { closeTop } from '#renderer/play/overlays.ts';
import { version } from '../../../package.json';
import { Logo } from '../Logo.tsx';
import styles from './Credits.module.css';

const PARTS = ['games', 'icons', 'type', 'libraries'] as const;

export default function Credits() {
  const { t } = useTranslation('shell');
  return (
    <Dialog title={t('hall.credits')} onClose={closeTop}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: large text makes it scroll, and the keyboard must be able to */}
      <div className={styles.credits} tabIndex={0}>
        <Logo className={styles.logo} />
        <p className={styles.version}>{t('credits.version', { version })}</p>
        <p>{t('credits.licence')}</p>
        {PARTS.map((part) => (
          <section key={part}>
            <h3>{t(`credits.${part}.title`)}</h3>
            <p>{t(`credits.${part}.text`)}</p>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
