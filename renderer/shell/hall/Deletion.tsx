import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { Fault } from '#shared/fault.ts';
import type { SaveEntry } from '#shared/ipc.ts';
import { deleteSave } from './library.ts';
import { Description } from './SaveCard.tsx';
import styles from './Saves.module.css';

/** Asks before a game goes to the trash, and asks again where there is none. */
export function Deletion({ save, onClose }: { save: SaveEntry; onClose(): void }) {
  const { t } = useTranslation('library');
  const [forGood, setForGood] = useState(false);
  async function confirm(): Promise<void> {
    try {
      await deleteSave(save.id, forGood);
      onClose();
    } catch (error) {
      if (!(error instanceof Fault && error.code === 'trashFailed')) throw error;
      setForGood(true);
    }
  }
  const footer = (
    <>
      <Button autoFocus onPress={onClose}>
        {t('delete.keep')}
      </Button>
      <Button variant="danger" icon="gi:trash-can" onPress={() => attempt(confirm())}>
        {t(forGood ? 'delete.forGood' : 'delete.open')}
      </Button>
    </>
  );
  return (
    <Dialog
      key={String(forGood)}
      role="alertdialog"
      title={t('delete.title')}
      onClose={onClose}
      footer={footer}
      className={styles.question}
    >
      <div className={styles.doomed}>
        <Description save={save} />
      </div>
      <p className={styles.warning}>{t(forGood ? 'delete.noTrash' : 'delete.toTrash')}</p>
    </Dialog>
  );
}
