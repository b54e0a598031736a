import { describe, expect, test } from 'vitest';
import { Random } from '#main/engine/random.ts';
import { battle } from '#main/games/battle/index.ts';
import { hexAt } from '#shared/games/battle/field.ts';
import { duel, KINDS, skirmish } from './scene.ts';

const gain = (n) => [{ do: 'gainLore', n }];
const points = (n) => [{ do: 'points', n }];
const friends = (...traits) => ({ who: 'friends', with: traits });

/** Gives the golems this ability alone. */
const golemsWith = (ability) => (content) => {
  content.factions[0].units.find(({ id }) => id === KINDS.golems).abilities = [{ id: 'gift', ...ability }];
  battle.contentSchema.parse(content);
};
const choice = (scene) =>
  scene.game.normal(scene.game.determinize(scene.state, 0, Random.seeded(1)), scene.next, Random.seeded(1));

describe('a unit’s ability', () => {
  test('an aura reaches those within its range, while its unit stands', () => {
    const change = golemsWith({ when: 'always', who: { who: 'enemies', within: 1 }, stat: 'dice', n: -1 });
    const dice = (column) =>
      duel('guards', 'guards', { north: { c: ['golems', column, 3] }, change })
        .fight()
        .dice();
    expect([dice(4), dice(6)]).toEqual([2, 3]);
    const scene = duel('guards', ['golems', { health: 1 }], { change }).fight('strike');
    expect(scene.game.view(scene.state, 0).units[scene.ids.a].boons).toEqual([]);
  });

  test('the forecast names the ability that gives dice', () => {
    expect(duel('reanimates', 'guards').attacking('a').forecast('a', 'b').sources).toEqual([
      { source: 'attack', n: 1 },
      { source: 'ability', ability: 'legion', n: 3 },
    ]);
  });

  test.for([
    ['turn', 'a', (scene) => scene],
    ['foeTurn', 'b', (scene) => scene],
    ['ordered', 'a', (scene) => scene.ordering('a')],
    ['moved', 'a', (scene) => scene.moving('a').move('a', [3, 4])],
    ['targeted', 'b', (scene) => scene.fight()],
    ['rolled', 'a', (scene) => scene.fight()],
    ['fought', 'a', (scene) => scene.fight().counter()],
    ['slew', 'a', (scene) => scene.fight('strike')],
    ['fell', 'b', (scene) => scene.fight('strike')],
    ['score', 'a', (scene) => scene.until('income')],
  ])('a trigger at the moment "%s" happens once, for %s alone', ([when, name, play]) => {
    const scene = play(duel('golems', ['golems', { health: 1 }], { change: golemsWith({ when, effects: gain(1) }) }));
    expect(scene.sides.map(({ lore }) => lore)).toEqual(name === 'a' ? [1, 0] : [0, 1]);
    expect(scene.told('cardActed')).toMatchObject([{ card: 'gift', how: 'triggered' }]);
  });

  test('damage and retreats can be prevented', () => {
    const struck = (ability) =>
      duel('guards', 'golems', { change: golemsWith({ when: 'instead', ...ability }) }).fight('strike strike morale');
    const [armoured, rooted] = [struck({ of: 'damage', prevent: 1, effects: gain(1) }), struck({ of: 'retreat' })];
    expect([armoured.health('b'), armoured.place('b'), armoured.sides[1].lore]).toEqual([2, [6, 4], 1]);
    expect([rooted.health('b'), rooted.place('b')]).toEqual([1, [5, 4]]);
  });

  test('a trigger with a cost is an option, which the bot takes where it pays', () => {
    const effects = [{ do: 'boost', stat: 'dice', n: 4, until: 'combat' }];
    const change = golemsWith({ when: 'ordered', cost: { pay: 'lore', n: 1 }, effects });
    const scene = duel('golems', 'guards', { lore: [1], change }).ordering('a');
    expect(scene.next).toMatchObject({ prompt: { ask: 'option', card: 'gift' }, actions: [{ type: 'done' }, { option: 0 }] });
    scene.act(choice(scene)).until('attack').attack('a', 'b');
    expect([scene.dice(), scene.sides[0].lore]).toEqual([scene.world.kind(KINDS.golems).attack + 4, 0]);
    expect(scene.done().state.ongoing).toEqual([]);
  });

  test('a game can be saved while a trigger is pending', () => {
    const change = golemsWith({ when: 'turn', cost: { pay: 'lore', n: 1 }, effects: gain(2) });
    const { game, state } = duel('golems', 'guards', { south: { c: ['golems', 2, 6] }, lore: [1], change });
    expect(game.schema.parse(state).steps.map(({ step }) => step)).toContain('trigger');
  });

  test('a test counts one face among six dice', () => {
    const change = golemsWith({
      when: 'ordered',
      effects: [{ do: 'test', using: 'lore', tiers: [{ need: 2, effects: gain(3) }], else: gain(1) }],
    });
    const gained = (faces) => duel('golems', 'guards', { change }).rolls(faces).ordering('a').sides[0].lore;
    expect([gained('strike strike strike strike lore lore'), gained('lore')]).toEqual([3, 1]);
  });
});

test('the rest of a card does not follow a minion to its graveyard', () => {
  const effects = [{ do: 'damage', n: 3 }, { do: 'mark', marker: 'stun' }, ...gain(1)];
  const change = (content) => Object.assign(content.factions[0].lore[0], { effects: [{ do: 'choose', of: 'enemies', effects }] });
  const scene = duel('guards', 'reanimates', { hands: [['valour']], lore: [2, 1], graveyards: [[1, [8, 1]]], change });
  scene.attacking('a').cast('valour').pick('b').hex([8, 1]);
  expect([scene.unit('b').stun, scene.sides[0].lore]).toEqual([false, 1]);
});

describe('a scenario', () => {
  const terrain = {
    hill: [
      [2, 6],
      [3, 6],
      [8, 7],
    ],
  };
  const south = { a: ['guards', 2, 6], b: ['guards', 3, 6], c: ['guards', 6, 7] };

  test('counts its pay, and the view foretells it', () => {
    const rules = [
      { when: 'score', effects: gain(1) },
      { when: 'score', effects: points({ count: friends('hill') }) },
      { when: 'score', effects: [{ do: 'each', of: 'friends', effects: [{ do: 'if', if: 'hill', effects: points(2) }] }] },
    ];
    const scene = skirmish({ south, terrain, rules });
    expect(scene.game.view(scene.state, 0).sides[0].income).toBe(6);
    scene.until('income');
    expect(scene.events.filter(({ type }) => ['scored', 'lore', 'cardActed'].includes(type))).toMatchObject([
      { type: 'scored', scenario: 6 },
      { type: 'lore', n: 1 },
    ]);
  });

  test('can script a turn', () => {
    const late = { is: 'atLeast', of: { measure: 'round' }, n: 2 };
    const rules = [
      { when: 'turn', if: late, effects: [{ do: 'each', of: friends('hill'), effects: [{ do: 'damage', n: 1 }] }, ...points(1)] },
    ];
    const scene = skirmish({ south, terrain, rules }).until('command', 1);
    expect(scene.health('a')).toBe(3);
    scene.until('command', 0);
    expect([scene.health('a'), scene.health('c'), scene.told('scored')]).toMatchObject([2, 3, [{ scenario: 1, card: 'south' }]]);
  });

  test.for([
    ['a condition', { if: { is: 'moreThan', of: { count: friends('hill') }, n: 2 }, effects: points(1) }],
    ['a counted amount', { effects: points({ count: friends('hill') }) }],
    ['a denial', { if: { is: 'not', of: { is: 'atMost', of: { count: friends('hill') }, n: 2 } }, effects: points(1) }],
    ['a wish for fewer', { if: { is: 'atMost', of: { count: friends('open') }, n: 1 }, effects: points(1) }],
  ])('draws the bot’s unit to the hex that pays under %s', ([, rule]) => {
    const scene = skirmish({ south, terrain, rules: [{ when: 'score', ...rule }] }).moving('c');
    expect(choice(scene)).toEqual({ type: 'move', unit: scene.ids.c, hex: hexAt([8, 7]) });
  });

  test('draws the bot’s unit to a hex that changes what is counted of the enemy', () => {
    const rules = [{ when: 'score', if: { is: 'any', of: { who: 'enemies', with: ['near'] } }, effects: points(3) }];
    const scene = skirmish({ south: { c: ['guards', 6, 7] }, north: { e: ['guards', 6, 2] }, rules }).moving('c');
    expect(scene.act(choice(scene)).game.view(scene.state, 0).sides[0].income).toBe(3);
  });
});
