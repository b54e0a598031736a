import { describe, expect, test } from 'vitest';
import { always, asset, event, fightWith, gold, hex, quest, scene, skill } from './scene.ts';

/** A hero at the social gem, whose event has just paid these effects. */
function rewarded(effects, { before = () => {}, cards = [], ...setup } = {}) {
  const game = scene({ cards: [event('boon', { reward: effects, discard: true }), ...cards], ...setup });
  before(game);
  return game.meets('boon');
}
const having = (fields) => ({ before: (game) => Object.assign(game.hero, fields) });
const wearing = (...abilities) => ({ cards: [asset('charm', { abilities })], before: (game) => game.gives('assets', ['charm']) });

describe('outside a fight', () => {
  test.each([
    ['loseGold', { gold: 3 }, { gold: 1 }],
    ['loseGold', { gold: 1 }, { gold: 0 }],
    ['lore', {}, { lore: 2 }],
    ['loseLore', { lore: 1 }, { lore: 0 }],
    ['heal', { damage: 3 }, { damage: 1 }],
    ['drawSkills', {}, { hand: { length: 2 } }],
  ])('%s 2 turns %o into %o', (name, before, after) => {
    expect(rewarded([{ do: name, n: 2 }], having(before)).hero).toMatchObject(after);
  });

  test("discardSkills, loseTrophy and loseAsset take the hero's choice", () => {
    const before = (game) =>
      game.gives('hand', ['miss-0', 'miss-1']).gives('assets', ['ware-0']).trophies('combat', 'exploration');
    const game = rewarded([{ do: 'discardSkills', n: 1 }, { do: 'loseTrophy' }, { do: 'loseAsset' }], { before });
    game.do('card', { card: 'miss-0' }).do('colour', { colour: 'combat' });
    expect(game.view().heroes[0]).toMatchObject({ hand: ['miss-1'], assets: [], trophies: { combat: 0, exploration: 1 } });
  });

  test('findAsset gains the top card, and takeAsset keeps to its price', () => {
    const cards = [asset('cheap', { cost: 2 }), asset('top', { kind: 'mount' })];
    const game = rewarded([{ do: 'findAsset' }, { do: 'takeAsset', maxCost: 2 }], {
      cards,
      before: (it) => it.stocks('cheap').draws('top'),
    });
    expect([game.hero.assets, game.offers('card')]).toEqual([['top'], [{ type: 'card', card: 'cheap' }]]);
  });

  test('travel goes to any site of its kind, and shop to any market from here', () => {
    expect(rewarded([{ do: 'travel', to: 'city' }]).do('hex', { hex: hex.capital }).hero.hex).toBe(hex.capital);
    const game = rewarded([{ do: 'shop' }]).do('hex', { hex: hex.capital });
    expect([game.view().shopping, game.ask, game.hero.hex]).toEqual(['capital', 'buy', hex.social]);
  });

  test('actions lengthen the turn, adventure draws a card, and wakeGem turns a gem back', () => {
    const game = rewarded([{ do: 'actions', n: 2 }, { do: 'adventure', colour: 'combat' }, { do: 'wakeGem' }]);
    expect([game.actionsLeft, game.hero.trophies.combat.length, game.state.spentGems]).toEqual([3, 1, []]);
  });

  test('steal takes what the richest rival has', () => {
    const game = rewarded([{ do: 'steal', n: 3 }], {
      heroes: ['mok', 'lissa', 'corbin'],
      before: (it) => Object.assign(it.state.heroes[2], { gold: 2 }),
    });
    expect(game.state.heroes.map((hero) => hero.gold)).toEqual([2, 0, 0]);
  });

  test('ward lessens damage, and a steadfast hero is never delayed', () => {
    const game = rewarded([{ do: 'damage', n: 3 }, { do: 'delay' }], wearing(always('ward', 1), always('steadfast')));
    expect(game.hero).toMatchObject({ damage: 2, delayed: false });
  });

  const errand = quest('errand', { by: 'explore', tiers: [{ dice: ['plains'], effects: [] }] });
  const crate = asset('crate', { kind: 'goods', cost: 3, trade: { gold: 5, at: { place: 'field' } } });
  const riddle = event('riddle', { test: { attribute: 'mind' }, reward: [] });
  const gifted = (...abilities) =>
    scene({ cards: [skill('gift', { abilities }), errand, crate, riddle] }).gives('skills', ['gift']);

  test('perks add dice and cards', () => {
    const dice = (game) => game.told('rolled')[0].dice.length;
    expect(dice(gifted(always('speed', 1)).do('roll'))).toBe(4);
    expect(dice(gifted(always('explore', 2)).gives('quests', ['errand']).at('field').do('quest', { card: 'errand' }))).toBe(5);
    const resting = gifted(always('rest', 2));
    resting.hero.damage = 1;
    expect(dice(resting.do('rest'))).toBe(7);
    expect(gifted(always('train', 1), always('hand', 1)).do('train')).toMatchObject({
      hero: { hand: { length: 5 } },
      next: { prompt: { count: 1 } },
    });
    const tested = gifted(always('test:mind', 2)).meets('riddle');
    expect([tested.told('tested')[0].cards.length, tested.view().heroes[0].stats.mind]).toEqual([3, 1]);
  });

  test('perks change prices, trade values and orbs', () => {
    expect(gifted(always('discount', 1)).stocks('crate').advice.prices.crate).toBe(2);
    expect(gifted(always('trade', 2)).gives('assets', ['crate']).at('field').do('trade', { card: 'crate' }).hero.gold).toBe(7);
    const game = scene({ cards: [skill('gift', { abilities: [always('scholar')] }), skill('art', { orbs: ['combat'] })] });
    expect(
      game
        .gives('skills', ['gift'])
        .gives('hand', ['art'])
        .trophies('social')
        .can('learn', { trophies: ['social'] }),
    ).toBe(true);
  });

  test('a trigger fires only at its moment and place, and asks when it costs something', () => {
    const game = gifted(
      { when: 'turn', if: 'forest', effects: gold(1) },
      { when: 'trained', cost: { pay: 'gold', n: 1 }, effects: [{ do: 'lore', n: 1 }] },
    );
    expect(game.do('end').hero.gold).toBe(0);
    expect(game.at('forest').do('end').hero.gold).toBe(1);
    expect(game.do('train').do('done').hero).toMatchObject({ gold: 1, lore: 0 });
  });
});

describe('in a fight', () => {
  const art = (...abilities) => ({ cards: [skill('art', { abilities })] });
  /** The hero has just spent its first token, a surge, on these effects. */
  const invoking = (effects, { hero = [], enemy = ['blank'], ...more } = {}) =>
    fightWith({ hero: ['surge', ...hero], enemy, ...art({ when: 'surge', surges: 1, effects }), ...more }).do('ability', {
      card: 'art',
      ability: 0,
      tokens: [0],
    });
  /** Likewise the enemy. */
  const suffering = (effects, more) =>
    fightWith({ hero: ['blank'], enemy: ['surge*'], foe: { abilities: [{ when: 'surge', surges: 1, effects }] }, ...more }).do(
      'ability',
      { card: 'foe', ability: 0, tokens: [0] },
    );

  test('heal, suffer and guard', () => {
    expect(
      invoking([
        { do: 'suffer', n: 3 },
        { do: 'heal', n: 1 },
      ]).hero.damage,
    ).toBe(2);
    const guarded = invoking([{ do: 'guard', n: 3 }], { enemy: ['2skull', '2skull'] });
    expect(
      guarded
        .do('attack', { tokens: [0] })
        .do('pass')
        .do('attack', { tokens: [1] }).hero.damage,
    ).toBe(1);
  });

  test.each([
    ['flipFoe', ['shield', 'skull']],
    ['removeFoe', ['skull']],
    ['recastFoe', ['shield', 'skull']],
  ])('%s touches one token of the foe', (name, showing) => {
    expect(
      invoking([{ do: name }], { enemy: ['skull/shield', 'skull'] })
        .casts(1)
        .do('target', { tokens: [0] })
        .showing(1),
    ).toEqual(showing);
  });

  test('flipOwn, flipAllFoe and recastAllFoe', () => {
    expect(invoking([{ do: 'flipOwn' }], { hero: ['blank/axe'] }).showing(0)).toEqual(['axe']);
    expect(invoking([{ do: 'flipAllFoe' }], { enemy: ['skull', 'shield'] }).showing(1)).toEqual(['blank', 'blank']);
    expect(invoking([{ do: 'recastAllFoe' }], { enemy: ['skull', 'shield'] }).told('recast')).toMatchObject([
      { pool: 1, tokens: [0, 1] },
    ]);
  });

  test("silence stops the foe's surges for the round", () => {
    const foe = { abilities: [{ when: 'surge', surges: 1, effects: [{ do: 'heal', n: 1 }] }] };
    expect(invoking([{ do: 'silence' }], { enemy: ['surge'], foe }).next.actions).toEqual([{ type: 'pass' }]);
  });

  test("a hero gains gold and cards, and loses them to an enemy's abilities", () => {
    expect(invoking([...gold(2), { do: 'drawSkills', n: 1 }]).hero).toMatchObject({ gold: 2, hand: { length: 1 } });
    const before = (game) => Object.assign(game.gives('hand', ['miss-0', 'miss-1']).hero, { gold: 3 });
    const robbed = suffering([{ do: 'foeLosesGold', n: 2 }, { do: 'foeDiscards', n: 1 }, { do: 'foeDelayed' }], { before });
    expect(robbed.hero).toMatchObject({ gold: 1, hand: { length: 1 }, delayed: true });
  });

  test('an enemy that flees is discarded, and pays nothing', () => {
    const game = suffering([{ do: 'flee' }, { do: 'foeDelayed' }]);
    expect([game.ask, game.hero.gold, game.hero.delayed, game.state.decks.combat.discards]).toEqual(['turn', 0, false, ['foe']]);
  });

  test('might, armour and pierce change attacks of their kind, and the preview says so', () => {
    const dealt = (token, setup) => {
      const fight = fightWith({ hero: [token], enemy: ['blank'], ...setup });
      const [{ damage }] = fight.advice.previews;
      expect(fight.do('attack', { tokens: [0] }).side(1).damage).toBe(damage);
      return damage;
    };
    expect(['axe', 'magic'].map((token) => dealt(token, art(always('might:physical', 1))))).toEqual([2, 1]);
    expect(['3axe', 'axe'].map((token) => dealt(token, { foe: { abilities: [always('armour:physical', 1)] } }))).toEqual([2, 1]);
    expect(dealt('2axe', { enemy: ['shield'], ...art(always('pierce:physical')) })).toBe(2);
  });

  test('initiative adds gold faces, and retreat adds dice', () => {
    const fight = fightWith({ hero: ['blank'], enemy: ['blank*'], ...art(always('initiative', 1), always('retreat', 1)) });
    expect(fight.state.fight.first).toBe(0);
    expect(fight.do('pass').do('pass').chance('retreat')).toBeCloseTo(35 / 36, 10);
  });

  test('openings come after the cast, in the first round or in each', () => {
    const sting = (when) => ({ when, effects: [{ do: 'strike', n: 1, kind: 'magic' }] });
    const fight = fightWith({ hero: ['blank'], enemy: ['blank'], ...art(sting('firstRound'), sting('eachRound')) });
    expect([fight.side(1).damage, fight.do('pass').do('pass').do('fightOn').side(1).damage]).toEqual([2, 3]);
  });

  test('a side shows its combat actions, and then its openings and bonuses in a fight', () => {
    const effects = [{ do: 'strike', n: 1, kind: 'magic' }];
    const abilities = [
      always('speed', 1),
      { when: 'eachRound', effects },
      always('initiative', 1),
      { when: 'surge', surges: 1, effects },
    ];
    const fight = fightWith({ hero: ['blank'], enemy: ['blank'], ...art(...abilities) });
    expect(fight.side(0).abilities.flatMap(({ card, ability }) => (card === 'art' ? ability : []))).toEqual([3, 1, 2]);
  });

  test('R31 the hero’s opening comes before the foe’s, so it passes a guard that is yet to be raised', () => {
    const opening = (effect) => ({ when: 'firstRound', effects: [effect] });
    const foe = { abilities: [opening({ do: 'guard', n: 2 })] };
    const fight = fightWith({ hero: ['blank'], enemy: ['blank'], foe, ...art(opening({ do: 'strike', n: 2, kind: 'magic' })) });
    expect(fight.side(1)).toMatchObject({ damage: 2, guard: 2 });
  });

  test('a card used up in the winning blow is gone, and what was pending in the fight is dropped', () => {
    const powder = asset('powder', {
      abilities: [
        {
          when: 'combat',
          once: 'fight',
          effects: [
            { do: 'strike', n: 5, kind: 'physical' },
            { do: 'suffer', n: 9 },
          ],
          discard: true,
        },
      ],
    });
    const fight = fightWith({ hero: ['blank'], enemy: ['blank'], cards: [powder] }).do('ability', {
      card: 'powder',
      ability: 0,
      tokens: [],
    });
    expect(fight.hero).toMatchObject({ assets: [], damage: 0, gold: 2 });
  });
});
