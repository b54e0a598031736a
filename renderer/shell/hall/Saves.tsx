import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SaveEntry } from '../../../shared/ipc';
import { gameEntry } from '../../games/registry';
import { Button } from '../../hud/Button';
import { Dialog } from '../../hud/Dialog';
import { Icon } from '../../hud/Icon';
import { attempt, faultText } from '../notices';
import { closeTop } from '../overlays';
import { deleteSave, goesOn, listSaves, loadGame, useRooms } from '../rooms';
import { SavedAt, SaveLines } from './SaveLines';
import styles from './Saves.module.css';

function Description({ save, id }: { save: SaveEntry; id?: string }) {
  const { t } = useTranslation('shell');
  if ('game' in save) {
    return (
      <div className={styles.words} id={id}>
        <SaveLines save={save} />
      </div>
    );
  }
  return (
    <div className={styles.words} id={id}>
      <span className={styles.line}>{t('saves.unreadable')}</span>
      <span className={styles.cause}>{faultText(save.fault)}</span>
      <SavedAt time={save.savedAt} />
    </div>
  );
}

function Confirmation({ save, onClose }: { save: SaveEntry; onClose(): void }) {
  const { t } = useTranslation('shell');
  const confirm = () => {
    attempt(deleteSave(save.id));
    onClose();
  };
  const footer = (
    <>
      <Button autoFocus onPress={onClose}>
        {t('saves.keep')}
      </Button>
      <Button variant="danger" icon="gi:trash-can" onPress={confirm}>
        {t('saves.delete')}
      </Button>
    </>
  );
  return (
    <Dialog role="alertdialog" title={t('saves.confirm')} onClose={onClose} footer={footer}>
      <div className={styles.save}>
        <Description save={save} />
      </div>
      <p className={styles.warning}>{t('saves.forGood')}</p>
    </Dialog>
  );
}

export default function Saves() {
  const { t } = useTranslation('shell');
  const saves = useRooms(({ saves }) => saves);
  const [doomed, setDoomed] = useState<SaveEntry | null>(null);
  useEffect(() => attempt(listSaves()), []);
  return (
    <Dialog title={t('hall.saves')} onClose={closeTop} className={styles.dialog}>
      {saves.length === 0 ? (
        <p className={styles.empty}>
          <Icon name="gi:open-chest" />
          {t('saves.none')}
        </p>
      ) : (
        <ul className={styles.list}>
          {saves.map((save) => (
            <li key={save.id} className={styles.save}>
              <Icon name={'game' in save ? gameEntry(save.game).icon : 'gi:hazard-sign'} className={styles.icon} />
              <Description save={save} id={save.id} />
              {'game' in save && (
                <Button
                  variant={goesOn(save) ? 'primary' : 'normal'}
                  aria-describedby={save.id}
                  onPress={() => attempt(loadGame(save.id))}
                >
                  {t(goesOn(save) ? 'saves.load' : 'saves.view')}
                </Button>
              )}
              <Button
                variant="quiet"
                icon="gi:trash-can"
                label={t('saves.delete')}
                aria-describedby={save.id}
                onPress={() => setDoomed(save)}
              />
            </li>
          ))}
        </ul>
      )}
      {doomed && <Confirmation save={doomed} onClose={() => setDoomed(null)} />}
    </Dialog>
  );
}
