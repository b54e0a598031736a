/** Each by its own name, which is how someone who reads no other finds it. */
export const LANGUAGE_NAMES = { en: 'English', ja: '日本語', ru: 'Русский' } as const;
export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The first of the system's languages, such as `ru-RU`, that Hexhall speaks; or else English. */
export const languageAmong = (preferred: readonly string[]): Language =>
  preferred.flatMap((tag) => LANGUAGES.filter((language) => language === tag.toLowerCase().split(/[-_.]/)[0]))[0] ?? 'en';
