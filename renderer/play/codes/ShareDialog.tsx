import { useTranslation } from 'react-i18next';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { closeTop } from '../overlays.ts';
import styles from './ShareCode.module.css';
import { ShareCode } from './ShareCode.tsx';

export default function ShareDialog() {
  const { t } = useTranslation('codes');
  return (
    <Dialog title={t('share.title')} onClose={closeTop} className={styles.dialog}>
      <ShareCode explains />
    </Dialog>
  );
}
