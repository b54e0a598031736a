import { useTranslation } from 'react-i18next';
import { Dialog } from '../../hud/Dialog';
import { closeTop } from '../overlays';

export default function Rulebook() {
  const { t } = useTranslation('shell');
  return (
    <Dialog title={t('hall.rules')} onClose={closeTop}>
      {null}
    </Dialog>
  );
}
