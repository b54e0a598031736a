import { type ReactNode, useState } from 'react';
import { Button, type ButtonProps } from './Button.tsx';

export interface DialogButtonProps extends Omit<ButtonProps, 'onPress'> {
  /** Called only while the dialog is open. */
  dialog(close: () => void): ReactNode;
}

/** A button that opens a dialog. */
export function DialogButton({ dialog, ...button }: DialogButtonProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onPress={() => setOpen(true)} />
      {open && dialog(() => setOpen(false))}
    </>
  );
}
