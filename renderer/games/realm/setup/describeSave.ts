import type { SaveSummary } from '../../../../shared/ipc';
import { i18next } from '../../../words';

export function describeSave({ scenario, round }: SaveSummary): string {
  return i18next.t('realm-setup:save', { scenario: i18next.t(`realm-cards:${scenario}.name`), round });
}
