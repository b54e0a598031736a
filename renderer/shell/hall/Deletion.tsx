import { useTranslation } from 'react-i18next';
import { Fault } from '#shared/fault.ts';
import type { SaveEntry } from '#shared/ipc.ts';
import { TrashQuestion } from '../TrashQuestion.tsx';
import { deleteSave } from './library.ts';
import { Description } from './SaveCard.tsx';
import styles from './Saves.module.css';

export function Deletion({ save, onClose }: { save: SaveEntry; onClose(): void }) {
  const { t } = useTranslation('library');
  async function remove(forGood: boolean): Promise<boolean> {
    try {
      await deleteSave(save.id, forGood);
      return true;
    } catch (error) {
      if (!(error instanceof Fault && error.code === 'trashFailed')) throw error;
      return false;
    }
  }
  return (
    <TrashQuestion
      title={t('delete.title')}
      keep={t('delete.keep')}
      className={styles.question}
      remove={remove}
      onClose={onClose}
    >
      {(forGood) => (
        <>
          <div className={styles.doomed}>
            <Description save={save} />
          </div>
          <p className={styles.warning}>{t(forGood ? 'delete.noTrash' : 'delete.toTrash')}</p>
        </>
      )}
    </TrashQuestion>
  );
}
