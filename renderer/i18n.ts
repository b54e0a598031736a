import i18next, { type ResourceLanguage } from 'i18next';
import { initReactI18next } from 'react-i18next';
import type { Language } from '#shared/language.ts';
import { packMessage } from './packAssets.ts';

const ENGLISH = import.meta.glob<ResourceLanguage>('../assets/locales/en/*.json', { eager: true, import: 'default' });
const OTHERS = import.meta.glob<ResourceLanguage>(['../assets/locales/*/*.json', '!../assets/locales/en/*'], {
  import: 'default',
});

/** Each file of the catalogue is a namespace: `t('shell:hall.continue')` is in `shell.json`. A large one is in parts, as `realm-cards.skills.json`. */
const namespaceOf = (path: string) => path.replace(/^.*\//, '').replace(/\..*/, '');

/** A pack's messages lie over the catalogue, and are never written into it. */
const packsFirst = {
  type: 'i18nFormat',
  handleAsObject: true,
  getResource: (language: string, namespace: string, key: string): unknown =>
    packMessage(language, namespace, key) ?? i18next.getResource(language, namespace, key),
} as const;

// React escapes what it shows, and nothing here is ever parsed as HTML.
void i18next
  .use(packsFirst)
  .use(initReactI18next)
  .init({
    lng: 'en',
    fallbackLng: 'en',
    resources: {},
    initAsync: false,
    // Left to guess these, the library examines every key at every call.
    keySeparator: '.',
    nsSeparator: ':',
    ignoreJSONStructure: false,
    interpolation: { escapeValue: false },
  });

const addMessages = (language: Language, path: string, messages: ResourceLanguage) =>
  i18next.addResourceBundle(language, namespaceOf(path), messages, true, true, { silent: true, skipCopy: true });

for (const [path, messages] of Object.entries(ENGLISH)) addMessages('en', path, messages);

export async function loadCatalogue(language: Language): Promise<void> {
  const files = Object.entries(OTHERS).filter(([path]) => path.includes(`/${language}/`));
  await Promise.all(files.map(async ([path, load]) => addMessages(language, path, await load())));
}

export { i18next };
