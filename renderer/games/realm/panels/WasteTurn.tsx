import { useTranslation } from 'react-i18next';
import { Button } from '../../../hud/Button';
import { Dialog } from '../../../hud/Dialog';
import { choose } from './choices';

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
