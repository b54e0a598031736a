import {
  Text,
  UNSTABLE_Toast as Toast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastRegion as ToastRegion,
} from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { toasts } from '#renderer/play/notices.ts';
import styles from './Toasts.module.css';

export function Toasts() {
  const { t } = useTranslation('shell');
  return (
    <ToastRegion queue={toasts} className={styles.region}>
      {({ toast }) => (
        <Toast toast={toast} className={styles.toast} data-tone={toast.content.tone}>
          <Icon name={toast.content.tone === 'bad' ? 'gi:hazard-sign' : 'check'} className={styles.icon} />
          <ToastContent>
            <Text slot="title">{toast.content.text}</Text>
          </ToastContent>
          <Button slot="close" variant="quiet" icon="close" aria-label={t('notices.dismiss')} />
        </Toast>
      )}
    </ToastRegion>
  );
}
