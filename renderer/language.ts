import { create } from 'zustand';
import type { Language } from '#shared/language.ts';
import { request } from './bridge.ts';
import { i18next, loadCatalogue } from './i18n.ts';
import { useSettings } from './settings.ts';

/** The language that is loaded and shown. Whatever keeps words that it has looked up is keyed by it. */
export const useLanguage = create<Language>(() => 'en');

/** Takes up the language that the settings name. */
export async function takeUpLanguage(): Promise<void> {
  const setting = useSettings.getState().language;
  const language = setting === 'system' ? await request('systemLanguage', undefined) : setting;
  await loadCatalogue(language);
  if (setting !== useSettings.getState().language) return;
  // It chooses the Japanese forms of characters, the rules for breaking lines, and a screen reader's voice.
  document.documentElement.lang = language;
  await i18next.changeLanguage(language);
  useLanguage.setState(language);
}
