import { createInstance, type i18n } from 'i18next';
import en from '#assets/locales/en/faults.json' with { type: 'json' };
import ja from '#assets/locales/ja/faults.json' with { type: 'json' };
import ru from '#assets/locales/ru/faults.json' with { type: 'json' };
import { remember } from '#main/engine/remember.ts';
import type { FaultData } from '#shared/fault.ts';
import type { Language } from '#shared/language.ts';

const FAULTS: Record<Language, object> = { en, ja, ru };

/** An Error loses its fields on the way to another process. */
export const faultData = ({ code, values }: FaultData): FaultData => ({ code, values });

/** By their messages, each set of which is in one language. */
const translators = new WeakMap<object, i18n>();

function translatorOf(messages: object, language: Language): i18n {
  const words = createInstance();
  void words.init({
    lng: language,
    resources: { [language]: { faults: messages } },
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  return words;
}

/** The sentence that some messages of one language have for a fault. */
export function sentenceFrom(messages: object, { code, values }: FaultData, language: Language = 'en'): string {
  const words = translators.get(messages) ?? remember(translators, messages, translatorOf(messages, language));
  const count = typeof values.count === 'number' ? values.count : undefined;
  return words.t(`faults:${code}`, { count, replace: values });
}

/** The catalogue's sentence for a fault, where there is no page to show it. */
export const faultText = (fault: FaultData, language: Language = 'en'): string => sentenceFrom(FAULTS[language], fault, language);
