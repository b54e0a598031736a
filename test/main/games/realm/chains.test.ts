import { expect, test } from 'vitest';
import { COLOURS } from '#shared/games/realm/constants.ts';
import { card, content } from '#test/support/realm-cards.ts';
import { event, gold, hex, scene } from './scene.ts';

/** Built-in openers on the small map, with all the built-in sequels and prizes. */
const opening = (ids, heroes = ['lissa']) =>
  scene({ heroes, cards: ids.map(card), common: { sequels: content.sequels, prizes: content.prizes } });
const waiting = ({ hero }) => hero.sequels.map((sequel) => sequel.card);

function afresh(game) {
  game.state.spentGems = [];
  game.state.turn.actions = 3;
  return game;
}

/** Adventures at gems of a colour until the sequel comes. */
function meetSequel(game, id, colour) {
  while (waiting(game).includes(id)) afresh(game).at(colour).do('adventure');
  expect(game.told('adventured').at(-1).card).toBe(id);
  return game;
}

test('the pig whose gate was left open comes after the hero, and stays as a companion', () => {
  const game = opening(['harvest-fair']).meets('harvest-fair').do('option', { option: 1 });
  meetSequel(game, 'pig-in-pursuit', 'exploration').do('option', { option: 0 });
  expect(game.hero.assets).toEqual(['duchess']);
  expect(game.view().heroes[0].tokens).toHaveLength(4);
});

test('helping the carter and robbing him come home as different cards', () => {
  const helped = opening(['stuck-wagon']).meets('stuck-wagon').do('option', { option: 0 }).do('done');
  meetSequel(helped, 'carters-supper', 'social').do('option', { option: 0 });
  afresh(helped).at('road').do('use', { card: 'carters-word', ability: 0 }).do('hex', { hex: hex.town });
  expect(helped.hero.hex).toBe(hex.town);

  const robbed = opening(['stuck-wagon']).meets('stuck-wagon').do('option', { option: 1 });
  expect([robbed.hero.gold, waiting(robbed)]).toEqual([4, ['carters-sister']]);
  expect(meetSequel(robbed, 'carters-sister', 'combat').state.fight).not.toBeNull();
});

test('the runaway bride’s story runs to three cards', () => {
  const game = opening(['village-wedding']).meets('village-wedding').do('option', { option: 1 }).do('done');
  meetSequel(game, 'runaway-bride', 'exploration').do('option', { option: 1 });
  meetSequel(game, 'second-wedding', 'social').do('option', { option: 1 });
  expect([game.hero.assets, game.hero.gold, waiting(game)]).toEqual([['local-hero'], 5, []]);
});

test('only a hero with the crow may let it count the dice', () => {
  const [alone, game] = [opening(['dice-game']), opening(['dice-game'])];
  alone.hero.gold = 1;
  expect(alone.meets('dice-game').whyNot('option', { option: 2 })).toBe('condition');
  game.hero.assets.push('erratum');
  expect(game.meets('dice-game').do('option', { option: 2 }).hero.gold).toBe(6);
});

test('each sequel and each prize can be reached from a card that a game deals', () => {
  const { sequels, prizes } = content;
  const unreached = new Map([...COLOURS.flatMap((colour) => sequels[colour] ?? []), ...prizes].map((each) => [each.id, each]));
  const reached: unknown[] = [{ ...content, sequels: {}, prizes: [] }];
  for (const source of reached) {
    for (const [, id] of JSON.stringify(source).matchAll(/"(?:sequel|prize)":"(.*?)"/g)) {
      if (unreached.has(id)) reached.push(unreached.get(id));
      unreached.delete(id);
    }
  }
  expect([...unreached.keys()]).toEqual([]);
});

const leadingTo = (sequel) => ({ reward: [{ do: 'sequel', sequel }] });
function botsOption(later) {
  const cards = [event('choice', { reward: gold(2) }, leadingTo('later'))];
  const game = scene({ cards, common: { sequels: { social: [event('later', ...later)] } } }).meets('choice');
  return game.game.normal(game.state, game.next).option;
}

test('a bot gives up gold for a sequel that pays more, and not for one that hurts or only leads back to itself', () => {
  expect(botsOption([{ reward: gold(9) }])).toBe(1);
  expect(botsOption([{ reward: [{ do: 'damage', n: 3 }] }])).toBe(0);
  expect(botsOption([leadingTo('later')])).toBe(0);
});
