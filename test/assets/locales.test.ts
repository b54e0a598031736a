import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ruleOf, sectionsOf } from '#renderer/shell/rulebook/sections.ts';
import { GAME_IDS } from '#shared/game.ts';
import { LANGUAGES, languageAmong } from '#shared/language.ts';
import { englishIn } from '../support/english.ts';

const flat = (messages, path = '') =>
  Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[path + key, value]] : flat(value, `${path}${key}.`),
  );
const FORM = /_(zero|one|two|few|many|other)$/;

/** Each message's text by its plural form, which is '' where it has none. */
function messagesOf(language, file) {
  const messages = {};
  for (const [key, text] of flat(JSON.parse(readFileSync(`assets/locales/${language}/${file}`, 'utf8')))) {
    const name = key.replace(FORM, '');
    messages[name] = { ...messages[name], [key.match(FORM)?.[1] ?? '']: text };
  }
  return messages;
}

/** The values, symbols and other messages that a text puts in. */
const slotsOf = (text) => [...new Set(text.match(/(?<=\{\{-? ?)\w+|\[\w+\]|\$t\([^,)]+|<\/?\w+>/g))].toSorted();
const uncounted = (slots) => slots.filter((slot) => slot !== 'count');

describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', (language) => {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();

  test.for(readdirSync('assets/locales/en'))('%s has every message, plural form and placeholder, and no English', (file) => {
    const [english, own] = [messagesOf('en', file), messagesOf(language, file)];
    const faults = Object.keys(own).flatMap((key) => (key in english ? [] : `${key} is not in English`));
    for (const [key, source] of Object.entries(english)) {
      // Only English needs another verb for a legend than for a troop.
      if (key.endsWith('_legend') && key.replace(/_legend$/, '') in english && !(key in own)) continue;
      const forms = own[key] ?? {};
      const wanted = 'other' in source || 'other' in forms ? pluralCategories : [''];
      for (const form of [...wanted, ...('zero' in source ? ['zero'] : [])])
        if (!(form in forms)) faults.push(`${key} lacks the form "${form}"`);
      for (const [form, text] of Object.entries(forms)) {
        const slots = slotsOf((form === 'zero' && source.zero) || (source.other ?? source['']));
        // Russian's "one" is also 21, so only zero may go without its number.
        const [got, expected] = form === 'zero' ? [uncounted(slotsOf(text)), uncounted(slots)] : [slotsOf(text), slots];
        if (String(got.filter((slot) => slot !== 'count' || slots.includes(slot) || !('other' in source))) !== String(expected))
          faults.push(`${key} (${form}) has ${got} for ${expected}`);
        // The keys and words of the pack format, which a check's message quotes, are the same in every language.
        const quoted = key.startsWith('checks.') ? englishIn(String(source[''].match(/“.*?”/g) ?? '')) : [];
        const words = englishIn(text.replace(/\{\{.*?\}\}|\[\w+\]|\$t\(.*?\)|<\/?\w+>/g, ' ')).filter(
          (word) => !quoted.includes(word),
        );
        if (words.length > 0 && !key.startsWith('credits.')) faults.push(`${key} has the English ${words}`);
      }
    }
    expect(faults).toEqual([]);
  });

  test.for(GAME_IDS)('the rulebook of %s has the same sections, rules and marks', (game) => {
    const shape = (path) =>
      sectionsOf(readFileSync(path, 'utf8')).map(({ depth, passages }) => [
        depth,
        passages.map((passage) => `${ruleOf(passage)} ${passage.match(/[†‡]/g)?.join('') ?? ''}`),
      ]);
    expect(shape(`docs/rules/${language}/${game}.md`)).toEqual(shape(`docs/rules/${game}.md`));
  });
});

test.for([
  [['ru-RU', 'en-US'], 'ru'],
  [['fr-FR', 'ja', 'en'], 'ja'],
  [['ja_JP.UTF-8'], 'ja'],
  [['de', 'jam'], 'en'],
  [[], 'en'],
])('a system that prefers %s is spoken to in %s', ([preferred, language]) => {
  expect(languageAmong(preferred)).toBe(language);
});
