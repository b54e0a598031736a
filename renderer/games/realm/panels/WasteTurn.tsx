import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { choose } from './choices.ts';

/** A turn often ends by itself, so a press that was meant for it may land in the next, which could not be undone. */
export function WasteTurn({ onClose }: { onClose(): void }) {
  const { t } = useTranslation('realm');
  const end = () => {
    onClose();
    choose({ type: 'end' });
  };
  return (
    <Dialog
      title={t('waste.title')}
      onClose={onClose}
      footer={
        <>
          <Button data-choice="end" onPress={end}>
            {t('actions.end')}
          </Button>
          <Button variant="primary" autoFocus onPress={onClose}>
            {t('waste.stay')}
          </Button>
        </>
      }
    >
      <p>{t('waste.why')}</p>
    </Dialog>
  );
}
