import i18next, { type ResourceLanguage } from 'i18next';
import { initReactI18next } from 'react-i18next';

const files = import.meta.glob<ResourceLanguage>('../assets/locales/en/*.json', { eager: true, import: 'default' });

/** Each file of the catalogue is a namespace: `t('shell:hall.continue')` is in `shell.json`. */
const en = Object.fromEntries(Object.entries(files).map(([path, messages]) => [path.replace(/^.*\/|\.json$/g, ''), messages]));

// React escapes what it shows, and nothing here is ever parsed as HTML.
void i18next.use(initReactI18next).init({
  lng: 'en',
  resources: { en },
  initAsync: false,
  // Left to guess these, the library examines every key at every call.
  keySeparator: '.',
  nsSeparator: ':',
  ignoreJSONStructure: false,
  interpolation: { escapeValue: false },
});

export { i18next };
