import { useTranslation } from 'react-i18next';
import { request } from '../bridge';
import { Button } from '../hud/Button';
import { Dialog } from '../hud/Dialog';
import { drawAgain, useDrawing } from '../table/drawing';
import { useSitting } from '../table/sitting';
import { attempt } from './notices';
import { goToHall, useRooms } from './rooms';
import styles from './Trouble.module.css';

/** Says why the table is not drawn: beside the hall, which needs none, or in front of a game, which waits. */
export function Undrawn() {
  const { t } = useTranslation('hud');
  const status = useDrawing((drawing) => drawing.status);
  const playing = useSitting(({ shown }) => shown !== null);
  const room = useRooms(({ room }) => room);
  if (status === 'on' || status === 'waiting') return null;

  const cause = (
    <div className={styles.trouble}>
      <p>{t(`undrawn.${status}`)}</p>
      <div>
        <Button onPress={drawAgain}>{t('undrawn.again')}</Button>
        <Button onPress={() => void request('showLog', undefined)}>{t('shell:trouble.showLog')}</Button>
      </div>
    </div>
  );
  if (!playing)
    return (
      room === 'hall' && (
        <div role="alert" className={styles.undrawn}>
          <h2>{t('undrawn.title')}</h2>
          {cause}
        </div>
      )
    );
  // A defect in a game has the dialog that can export it.
  if (status === 'defect') return null;
  const leave = (
    <Button variant="primary" onPress={() => attempt(goToHall())}>
      {t('shell:toHall')}
    </Button>
  );
  return (
    <Dialog title={t('undrawn.title')} role="alertdialog" footer={leave}>
      {cause}
    </Dialog>
  );
}
