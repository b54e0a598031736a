import { expect, test } from 'vitest';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { dungeon } from '#main/games/dungeon/index.ts';
import { lineOf } from '#renderer/games/dungeon/log/lines.ts';
import { libraryOf } from '#renderer/games/dungeon/state.ts';
import { goalText, termsText } from '#renderer/games/dungeon/text/adventures.ts';
import { unreachedText } from '#renderer/games/dungeon/text/moves.ts';
import { cardName } from '#renderer/games/dungeon/text/names.ts';
import { heldText, kindText, rulesText, tacticsOn, tacticText, usesText } from '#renderer/games/dungeon/text/rules.ts';
import { twistText } from '#renderer/games/dungeon/text/twists.ts';
import { i18next } from '#renderer/i18n.ts';
import { isOutcome } from '#shared/game.ts';
import { ASKS } from '#shared/games/dungeon/actions.ts';
import { REASONS } from '#shared/games/dungeon/advice.ts';
import { CONDITIONS } from '#shared/games/dungeon/constants.ts';
import { allCards } from '#shared/games/dungeon/content.ts';
import { inRegion } from '#shared/games/dungeon/regions.ts';
import { cardOfTwist } from '#shared/games/dungeon/twists.ts';
import { CONTENT, PLAIN_CONTENT, scene, square } from '#test/main/games/dungeon/scene.ts';

const { card } = libraryOf(CONTENT);

/** A sentence with nothing left to fill in, and no key or unknown name showing. */
function expectWords(text: string): void {
  expect(text).toMatch(/^[A-Z+“].*[.!]”?$/);
  expect(text).not.toMatch(/\{\{|undefined|false|unknown card|[a-z]\.[a-z]/);
}

test('every card has a name, a flavour, a kind and its rules in words', () => {
  for (const each of allCards(CONTENT)) {
    const texts = [...rulesText(each), ...[...tacticsOn(each), ...tacticsOn(each, 1)].map(tacticText)];
    expect(texts).not.toEqual([]);
    texts.forEach(expectWords);
    expect(kindText(each)).toMatch(/^[A-Z]/);
    for (const part of ['name', 'flavour']) expect(i18next.exists(`dungeon-cards:${each.id}.${part}`)).toBe(true);
  }
});

test("a card's text follows its data", () => {
  expect(rulesText(card('second-wind'))).toEqual(['Regain 3 [hp].', 'Turn it over after use.']);
  expect(rulesText(card('winters-grip'))).toEqual([
    'Attack every foe on one tile within 2 tiles. +8 to hit, 2 [damage], or 1 on a miss.',
    'On a hit: It misses its next action.',
  ]);
  expect(rulesText(card('dubious-fountain'))).toEqual([
    'Roll [d20]. On 11 or more: Regain 2 [hp]. On less than 11: You are poisoned.',
  ]);
});

test('a held card gives its rules briefly, and how often it can be used', () => {
  for (const each of allCards(CONTENT)) if (each.type === 'power' || each.type === 'item') expectWords(heldText(each));
  expect(heldText(libraryOf(PLAIN_CONTENT).card('anvil-blow'))).toBe('Attack an adjacent foe. On a miss: 1 [damage].');
  expect(['cleaving-arc', 'anvil-blow', 'healing-draught', 'runeblade'].map((id) => usesText(card(id)))).toEqual([
    'At will',
    'Once',
    'Once',
    undefined,
  ]);
});

test('every twist has its rules in words', () => {
  for (const twist of CONTENT.twists) expectWords(twistText(twist));
  expect(cardName(cardOfTwist('cold-floor'))).toBe('The Cold Floor');
});

test('every adventure has an opening, an ending, a goal and its terms in words', () => {
  for (const adventure of CONTENT.adventures) {
    [goalText(adventure, CONTENT), ...termsText(adventure, CONTENT)].forEach(expectWords);
    for (const part of ['name', 'opening', 'ending'])
      expect(i18next.exists(`dungeon-story:adventures.${adventure.id}.${part}`)).toBe(true);
  }
});

test('every prompt and every refusal has its words', () => {
  const keys = [
    ...Object.keys(ASKS).flatMap((ask) => (ask === 'hero' || ask === 'parry' ? [] : `asks.${ask}`)),
    ...['plain', ...CONDITIONS].map((kind) => `asks.blow.${kind}`),
    ...REASONS.map((reason) => `reasons.${reason}`),
  ];
  expect(keys.filter((key) => !i18next.exists(`dungeon:${key}`))).toEqual([]);
});

test('every event of a game of each adventure is told in words', () => {
  const random = Random.seeded(1);
  const lines = new Set<string>();
  for (const { options } of dungeon.scenarios(CONTENT, 3)) {
    const game = dungeon.create(CONTENT, { ...options, surges: 5 });
    const match = Match.start(game, random.seed());
    for (let { next } = match; !isOutcome(next); { next } = match)
      match.play(random.below(3) ? game.normal(match.state, next, random) : random.pick(next.actions));
    const table = { content: CONTENT, players: [], view: game.view(match.state, 0) };
    for (const { event } of match.log) lines.add(lineOf(table, event));
  }
  expect(lines.size).toBeGreaterThan(500);
  lines.forEach(expectWords);
});

test('a foe that cannot be clicked says why', () => {
  const game = scene({ cards: ['cleaving-arc', 'storm-wand', 'winters-grip'] }).stand(square(1, 1, 3));
  game.hero().conditions = ['immobilized'];
  const { id } = game.foe('tomb-spider', square(1, 1, 0));
  expect(unreachedText(game.advice, id, null, 1)).toBe('No at-will power reaches it. First ready Winter’s Grip or Storm Wand.');
  expect(unreachedText(game.advice, id, 'cleaving-arc', 1)).toBe('It is beyond the reach of Cleaving Arc.');
  expect(unreachedText(game.advice, id, null, 0)).toBe('You have no attack left in this phase.');
  game.hero().cards = ['cleaving-arc'];
  expect(unreachedText(game.advice, id, null, 1)).toBe('None of your attacks reaches it in this phase.');
});

test('a region, an adventure and a villain’s phase may each have their own wording', () => {
  const sleepers = CONTENT.adventures.find(({ id }) => id === 'sleepers');
  const terms = termsText(inRegion(CONTENT, sleepers), CONTENT);
  expect(terms.filter((term) => term.includes('bloom'))).toEqual(
    ['regions.deep', 'adventures.sleepers'].map((key) => i18next.t(`dungeon-story:${key}.rules`)),
  );
  expect(rulesText(card('old-mother'), 2)).toEqual(['Heroes on her tile have −4 to hit.']);
});
