import { describe, expect, test } from 'vitest';
import { normal } from '#main/games/dungeon/ai/normal.ts';
import { heldWorth } from '#main/games/dungeon/ai/worth.ts';
import { stringsIn } from '#shared/cards/validate.ts';
import { refusalsOf } from '#test/support/pack.ts';
import { behaviourOf, shareUnique } from '#test/support/variety.ts';
import { CONTENT, type Setting, scene, square } from './scene.ts';

const real = (setting: Setting) => scene({ builtIn: true, ...setting }).stand(square(1, 1, 2));
const BESIDE = square(1, 1, 1);
const option = (index: number) => ({ type: 'option', option: index }) as const;
const items = CONTENT.treasure.filter(({ type }) => type === 'item');
const common = CONTENT.encounters.filter(({ region }) => !region);
const offersChoice = (card: object) => stringsIn(card).some(([word]) => word === 'either' || word === 'pay');

describe('the decks', () => {
  test.each(['treasure', 'encounters'] as const)('85% of the %s differ in more than a name or a number', (deck) => {
    expect(shareUnique(CONTENT[deck].map((card) => behaviourOf(card, ['price', 'region'])))).toBeGreaterThanOrEqual(0.85);
  });

  test('there are 90 treasures, two thirds of them items for 200 to 2,500 gold', () => {
    const prices = items.map(({ price }) => price);
    expect([CONTENT.treasure.length, items.length, Math.min(...prices), Math.max(...prices)]).toEqual([90, 62, 200, 2500]);
  });

  test('a third of the common events, and half of the hidden furnishings, offer a choice', () => {
    const share = (cards: object[]) => cards.filter(offersChoice).length / cards.length;
    const hidden = CONTENT.objects.filter((card) => card.hidden && !card.region);
    expect(share(common.filter(({ type }) => type === 'event'))).toBeGreaterThanOrEqual(1 / 3);
    expect(hidden.length).toBeGreaterThanOrEqual(12);
    expect(share(hidden)).toBeGreaterThanOrEqual(0.5);
  });
});

test('D51 a weapon stays ready, and any other item turns over', () => {
  const game = real({ cards: ['greyfell-pick', 'returning-javelin'] });
  const foe = game.foe('warden', BESIDE);
  game.state.turn.extra = 1;
  game.attacks('greyfell-pick', foe).attacks('returning-javelin', foe);
  expect(game.hero().spent).toEqual(['returning-javelin']);
});

test('D51 a price in experience takes the lowest cards, and is not offered to a party without them', () => {
  const drinks = (...pile: string[]) => {
    const game = real({ cards: ['flask-of-forgetting'] }).experience(...pile);
    game.hero().hp = 2;
    return game.ends();
  };
  expect(drinks('orc-breaker').ask).toBe('hero');
  const game = drinks('orc-breaker', 'goblin-cutter', 'goblin-cutter').does(option(0));
  expect([game.hero().hp, game.state.experience]).toEqual([4, ['orc-breaker']]);
});

test('D51 a price in powers is paid with a ready one, and a hero with none must take the other option', () => {
  const weary = (cards: string[]) => real({ cards, encounters: ['bone-weariness'] }).ends();
  const game = weary(['anvil-blow', 'second-wind']).does(option(0)).does({ type: 'card', card: 'second-wind' });
  expect([game.hero().spent, game.told('hurt')]).toEqual([['second-wind'], []]);
  expect(weary([]).offered('option')).not.toContainEqual(option(0));
});

test('D51 a price in items is paid with the one that the hero picks', () => {
  const game = real({ cards: ['greyfell-pick', 'pit-pasty'], treasure: ['forgotten-shrine'] });
  game.rolls(19).attacks('greyfell-pick', game.foe('goblin-cutter', BESIDE));
  if (game.ask === 'owner') game.does({ type: 'hero', seat: 0 });
  game.does(option(1)).does({ type: 'card', card: 'pit-pasty' });
  expect([game.hero().cards, game.state.surges]).toEqual([['greyfell-pick'], 3]);
});

test('a pack whose item is at will but no weapon is refused', () => {
  const flask = { id: 'endless', art: ['vial'], type: 'item', price: 1, atWill: true, use: { as: 'reroll' } };
  expect(refusalsOf('dungeon', { ...CONTENT, treasure: [...CONTENT.treasure, flask] })).toContain('only a weapon');
});

describe('items that change how a hero plays', () => {
  test('the boar spear needs a run at its foe', () => {
    const dealt = (from: number) => {
      const game = real({ cards: ['boar-spear'] }).stand(from);
      const foe = game.foe('warden', square(1, 1, 0));
      if (from !== square(1, 0, 1)) game.moves(square(1, 0, 1));
      return game.rolls(19).attacks('boar-spear', foe).hero().tally.dealt;
    };
    expect([dealt(square(1, 0, 1)), dealt(square(1, 2, 3))]).toEqual([1, 2]);
  });

  test('the courier’s sash asks for two moves', () => {
    const walked = () => real({ cards: ['couriers-sash'] }).moves(square(1, 2, 2));
    expect(walked().ends().hero().aim).toBe(0);
    expect(
      walked()
        .moves(square(1, 1, 2))
        .ends()
        .hero().aim,
    ).toBe(2);
  });

  test('the burglar’s roll finds things as a door opens', () => {
    const game = real({
      cards: ['burglars-roll'],
      treasure: ['battle-hymn'],
      stack: ['door'],
      adventure: { doors: true },
    });
    game.experience(...game.state.decks.monster.cards);
    game.stand(square(1, 1, 0)).ends();
    game.state.doors.cards.sort((a, b) => Number(a === 'unlocked') - Number(b === 'unlocked'));
    game
      .stand(square(2, 1, 1))
      .rolls(11)
      .does({ type: 'open', tile: 2 });
    expect(game.state.blessings).toMatchObject([{ card: 'battle-hymn' }]);
  });

  test('the siege crossbow takes half of the next turn to wind', () => {
    const game = real({ cards: ['siege-crossbow'] });
    game.rolls(19).attacks('siege-crossbow', game.foe('goblin-cutter', BESIDE)).ends();
    expect(game.hero().conditions).toEqual(['dazed']);
  });
});

describe('a companion', () => {
  const worthTo = (cards: string[], item: string) => {
    const game = real({ cards, heroes: ['brenna', 'maren'] });
    return heldWorth(game, item, game.hero());
  };

  test('values every item, even when it is unhurt and no foe is near', () => {
    const game = real({ cards: items.map(({ id }) => id), heroes: ['brenna', 'maren'] });
    game.hero().cards = [];
    expect(items.filter(({ id }) => heldWorth(game, id, game.hero()) <= 0)).toEqual([]);
  });

  test('has no use for lesser armour, and little for a lens or a sling that adds nothing', () => {
    expect(worthTo(['warding-amulet', 'dragonscale-coat'], 'warding-amulet')).toBe(0);
    const both = ['marksmans-lens', 'poachers-sling'];
    expect(worthTo(['marksmans-lens'], 'marksmans-lens')).toBeLessThan(worthTo(both, 'marksmans-lens') / 2);
    expect(worthTo(['poachers-sling', 'siege-crossbow'], 'poachers-sling')).toBeLessThan(worthTo(both, 'poachers-sling') / 2);
  });

  test('does not stand still in the dancing shoes', () => {
    const ends = (cards: string[]) => {
      const game = real({ cards });
      return normal(game, game.decision).type;
    };
    expect([ends([]), ends(['dancing-shoes'])]).toEqual(['done', 'square']);
  });
});
