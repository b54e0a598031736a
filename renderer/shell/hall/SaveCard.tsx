import { useEffect, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { request } from '#renderer/bridge.ts';
import { gameEntry } from '#renderer/games/registry.ts';
import { Button, type ButtonProps } from '#renderer/hud/Button.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { attempt, faultText } from '#renderer/play/notices.ts';
import { closeOverlays } from '#renderer/play/overlays.ts';
import type { SaveEntry, SaveSummary } from '#shared/ipc.ts';
import { goesOn, loadGame, usePlayedId, watchGame } from '../navigation.ts';
import { duplicateSave, exportSave, titleOf, useLatest } from './library.ts';
import styles from './SaveCard.module.css';
import { SavedAt, SaveLines } from './SaveLines.tsx';

const MARKS = { open: 'gi:meeple', copy: 'copy', frozen: 'gi:bookmark', finished: 'gi:laurel-crown' } as const;

function standingOf(save: SaveSummary, open: boolean): keyof typeof MARKS | undefined {
  if (open) return 'open';
  if (save.copy) return 'copy';
  if (!goesOn(save)) return 'finished';
  return save.frozen ? 'frozen' : undefined;
}

function Picture({ save, open }: { save: SaveSummary; open: boolean }) {
  const { t } = useTranslation('library');
  const [picture, setPicture] = useState<string | null>();
  useEffect(() => attempt(request('savePicture', save.id).then(setPicture)), [save.id]);
  const { icon } = gameEntry(save.game);
  const stands = standingOf(save, open);
  return (
    <div className={styles.picture}>
      {picture && <img src={picture} alt="" draggable={false} onError={() => setPicture(null)} />}
      {picture === null && <Icon name={icon} className={styles.emblem} />}
      <span className={styles.game}>
        <Icon name={icon} />
        {t(`${save.game}-setup:title`)}
      </span>
      {stands && (
        <span className={styles.stands}>
          <Icon name={MARKS[stands]} />
          {t(`stands.${stands}`)}
        </span>
      )}
    </div>
  );
}

export function Description({ save, id }: { save: SaveEntry; id?: string }) {
  const { t } = useTranslation('library');
  return (
    <div className={styles.words}>
      <h3 id={id} dir="auto">
        {'game' in save ? titleOf(save) : t('unreadable')}
      </h3>
      {'game' in save ? (
        <SaveLines save={save} untitled />
      ) : (
        <>
          <span className={styles.cause}>{faultText(save.fault)}</span>
          <SavedAt time={save.savedAt} />
        </>
      )}
    </div>
  );
}

interface Props {
  save: SaveEntry;
  onRename(save: SaveSummary): void;
  onDelete(save: SaveEntry): void;
}

export function SaveCard({ save, onRename, onDelete }: Props) {
  const { t } = useTranslation('library');
  const title = useId();
  const open = usePlayedId() === save.id;
  const card = useRef<HTMLLIElement>(null);
  const latest = useLatest(({ latest }) => (latest?.id === save.id ? latest : undefined));
  useEffect(() => {
    if (!latest) return;
    card.current?.scrollIntoView({ block: 'nearest' });
    card.current?.focus();
  }, [latest]);
  const tool = (props: ButtonProps) => <Button variant="quiet" aria-describedby={title} {...props} />;
  return (
    <li
      ref={card}
      className={styles.card}
      tabIndex={-1}
      aria-labelledby={title}
      data-latest={latest && true}
      data-damaged={'fault' in save || undefined}
    >
      {'game' in save ? (
        <Picture save={save} open={open} />
      ) : (
        <div className={styles.picture}>
          <Icon name="gi:burning-book" className={styles.emblem} />
        </div>
      )}
      <Description save={save} id={title} />
      <div className={styles.tools}>
        {'game' in save && (
          <>
            {tool({
              variant: goesOn(save) ? 'primary' : 'normal',
              className: styles.load,
              children: t(open ? 'return' : goesOn(save) ? 'load' : 'view'),
              onPress: () => (open ? closeOverlays() : attempt(loadGame(save.id))),
            })}
            {save.outcome && tool({ icon: 'gi:crystal-ball', label: t('watch'), onPress: () => attempt(watchGame(save.id)) })}
            {tool({ icon: 'gi:quill-ink', label: t('rename.open'), onPress: () => onRename(save) })}
            {tool({
              icon: 'copy',
              label: t('duplicate.open'),
              refusal: save.campaign?.oneLife ? t('faults:oneLife') : undefined,
              onPress: () => attempt(duplicateSave(save)),
            })}
            {tool({ icon: 'export', label: t('export.open'), onPress: () => attempt(exportSave(save)) })}
          </>
        )}
        {tool({ icon: 'gi:trash-can', label: t('delete.open'), onPress: () => onDelete(save) })}
      </div>
    </li>
  );
}
