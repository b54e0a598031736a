import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { attempt } from '#renderer/play/notices.ts';

interface Props {
  title: string;
  /** The words of the button that deletes nothing. */
  keep: string;
  className?: string;
  /** False where there is no trash, and nothing was deleted. */
  remove(forGood: boolean): Promise<boolean>;
  onClose(): void;
  children(forGood: boolean): ReactNode;
}

/** Asks before something goes to the trash, and asks again where there is none. */
export function TrashQuestion({ title, keep, className, remove, onClose, children }: Props) {
  const { t } = useTranslation('library');
  const [forGood, setForGood] = useState(false);
  async function confirm(): Promise<void> {
    if (await remove(forGood)) onClose();
    else setForGood(true);
  }
  const footer = (
    <>
      <Button autoFocus onPress={onClose}>
        {keep}
      </Button>
      <Button variant="danger" icon="gi:trash-can" onPress={() => attempt(confirm())}>
        {t(forGood ? 'delete.forGood' : 'delete.open')}
      </Button>
    </>
  );
  return (
    <Dialog key={String(forGood)} role="alertdialog" title={title} className={className} onClose={onClose} footer={footer}>
      {children(forGood)}
    </Dialog>
  );
}
