import { createInstance } from 'i18next';
import english from '../../assets/locales/en/faults.json' with { type: 'json' };
import type { FaultData } from '../../shared/fault';

/** An Error loses its fields on the way to another process. */
export const faultData = ({ code, values }: FaultData): FaultData => ({ code, values });

/** The catalogue's sentence for a fault, where there is no page to show it. */
export function faultText({ code, values }: FaultData, { language = 'en', faults = english as object } = {}): string {
  const words = createInstance();
  void words.init({
    lng: language,
    resources: { [language]: { faults } },
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  return words.t(`faults:${code}`, { replace: values });
}
