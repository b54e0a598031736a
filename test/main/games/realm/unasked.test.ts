import { describe, expect, test } from 'vitest';
import { always, asset, event, scene, skill } from './scene.ts';

const answer = (it, asking = 'matters', watched = false) => it.game.unasked(it.state, it.next, () => asking, watched);

describe('R12: the chance to sell', () => {
  const cards = [
    asset('boots', { cost: 3 }),
    asset('lamp', { cost: 2 }),
    asset('sword', { kind: 'weapon', cost: 5 }),
    ...['a', 'b', 'c'].map((id) => asset(id, { kind: 'mount', cost: 20 })),
  ];
  function shopping(gold, first) {
    const it = scene({ cards }).gives('assets', ['boots']).stocks(first, 'b', 'c').at('city');
    it.hero.gold = gold;
    return it.do('shop');
  }

  test.each([
    ['a sale would not be enough', 1, 'sword'],
    ['the purse is enough', 5, 'sword'],
    ['nothing is within reach', 0, 'a'],
  ])('is passed when %s', (_, gold, card) => {
    expect(answer(shopping(gold, card))).toEqual({ type: 'done' });
    expect(answer(shopping(gold, card), 'always')).toBeUndefined();
  });

  test.each([
    ['only a sale would pay for a card', 2, 'sword'],
    ['a card would push out an asset', 9, 'lamp'],
  ])('is offered when %s', (_, gold, card) => expect(answer(shopping(gold, card))).toBeUndefined());

  test('says already which cards cost too much', () => {
    const it = shopping(5, 'sword');
    expect(['sword', 'b'].map((card) => it.whyNot('buy', { card }))).toEqual([undefined, 'gold']);
  });
});

const cards = [
  skill('strong', { orbs: ['grey'], abilities: [always('health', 3), always('speed', 1)] }),
  skill('weak', { orbs: ['grey'], abilities: [always('health', -1)] }),
];

describe('R11: the card to exert', () => {
  const holding = (...more) => scene({ cards: [...cards, ...more] }).gives('hand', ['strong', 'weak']);

  test('for a reroll is the one that the advice named', () => {
    const it = holding().rolls('plains', 'plains', 'plains').do('roll');
    expect(it.advice.spare).toEqual(['weak']);
    it.do('reroll', { die: 'plains' });
    expect([answer(it), answer(it, 'always')]).toEqual([{ type: 'card', card: 'weak' }, undefined]);
  });

  test('is asked for where it pays a card’s cost', () => {
    const it = holding(event('toll', { cost: { pay: 'exert', n: 1 }, reward: [] }))
      .meets('toll')
      .do('option', { option: 0 });
    expect([it.ask, answer(it)]).toEqual(['exert', undefined]);
  });
});

test('R16: the advice names as many cards as must be discarded, the least useful first', () => {
  const it = scene({ cards }).gives('hand', ['strong', 'weak']).do('train');
  expect(it.advice.spare).toHaveLength(2);
  expect(it.advice.spare).not.toContain('strong');
});

describe('R18: a turn with no actions left', () => {
  function spent(card) {
    const it = scene({ cards }).gives('hand', [card]).trophies('combat');
    it.state.turn.actions = 0;
    expect(it.can('learn')).toBe(true);
    return it;
  }

  test('ends unless a skill is worth learning', () => {
    expect([answer(spent('weak')), answer(spent('strong'))]).toEqual([{ type: 'end' }, undefined]);
    expect(answer(spent('weak'), 'always')).toBeUndefined();
  });

  test('waits while a rival looks on, who would learn something of the hand', () =>
    expect(answer(spent('weak'), 'matters', true)).toBeUndefined());
});

test('R39: a defeated hero rests, and one who is only hurt is asked', () => {
  const it = scene();
  it.hero.damage = 8;
  expect(answer(it)).toBeUndefined();
  Object.assign(it.hero, { damage: 9, defeated: true });
  expect([answer(it), answer(it, 'always')]).toEqual([{ type: 'rest' }, undefined]);
});
