import { useTranslation } from 'react-i18next';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { closeTop } from '#renderer/play/overlays.ts';
import { useCurrentProfile } from '#renderer/play/profile.ts';

export default function Records() {
  const { t } = useTranslation('records');
  return (
    <Dialog title={t('title')} onClose={closeTop}>
      {t('played', { count: useCurrentProfile()?.played ?? 0 })}
    </Dialog>
  );
}
