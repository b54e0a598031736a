import { createInstance } from 'i18next';
import faults from '../../assets/locales/en/faults.json' with { type: 'json' };
import type { FaultData } from '../../shared/fault';

/** An Error loses its fields on the way to another process. */
export const faultData = ({ code, values }: FaultData): FaultData => ({ code, values });

const words = createInstance();
void words.init({ lng: 'en', resources: { en: { faults } }, initAsync: false, interpolation: { escapeValue: false } });

/** The catalogue's sentence for a fault, where there is no window to show it. */
export const faultText = ({ code, values }: FaultData): string => words.t(`faults:${code}`, { replace: values });
