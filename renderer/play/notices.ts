import { UNSTABLE_ToastQueue as ToastQueue } from 'react-aria-components';
import { create } from 'zustand';
import { i18next } from '#renderer/i18n.ts';
import { Fault, type FaultData } from '#shared/fault.ts';

export const toasts = new ToastQueue<{ text: string; tone: 'good' | 'bad' }>({ maxVisibleToasts: 3 });

const LINGER = 9000;

export const faultText = ({ code, values }: FaultData): string =>
  i18next.t([`faults:${code}`, 'shell:notices.unknown'], { replace: values });

export function showNotice(text: string, tone: 'good' | 'bad' = 'good'): void {
  toasts.add({ text, tone }, { timeout: LINGER });
}

/** A defect has a dialog of its own. */
export function showFault(fault: FaultData): void {
  if (fault.code !== 'unexpected') showNotice(faultText(fault), 'bad');
}

/** It stays until it is closed: the player must know of it, and may be looking away as the table is laid. */
const warn = (fault: FaultData): string => toasts.add({ text: faultText(fault), tone: 'bad' });

/** For what the player must know, whatever is on the table. */
export const showLasting = (fault: FaultData): void => void warn(fault);

const warnings: string[] = [];

/** A warning about the game on the table. */
export function showWarning(fault: FaultData): void {
  warnings.push(warn(fault));
}

/** For when that game is left. */
export function closeWarnings(): void {
  for (const key of warnings.splice(0)) toasts.close(key);
}

/** Tells the player when work fails. What is no Fault is a defect. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => {
    if (!(error instanceof Fault)) throw error;
    showFault(error);
  });
}

/** Why the game cannot be saved, for as long as it cannot. */
export const useSaving = create<{ fault: FaultData | null }>(() => ({ fault: null }));
let savingToast: string | undefined;

export function showSaving(fault: FaultData | null): void {
  const before = useSaving.getState().fault;
  if (before?.code === fault?.code) return;
  useSaving.setState({ fault });
  if (savingToast) toasts.close(savingToast);
  savingToast = fault
    ? warn(fault)
    : toasts.add({ text: i18next.t('shell:notices.savingAgain'), tone: 'good' }, { timeout: LINGER });
}
