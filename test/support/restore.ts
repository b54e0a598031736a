import i18next from 'i18next';
import { afterAll } from 'vitest';

// The next file in this process begins in English, as it would alone.
afterAll(async () => {
  if (i18next.isInitialized) await i18next.changeLanguage('en');
});
