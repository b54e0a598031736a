import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { request } from '#renderer/bridge.ts';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import type { GameId } from '#shared/game.ts';
import { attempt } from '../notices.ts';
import { warn } from './kept.ts';
import styles from './Questions.module.css';

interface QuestionProps {
  title: string;
  text: string;
  /** The words of the button that goes ahead. */
  confirm: string;
  /** It follows another question, so Cancel takes the place where the second click of a double click would land. */
  second?: boolean;
  onConfirm(): Promise<unknown>;
  onCancel(): void;
}

/** Asked before a deck, an army or a draft is destroyed. */
export function Question({ title, text, confirm, second, onConfirm, onCancel }: QuestionProps) {
  const { t } = useTranslation('lists');
  const [busy, setBusy] = useState(false);
  const goAhead = () => {
    setBusy(true);
    attempt(onConfirm().finally(() => setBusy(false)));
  };
  const buttons = [
    <Button key="cancel" autoFocus onPress={onCancel}>
      {t('cancel')}
    </Button>,
    <Button key="confirm" variant="danger" isDisabled={busy} onPress={goAhead}>
      {confirm}
    </Button>,
  ];
  const footer = second ? buttons.toReversed() : buttons;
  return (
    <Dialog role="alertdialog" title={title} className={styles.question} footer={footer} onClose={onCancel}>
      <p>{text}</p>
    </Dialog>
  );
}

interface DeleteProps {
  game: GameId;
  target: { id: string; revision: string };
  name: string;
  /** After the answer. The list is still there if something else had changed it. */
  onDone(deleted: boolean): Promise<unknown>;
  onCancel(): void;
}

export function DeleteQuestion({ game, target: { id, revision }, name, onDone, onCancel }: DeleteProps) {
  const { t } = useTranslation('lists');
  const [forGood, setForGood] = useState(false);
  const remove = async () => {
    const result = await request('deleteList', { game, id, revision, forGood });
    if (result === 'noTrash') return setForGood(true);
    if (result === 'changed') warn(t('changed', { name }));
    await onDone(result === 'deleted');
  };
  return (
    <Question
      // The second question opens anew with the focus on Cancel, so that a repeated key does not answer it.
      key={String(forGood)}
      second={forGood}
      title={t('delete.title', { name })}
      text={t(forGood ? 'delete.noTrash' : 'delete.toTrash')}
      confirm={t(forGood ? 'delete.forGood' : 'delete.confirm')}
      onConfirm={remove}
      onCancel={onCancel}
    />
  );
}
