import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '#renderer/hud/Icon.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { NAME_ANSWERS } from '#shared/pack.ts';
import { addDropped, useTaken } from '../packs/packs.ts';
import { Question } from '../packs/Question.tsx';
import styles from './DropTarget.module.css';
import { importDropped } from './library.ts';

/** Any archive is taken for a pack, so that its refusal says what a pack must be. */
const ARCHIVE = /\.(zip|7z|rar|tar|t?gz)$/i;

/** The items can be read only while the event lasts. */
function take(items: DataTransferItem[]): void {
  const saves: File[] = [];
  for (const item of items) {
    const [file, entry] = [item.getAsFile(), item.webkitGetAsEntry()];
    if (file && (entry?.isDirectory || ARCHIVE.test(file.name))) attempt(addDropped(file, entry));
    else if (file) saves.push(file);
  }
  attempt(importDropped(saves));
}

/** Takes saves and packs that are dropped anywhere on the window, over a dialog too. */
export function DropTarget() {
  const { t } = useTranslation(['library', 'packs']);
  const [over, setOver] = useState(false);
  const { taken } = useTaken();
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', heed: (event: DragEvent) => void) =>
      window.addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          heed(event);
        },
        { capture: true, signal: listening.signal },
      );
    on('dragover', () => setOver(true));
    on('dragleave', ({ relatedTarget }) => setOver(relatedTarget !== null));
    on('drop', ({ dataTransfer }) => {
      setOver(false);
      take([...(dataTransfer?.items ?? [])]);
    });
    return () => listening.abort();
  }, []);
  if (taken) return <Question about="taken" answers={[...NAME_ANSWERS]} {...taken} />;
  if (!over) return null;
  return (
    <div className={styles.target}>
      <Icon name="gi:open-chest" />
      <strong>{t('import.drop')}</strong>
      {t('import.dropHint')}
      <span>{t('packs:dropHint')}</span>
    </div>
  );
}
