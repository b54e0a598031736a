import { app } from 'electron';
import type english from '#assets/locales/en/menu.json';
import { type Language, languageAmong } from '#shared/language.ts';
import type { Settings } from '#shared/settings.ts';

const MENUS: Record<string, typeof english> = import.meta.glob('../../assets/locales/*/menu.json', {
  eager: true,
  import: 'default',
});

let language: Language | undefined;

export const systemLanguage = (): Language => languageAmong(app.getPreferredSystemLanguages());

/** Takes up a setting, and says whether the language has changed. */
export function setLanguage(setting: Settings['language']): boolean {
  const before = language;
  language = setting === 'system' ? systemLanguage() : setting;
  return language !== before;
}

export const currentLanguage = (): Language => language ?? 'en';

/** The messages of the menus and the system's dialogs. */
export const menuMessages = () => MENUS[`../../assets/locales/${language}/menu.json`] as typeof english;
