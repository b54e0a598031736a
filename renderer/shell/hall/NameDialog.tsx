import { useId, useState } from 'react';
import { Form, Input, Label, Text, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { LONGEST_SAVE_NAME } from '#shared/ipc.ts';
import styles from './Saves.module.css';

interface Props {
  title: string;
  hint: string;
  /** The words of the button that accepts the name. */
  confirm: string;
  suggestion: string;
  longest?: number;
  onName(name: string): void;
  onClose(): void;
}

export function NameDialog({ title, hint, confirm, suggestion, longest = LONGEST_SAVE_NAME, onName, onClose }: Props) {
  const { t } = useTranslation('library');
  const [name, setName] = useState(suggestion);
  const form = useId();
  const footer = (
    <>
      <Button onPress={onClose}>{t('cancel')}</Button>
      <Button variant="primary" type="submit" form={form}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer} className={styles.question}>
      <Form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          onName(name.trim());
          onClose();
        }}
      >
        <TextField className={styles.field} value={name} onChange={setName} maxLength={longest} autoFocus>
          <Label>{t('name')}</Label>
          <Input className={styles.input} dir="auto" onFocus={({ target }) => target.select()} />
          <Text slot="description">{hint}</Text>
        </TextField>
      </Form>
    </Dialog>
  );
}
