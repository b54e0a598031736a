import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { request } from '#renderer/bridge.ts';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { attempt, showNotice } from '#renderer/play/notices.ts';
import { closeTop } from '#renderer/play/overlays.ts';
import { fitName, type SaveSummary } from '#shared/ipc.ts';
import { listSaves, onTable, useShell } from '../navigation.ts';
import { titleOf } from './library.ts';
import { NameDialog } from './NameDialog.tsx';

export default function SaveAs() {
  const { t } = useTranslation('library');
  const id = onTable()?.id;
  const save = useShell(({ saves }) => saves.find((each): each is SaveSummary => each.id === id && 'game' in each));
  const [listed, setListed] = useState(false);
  useEffect(() => attempt(listSaves().finally(() => setListed(true))), []);
  if (!id || !listed) return null;
  if (save?.campaign?.oneLife) {
    const footer = (
      <Button variant="primary" autoFocus onPress={closeTop}>
        {t('hud:close')}
      </Button>
    );
    return (
      <Dialog role="alertdialog" title={t('saveAs.title')} onClose={closeTop} footer={footer}>
        {t('faults:oneLife')} {t('shell:menu.saved')}
      </Dialog>
    );
  }
  const suggestion = save ? fitName(titleOf({ ...save, name: '' })) : '';
  async function keep(id: string, name: string): Promise<void> {
    await request('copySave', { id, name });
    showNotice(t('saveAs.done', { name }));
  }
  return (
    <NameDialog
      title={t('saveAs.title')}
      hint={t('saveAs.hint')}
      confirm={t('saveAs.confirm')}
      suggestion={suggestion}
      onName={(name) => attempt(keep(id, name || suggestion))}
      onClose={closeTop}
    />
  );
}
