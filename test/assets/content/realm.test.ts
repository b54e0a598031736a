import gameIcons from '@iconify-json/game-icons/icons.json';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { allDistinct, sum } from '#main/engine/list.ts';
import { format } from '#main/games/realm/rules/format.ts';
import { i18next } from '#renderer/i18n.ts';
import { isComposed } from '#shared/cards/effects.ts';
import { abilitySchema } from '#shared/games/realm/abilities.ts';
import { buildBoard } from '#shared/games/realm/board.ts';
import type { Card, EventOption } from '#shared/games/realm/cards.ts';
import { ASSET_KINDS, BOONS, COLOURS, DECKS } from '#shared/games/realm/constants.ts';
import { allCards, contentSchema, decksOf } from '#shared/games/realm/content.ts';
import type { Effect } from '#shared/games/realm/language.ts';
import { PERKS, WHERES } from '#shared/games/realm/language.ts';
import { scenarioCards } from '#shared/games/realm/scenario.ts';
import { card, cards, content, files } from '#test/support/realm-cards.ts';
import { behaviourOf, shareUnique } from '#test/support/variety.ts';

const ofType = (deck: Card[], type: Card['type']) => deck.filter((each) => each.type === type);

/** Every key and value in a tree of data. */
function entriesIn(data: unknown): [string, unknown][] {
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap((entry) => [entry, ...entriesIn(entry[1])]);
}

const valuesIn = (data: unknown, key: string) => entriesIn(data).flatMap(([each, value]) => (each === key ? [value] : []));

/** What a card does, without its numbers or anything that only names, pictures, places or prices it. */
function behaviour(each: Card): string {
  const { attribute: _, ...rest } = { attribute: undefined, ...each };
  const ignored = ['place', 'orbs', 'success', 'lot', 'build', 'elite', 'sequel', 'prize'];
  return behaviourOf(rest, ignored).replace(/"token":"[^"]*"/g, (token) => token.replace(/\d/g, ''));
}

/** R50: how many of these cards a game has. */
const drawnOf = (deck) =>
  deck.filter(({ lot }) => !lot).length + sum(content.lots, ({ id, draw }) => (deck.some(({ lot }) => lot === id) ? draw : 0));

const adventures = cards.filter(({ type }) => ['enemy', 'event', 'quest', 'kept'].includes(type));

test('the content is valid, and a card with an unknown effect is not', () => {
  expect(contentSchema.safeParse(files).error).toBeUndefined();
  const skills = [{ ...files.skills[0], abilities: [{ when: 'won', effects: [{ do: 'fly' }] }] }];
  expect(contentSchema.safeParse({ ...files, skills }).success).toBe(false);
});

test.each([
  ['names a place that the map lacks', { appearsAt: 'nowhere' }],
  ['raises a zombie off the map', { omens: [{ do: 'place', marker: 'zombie', place: 'nowhere' }] }],
  ['marches from elsewhere than the map says', { appearsAt: 'cursed-ruins' }],
  ['is missing from the saga', { id: 'renamed' }],
])('a scenario that %s is refused', (_, change) => {
  const [first, ...others] = files.scenarios;
  expect(contentSchema.safeParse({ ...files, scenarios: [{ ...first, ...change }, ...others] }).success).toBe(false);
});

describe.each(content.scenarios)('$id', (scenario) => {
  const decks = decksOf(content, scenario);

  test.each(COLOURS)('R2: the %s deck is 20 of the 40 common cards and 10 of the scenario', (colour) => {
    expect(content.adventures[colour]).toHaveLength(40);
    expect(drawnOf(content.adventures[colour])).toBe(20);
    expect(scenario.adventures[colour]).toHaveLength(10);
  });

  test.each([
    ['combat', 'enemy'],
    ['exploration', 'quest'],
    ['social', 'event'],
  ] as const)('the %s deck is mostly of the type %s, and has some of all three', (colour, type) => {
    const deck = decks[colour].map(card);
    expect(ofType(deck, type).length).toBeGreaterThan(deck.length / 2);
    for (const other of ['enemy', 'quest', 'event'] as const) expect(ofType(deck, other)).not.toEqual([]);
  });

  test('R5: the story is 10 quests, events and enemies', () => {
    expect(scenario.story).toHaveLength(10);
    expect(new Set(scenario.story.map(({ type }) => type))).toEqual(new Set(['quest', 'event', 'enemy']));
  });

  test('R5: a story quest marks one hex, and is not finished by a failed test', () => {
    const { places } = buildBoard(content.map);
    for (const quest of scenario.story.filter((each) => each.type === 'quest')) {
      expect(places.get(quest.place), quest.id).toHaveLength(1);
      expect(valuesIn(quest, 'successes'), quest.id).not.toContain(0);
    }
  });

  test.each(DECKS)('85% of the %s deck do something that no other card in it does', (name) => {
    expect(shareUnique(decks[name].map(card).map(behaviour))).toBeGreaterThanOrEqual(0.85);
  });
});

test.each(BOONS)('only a scenario gives %s', (boon) => {
  const common = [content.heroes, content.adventures, content.skills, content.assets];
  expect(valuesIn(common, 'do')).not.toContain(boon);
  expect(valuesIn(common, boon).filter(Boolean)).toEqual([]);
});

test('85% of all cards differ from every other in more than a name or a number', () => {
  expect(shareUnique(cards.map(behaviour))).toBeGreaterThanOrEqual(0.85);
});

test('under half of the adventure and story cards can pay gold', () => {
  const paying = adventures.filter((each) => valuesIn(each, 'do').some((verb) => verb === 'gold' || verb === 'steal'));
  expect(paying.length / adventures.length).toBeLessThan(0.5);
});

test('R51: at least 15 common cards begin a chain, and every sequel and prize can be reached', () => {
  const common = Object.values(content.adventures).flat();
  expect(common.filter((each) => valuesIn(each, 'sequel').length > 0).length).toBeGreaterThanOrEqual(15);
  const named = [...valuesIn(content, 'sequel'), ...valuesIn(content, 'prize')];
  const waiting = [...Object.values(content.sequels).flat(), ...content.prizes];
  expect(waiting.map(({ id }) => id).filter((id) => !named.includes(id))).toEqual([]);
});

test('every event has a situation, named choices and words for each result, and every quest and sequel its line', () => {
  const told = /\.(situation|done|teaser|options\.\d\.\w+)$/;
  const keys = format.messages(content).flatMap(([key]) => (told.test(key) ? key : []));
  expect(keys.length).toBeGreaterThan(1000);
  expect(keys.filter((key) => !i18next.exists(key))).toEqual([]);
});

test('R24: the tiers of a test rise', () => {
  for (const quest of ofType(cards, 'quest')) {
    const successes = valuesIn(quest, 'successes');
    expect(successes, quest.id).toEqual([...new Set(successes)].toSorted());
  }
});

const payOf = (effects: Effect[], discard = false) =>
  JSON.stringify([effects.map((each) => JSON.stringify(each)).sort(), discard]);

test('no two tiers of a quest pay the same', () => {
  const quests = cards.filter((each) => each.type === 'quest');
  const repeating = quests.filter(
    ({ trial }) => !allDistinct(trial.tiers.map(({ effects, discard }) => payOf(effects, discard))),
  );
  expect(repeating.map(({ id }) => id)).toEqual([]);
});

test('no two options of an event pay the same, unless they test or cost different things', () => {
  const offerOf = ({ reward, discard, test, cost }: EventOption) => [payOf(reward, discard), test?.attribute, cost?.pay].join();
  const repeating = cards.filter((each) => each.type === 'event' && !allDistinct(each.options.map(offerOf)));
  expect(repeating.map(({ id }) => id)).toEqual([]);
});

test('the assets are of every kind and cost 0-12, and no goods carry a token', () => {
  expect(new Set(content.assets.map(({ kind }) => kind))).toEqual(new Set(ASSET_KINDS));
  expect(Math.max(...content.assets.map(({ cost }) => cost))).toBeLessThanOrEqual(12);
  expect(content.assets.filter(({ kind, token }) => kind === 'goods' && token)).toEqual([]);
});

test('R14: goods, and nothing else, trade at a profit', () => {
  for (const { id, kind, cost, trade } of content.assets) expect((trade?.gold ?? 0) > cost, id).toBe(kind === 'goods');
});

test.each([
  ['axe/blank', 2],
  ['magic/agility', 4],
  ['axe*/shield', 6],
  ['3axe/agility', 12],
])('an asset that only brings the token %s costs %i', (token, cost) => {
  const plain = content.assets.filter((each) => each.token === token && each.abilities.length === 0);
  expect(plain.map((each) => each.cost)).toEqual([cost]);
});

test.each([
  ['hawthorne', [3, 1, 1, 9, 3, 3], 'stronghold', '2axe/shield axe*/agility axe*/blank'],
  ['corbin', [3, 2, 0, 10, 3, 2], 'stronghold', '2axe/surge axe*/shield agility/axe'],
  ['mok', [2, 1, 2, 9, 3, 2], 'shrine', '2magic/double agility*/shield surge*/axe'],
  ['lissa', [2, 2, 2, 9, 3, 1], 'shrine', '2axe/shield magic*/agility agility*/surge*'],
  ['laurel', [2, 2, 1, 8, 4, 2], 'town', '2axe/surge shield/axe* surge*/agility'],
  ['thorn', [0, 3, 2, 8, 4, 2], 'town', '2surge/magic double/magic* agility*/magic'],
])('R3: %s starts as the rulebook says', (id, [body, mind, spirit, health, hand, gold], startsAt, tokens) => {
  expect(card(id)).toMatchObject({ body, mind, spirit, health, hand, gold, speed: 3, startsAt, tokens: tokens.split(' ') });
});

const goodsFor = (attribute: string, modifier: number) => ({
  test: { attribute, modifier },
  reward: [{ do: 'takeAsset', kind: 'goods' }],
  discard: true,
});

test.each(
  Object.entries({
    'chain-mail': { kind: 'clothing', cost: 4, token: 'shield/blank', abilities: [{ stat: 'health', n: 1 }] },
    artifact: { kind: 'goods', cost: 0, trade: { gold: 2, at: 'shrine', actions: 1 } },
    sorcerer: {
      health: 6,
      reward: [{ do: 'gold', n: 2 }],
      abilities: [{ surges: 1, effects: [{ do: 'removeAll', symbol: 'magic' }] }, { surges: 2 }],
    },
    runesmith: { type: 'event', options: [goodsFor('mind', -1), goodsFor('spirit', 0)] },
    'magic-storm': {
      place: 'mennaras-teeth',
      actions: 1,
      trial: {
        attribute: 'spirit',
        tiers: [
          { successes: 0, effects: [{ do: 'damage', n: 2 }] },
          { successes: 2, effects: [{ do: 'trophy' }] },
          { successes: 3, effects: [{ do: 'learn', attribute: 'spirit' }] },
        ],
      },
    },
    'winding-path': {
      place: 'green-wood',
      trial: {
        tiers: [
          { dice: ['forest'], effects: [{ do: 'adventure', colour: 'exploration' }] },
          { dice: ['forest', 'water'], effects: [{ do: 'quest' }] },
          { dice: ['forest', 'wild'], effects: [{ do: 'gold', n: 3 }] },
        ],
      },
    },
    'helpful-companion': { type: 'kept', abilities: [{ actions: 1 }] },
  }),
)('%s works as in the printed game', (id, expected) => {
  expect(card(id)).toMatchObject(expected);
});

test.each(['do', 'when', 'pay'])('some card uses each "%s" that the printed game has', (key) => {
  const schemas = valuesIn(z.toJSONSchema(abilitySchema), key);
  const words = [...valuesIn(schemas, 'const'), ...valuesIn(schemas, 'enum').flat()];
  const forAuthors = (word) =>
    isComposed({ do: word }) ||
    [
      'instead',
      'round',
      'roundEnd',
      'turnEnd',
      'entered',
      'destroyed',
      'arrived',
      'confront',
      'spread',
      'follow',
      'addCard',
    ].includes(word);
  const used = valuesIn(cards, key);
  expect(words.filter((word) => !forAuthors(word) && !used.includes(word))).toEqual([]);
});

test('some card has each kind of perk', () => {
  const kinds = (perks) => new Set(perks.map((perk) => perk.split(':')[0]));
  expect(kinds(valuesIn(cards, 'stat'))).toEqual(kinds(PERKS));
});

test('some card is tied to each kind of hex', () => {
  expect([...valuesIn(cards, 'if'), ...valuesIn(cards, 'at')]).toEqual(expect.arrayContaining([...WHERES]));
});

test('each card is pictured with real icons, and no two in a game share a subject', () => {
  expect(cards.flatMap(({ art }) => art).filter((name) => !Object.hasOwn(gameIcons.icons, name))).toEqual([]);
  const common = allCards({ ...content, scenarios: [] });
  const repeated = content.scenarios.flatMap((scenario) => {
    const met = [...common, ...scenarioCards(scenario)];
    return met.filter(({ art }, index) => met.findIndex((other) => other.art[0] === art[0]) !== index).map(({ id }) => id);
  });
  expect([...new Set(repeated)]).toEqual([]);
});
