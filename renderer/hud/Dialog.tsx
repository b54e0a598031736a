import { createContext, type ReactNode, useContext, useEffect, useLayoutEffect } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { notePrompt } from '#renderer/input/strays.ts';
import { Button } from './Button.tsx';
import { classes } from './classes.ts';
import styles from './Dialog.module.css';

/** Called as any dialog opens. What it returns is called as that dialog closes. */
export const WhileDialogOpen = createContext<(() => () => void) | undefined>(undefined);

interface Props {
  title: string;
  /** Without it, the dialog stays until one of its own buttons removes it. */
  onClose?(): void;
  isOpen?: boolean;
  wide?: boolean;
  role?: 'dialog' | 'alertdialog';
  /** Buttons, kept in view below the body. */
  footer?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A modal sheet, open while it is mounted. Its body scrolls when the text is large. */
export function Dialog({ title, onClose, isOpen = true, wide, role, footer, className, children }: Props) {
  const { t } = useTranslation('hud');
  // The table waits for a player who is looking elsewhere.
  const whileOpen = useContext(WhileDialogOpen);
  useEffect(() => (isOpen ? whileOpen?.() : undefined), [isOpen, whileOpen]);
  // A second click must neither answer it, nor what it leaves uncovered.
  useLayoutEffect(() => {
    if (!isOpen) return;
    notePrompt();
    return notePrompt;
  }, [isOpen]);
  return (
    <ModalOverlay
      className={styles.overlay}
      isOpen={isOpen}
      isDismissable={Boolean(onClose)}
      isKeyboardDismissDisabled={!onClose}
      onOpenChange={() => onClose?.()}
    >
      <Modal className={classes(styles.modal, wide && styles.wide, className)}>
        <AriaDialog className={styles.dialog} role={role}>
          <div className={styles.head}>
            <Heading slot="title">{title}</Heading>
            {onClose && <Button variant="quiet" icon="close" aria-label={t('close')} data-close onPress={onClose} />}
          </div>
          <div className={styles.body}>{children}</div>
          {footer && <div className={styles.foot}>{footer}</div>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
