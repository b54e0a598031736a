import { useEffect, useId, useState } from 'react';
import { Form, Input, Label, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { request } from '#renderer/bridge.ts';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { attempt, faultText } from '#renderer/play/notices.ts';
import { closeTop } from '#renderer/play/overlays.ts';
import { LONGEST_ENTRY, type Preview } from '#shared/codes.ts';
import type { Fault, FaultData } from '#shared/fault.ts';
import { startGame } from '../navigation.ts';
import styles from './Codes.module.css';
import { PreviewCard } from './PreviewCard.tsx';

/** A code that is still being typed is not yet called wrong. */
const SHORTEST_CODE = 17;

export default function EnterCode() {
  const { t } = useTranslation('codes');
  const form = useId();
  const [text, setText] = useState('');
  const [pressed, setPressed] = useState(false);
  const [reply, setReply] = useState<{ text: string; preview?: Preview; fault?: FaultData }>();
  useEffect(() => {
    request('previewCode', text).then(
      (preview) => setReply({ text, preview }),
      (fault: Fault) => setReply({ text, fault }),
    );
  }, [text]);

  const preview = reply?.text === text ? reply.preview : undefined;
  const fault = pressed || text.replace(/[\s-]/g, '').length >= SHORTEST_CODE ? reply?.fault : undefined;
  const footer = (
    <>
      <Button onPress={closeTop}>{t('library:cancel')}</Button>
      <Button variant={preview ? 'primary' : 'normal'} icon="play" type="submit" form={form}>
        {t('begin')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('enter.title')} onClose={closeTop} footer={footer} className={styles.dialog}>
      <Form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          if (preview) attempt(startGame(preview.wanted));
          else setPressed(true);
        }}
      >
        <TextField
          className={styles.field}
          value={text}
          onChange={(typed) => {
            setText(typed);
            setPressed(false);
          }}
          maxLength={LONGEST_ENTRY}
          autoFocus
        >
          <Label>{t('enter.label')}</Label>
          <Input spellCheck={false} />
        </TextField>
      </Form>
      <div className={styles.answer} role="status">
        {preview && <PreviewCard preview={preview} />}
        {preview?.otherCards && <p className={styles.warning}>{t('enter.otherCards')}</p>}
        {!preview && <p className={fault ? styles.warning : styles.terms}>{fault ? faultText(fault) : t('enter.hint')}</p>}
      </div>
    </Dialog>
  );
}
