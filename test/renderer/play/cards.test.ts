// The card language's text, in Arena's words.
import { afterEach, expect, test } from 'vitest';
import { cardLanguage, rulesText } from '#renderer/games/arena/cards/text.ts';
import { i18next, loadCatalogue } from '#renderer/i18n.ts';
import { inline } from '#renderer/play/cards/prose.ts';
import { LANGUAGES } from '#shared/language.ts';

afterEach(() => i18next.changeLanguage('en'));

const [push, draw] = ['push', 'draw'].map((word) => ({ do: word, n: 1 }));
const cost = { pay: 'glory', n: 1 };
const near = { who: 'friends', within: 1, from: 'target' };
const hurt = { who: 'enemies', with: ['wounded'] };

// biome-ignore format: a table
const EFFECTS = [
  [{ do: 'choose', of: 'enemies', effects: [{ do: 'if', if: 'wounded', effects: [{ do: 'damage', n: { count: near } }], else: [push] }] }],
  [{ do: 'each', of: { who: 'fighters', named: ['brannoc', 'vesh'], with: ['away'] }, nearest: true, effects: [push] }, draw],
  [{ do: 'choose', of: { who: 'friends', with: ['guarding'] }, count: 2, effects: [{ do: 'heal', n: { roll: 4 } }] }],
  [{ do: 'if', if: { is: 'and', of: [{ is: 'atLeast', of: { measure: 'held' }, n: 2 }, { is: 'none', of: hurt }] }, effects: [draw] }],
  [{ do: 'if', if: { is: 'moreThan', of: { count: 'enemies' }, n: { count: 'friends' } }, effects: [{ do: 'draw', n: { measure: 'loss', times: 2 } }] }],
  [{ do: 'if', if: { is: 'not', of: { is: 'all', of: 'friends', trait: 'inspired' } }, effects: [draw] }],
  [{ do: 'either', options: [{ effects: [draw] }, { cost, effects: [{ do: 'draw', n: 3 }] }] }],
  [{ do: 'pay', cost, effects: [{ do: 'add', counter: 'hive', own: true, n: 2 }] }, { do: 'glory', n: { counter: 'hive', own: true, most: 3 } }],
  [{ do: 'test', using: 'focus', tiers: [{ need: 1, effects: [draw] }, { need: 2, effects: [{ do: 'glory', n: 1 }] }], else: [push] }],
  [{ do: 'later', when: 'roundEnd', effects: [draw] }],
  [{ do: 'grant', until: 'round', once: true, ability: { when: 'instead', of: 'damage', prevent: 2 } }],
];
// biome-ignore format: a table
const ABILITIES = [
  { when: 'always', while: 'wounded', who: { who: 'friends', within: 2, except: 'self' }, stat: 'dice', n: { count: { who: 'enemies', within: 1 }, most: 2 } },
  { when: 'always', stat: 'move', n: { measure: 'wounds', times: -1 } },
  { when: 'struck', who: 'friends', if: 'holding', cost, effects: [{ do: 'each', of: { who: 'other', with: ['away'] }, effects: [push] }] },
];

test.for(LANGUAGES)('composed cards are whole sentences in %s', async (language) => {
  await loadCatalogue(language);
  await i18next.changeLanguage(language);
  i18next.addResource(language, 'arena-cards', 'counters.hive', { en: 'Hive', ja: '巣', ru: 'Улей' }[language]);
  const texts = [
    ...EFFECTS.map((effects) => cardLanguage.effects(effects)),
    ...ABILITIES.map((each) => cardLanguage.ability(each)),
  ];
  await expect(`${texts.map(inline).join('\n')}\n`).toMatchFileSnapshot(`../../fixtures/card-text/${language}.txt`);
});

test("a card's own wording takes the place of the written text", () => {
  i18next.addResource('en', 'arena-cards', 'cards.mine.text', 'One.\nTwo.');
  expect(rulesText({ id: 'mine', type: 'gambit', power: { effects: [draw] } })).toEqual([{ text: 'One.' }, { text: 'Two.' }]);
});
