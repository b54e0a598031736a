import { expect, test } from 'vitest';
import { FACES } from '#shared/games/battle/constants.ts';
import { duel, skirmish } from './scene.ts';

const weak = (kind) => [kind, { health: 1 }];
/** Archers at 2,4 and a target. */
const shot = (at, { south, ...more } = {}) =>
  skirmish({ south: { a: ['poisoners', 2, 4], ...south }, north: { b: ['guards', ...at] }, ...more });
const sees = (at, more) => shot(at, more).attacking('a').mayAttack('a', 'b');

test('B14 the attacker rolls its attack value, on dice of six faces', () => {
  expect(FACES).toEqual(['strike', 'cleave', 'pierce', 'morale', 'lore', 'heroic']);
  expect(['guards', 'riders', 'demon'].map((kind) => duel(kind, 'guards').fight().told('rolled')[0].faces.length)).toEqual([
    3, 2, 4,
  ]);
});

test.each([
  ['strike', 2, 5, 0],
  ['cleave', 2, 5, 0],
  ['pierce', 3, 5, 0],
  ['morale', 3, 6, 0],
  ['lore', 3, 5, 1],
  ['heroic', 3, 5, 0],
])('B15 in melee, %s leaves %i health in column %i, and gains %i lore', (face, health, column, lore) => {
  const scene = duel('guards', 'guards').fight(face);
  expect([scene.health('b'), scene.place('b'), scene.sides[0].lore]).toEqual([health, [column, 4], lore]);
});

test('B15 adjacent archers still need pierce, in a counter too', () => {
  expect(duel('archers', 'guards').fight('strike cleave').health('b')).toBe(3);
  expect(duel('archers', 'guards').fight('pierce pierce').health('b')).toBe(1);
  expect(duel('guards', 'archers').fight().counter('strike pierce').health('a')).toBe(2);
});

test('B15 each lore result gains 1 lore, in a counter too', () => {
  expect(
    duel('guards', 'guards')
      .fight('lore lore')
      .counter('lore')
      .sides.map(({ lore }) => lore),
  ).toEqual([2, 1]);
});

test('B16 two figures are not weak; one is weak in a counter too, and still hits with a shot', () => {
  expect(
    duel(['guards', { health: 2 }], 'guards')
      .fight('cleave')
      .health('b'),
  ).toBe(2);
  expect(duel('guards', 'guards').fight('strike strike').counter('cleave cleave strike').health('a')).toBe(2);
  expect(duel(weak('archers'), 'guards').fight('pierce pierce').health('b')).toBe(1);
});

test('B16 a unit with one figure is weak and its cleaves miss, but a legend never is', () => {
  expect(duel(weak('guards'), 'guards').fight('cleave cleave strike').health('b')).toBe(2);
  expect(duel(weak('bird'), 'guards').fight('cleave cleave').health('b')).toBe(1);
  expect(duel('guards', 'guards').fight('cleave cleave strike').place('b')).toBeNull();
});

test('B17 the order is roll, reroll, commit, damage, retreats, lore, counter, advance, and then panic', () => {
  const scene = duel('barghests', 'guards', { hands: [['ill-omen']], lore: [1] }).attacking('a');
  scene.boost('a', 'dice', 1);
  scene.events.length = 0;
  scene
    .attack('a', 'b', 'pierce heroic morale lore strike')
    .cast('ill-omen')
    .act({ type: 'reroll', face: 'pierce' })
    .done()
    .commit('mark');
  const told = scene.events.map(({ type, cause }) => cause ?? type);
  expect(told).toEqual(['attacked', 'rolled', 'played', 'rolled', 'committed', 'marked', 'hits', 'moved', 'lore']);
  expect([scene.ask, scene.health('b')]).toEqual(['advance', 2]);
  expect(scene.done().health('b')).toBe(1);
});

test('B17 B28 a unit that panic will destroy still counters, and leaves no hex to advance into', () => {
  const scene = duel('guards', ['guards', { panic: true, health: 1 }], { north: { c: ['guards', 6, 4] } }).fight('morale');
  expect([scene.ask, scene.health('b')]).toEqual(['counter', 1]);
  expect([scene.counter('strike').health('a'), scene.place('b'), scene.ask]).toEqual([2, null, 'attack']);
});

test('B17 B37 panic comes before a pursuit', () => {
  const scene = duel('guards', ['guards', { panic: true }])
    .fight('morale')
    .act({ type: 'pursue' });
  expect([scene.health('b'), scene.next.prompt.ask, scene.state.combats]).toEqual([2, 'shift', []]);
});

test('B17 committing is a choice, and a committed die loses its usual effect', () => {
  const hurt = ['reanimates', { health: 2 }];
  const healths = (scene) => [scene.health('a'), scene.health('b')];
  expect(healths(duel(hurt, 'guards').fight('cleave'))).toEqual([2, 2]);
  expect(healths(duel(hurt, 'guards').fight('cleave', 'regenerate'))).toEqual([3, 3]);
});

test('B18 a unit retreats straight away from the attacker, a hex for each retreat', () => {
  expect(duel('guards', 'guards').fight('morale morale').place('b')).toEqual([7, 4]);
  expect(
    skirmish({ south: { a: ['guards', 4, 4] }, north: { b: ['guards', 4, 3] } })
      .fight('morale morale')
      .place('b'),
  ).toEqual([5, 1]);
});

test.each([
  ['an enemy', { south: { c: ['guards', 7, 4] } }],
  ['a river', { terrain: { river: [[7, 4]] } }],
])('B18 each hex that %s denies it is 1 damage', (_, more) => {
  const scene = duel('guards', 'guards', more).fight('morale morale morale');
  expect([scene.place('b'), scene.health('b')]).toEqual([[6, 4], 1]);
});

test('B18 so is each hex beyond the edge', () => {
  expect(
    skirmish({ south: { a: ['guards', 10, 4] }, north: { b: ['guards', 11, 4] } })
      .fight('morale morale')
      .health('b'),
  ).toBe(1);
});

test('B18 where a shot comes in at a corner, the attacker picks the side', () => {
  const driven = (direction) => shot([2, 2]).fight('morale').act({ type: 'side', direction }).place('b');
  expect(shot([2, 2]).fight('morale').next).toMatchObject({ seat: 0, prompt: { ask: 'side' } });
  expect([driven(4), driven(5)]).toEqual([
    [1, 1],
    [2, 1],
  ]);
  expect(shot([5, 3]).fight('morale').place('b')).toEqual([6, 3]);
});

test('B19 a friend behind it lets a unit ignore the retreats that remain', () => {
  const after = (column) => {
    const scene = duel('guards', 'guards', { north: { c: ['guards', column, 4] } }).fight('morale morale morale');
    return [scene.place('b')[0], scene.health('b'), scene.ask];
  };
  expect([after(6), after(7)]).toEqual([
    [5, 3, 'counter'],
    [6, 3, 'advance'],
  ]);
});

test('B20 a target that stands its ground may counter once; a counter is not countered and earns no advance', () => {
  const scene = duel('guards', 'guards').fight('strike');
  expect(scene.next).toMatchObject({ seat: 1, prompt: { ask: 'counter' } });
  expect([scene.counter('strike').health('a'), scene.ask]).toEqual([2, 'attack']);
  expect(duel('guards', 'guards').fight().counter('strike strike strike').ask).toBe('attack');
  expect(duel('guards', 'guards').fight().done().told('attacked')).toHaveLength(1);
  expect(shot([4, 4]).fight('pierce').ask).toBe('attack');
});

test('B21 a melee attacker may advance into the hex that its target left', () => {
  expect(duel('berserkers', 'guards').fight('morale pierce pierce').move('a', [5, 4]).place('a')).toEqual([5, 4]);
  expect(duel('guards', weak('guards')).fight('strike').done().place('a')).toEqual([4, 4]);
  expect(duel('poisoners', 'guards').fight('morale').ask).toBe('attack');
  expect(duel('guards', weak('bird'), { terrain: { river: [[5, 4]] } }).fight('strike').ask).toBe('attack');
});

test('B21 there is no advance after being pushed back by a counter', () => {
  const scene = duel('guards', 'brutes').fight('morale').counter('morale');
  expect([scene.place('a'), scene.place('b'), scene.ask]).toEqual([[3, 4], [6, 4], 'attack']);
});

test('B21 B29 nor after being stunned by one', () => {
  const scene = duel('guards', 'brutes').fight('morale');
  scene.unit('a').stun = true;
  expect([scene.counter().place('b'), scene.ask]).toEqual([[6, 4], 'attack']);
});

test('B22 an enemy in between blocks a shot, as a friend does', () => {
  const scene = skirmish({ south: { a: ['poisoners', 2, 4] }, north: { b: ['guards', 6, 4], c: ['guards', 4, 4] } }).attacking(
    'a',
  );
  expect([scene.mayAttack('a', 'b'), scene.mayAttack('a', 'c')]).toEqual([false, true]);
});

test('B22 a shot needs range, and a line that no unit, forest, hill or building interrupts', () => {
  expect([sees([6, 4]), sees([7, 4])]).toEqual([true, false]);
  const through = (name) => sees([6, 4], { terrain: { [name]: [[4, 4]] } });
  expect(['forest', 'hill', 'building', 'river', 'ford'].map(through)).toEqual([false, false, false, true, true]);
  expect(sees([6, 4], { south: { c: ['guards', 3, 4] } })).toBe(false);
  expect(
    sees([6, 4], {
      terrain: {
        forest: [
          [2, 4],
          [6, 4],
        ],
      },
    }),
  ).toBe(true);
  expect(
    shot([6, 4], { south: { c: ['guards', 3, 4] } })
      .attacking('a')
      .advice()
      .refusals.map(({ reason }) => reason),
  ).toContain('sight');
});

test('B22 a line along an edge is stopped only if both sides block', () => {
  const between = (...forest) => sees([2, 2], { terrain: { forest } });
  expect([between([1, 3]), between([2, 3]), between([1, 3], [2, 3])]).toEqual([true, true, false]);
});

test('B22 a unit on a hill sees over units, but not over terrain', () => {
  expect(sees([6, 4], { south: { c: ['guards', 3, 4] }, terrain: { hill: [[2, 4]] } })).toBe(true);
  expect(sees([6, 4], { terrain: { hill: [[2, 4]], forest: [[3, 4]] } })).toBe(false);
});

const march = (name) => {
  const scene = skirmish({ south: { a: ['guards', 4, 4] }, terrain: { [name]: [[5, 4]] } }).moving('a');
  return [scene.reaches('a', [5, 4]), scene.reaches('a', [6, 4])];
};
const diceOn = (name, column, kind = 'guards') =>
  duel(kind, 'guards', { terrain: { [name]: [[column, 4]] } })
    .fight()
    .dice();

test('B23 a forest stops movement, and caps the dice into and out of it', () => {
  expect(march('forest')).toEqual([true, false]);
  expect([diceOn('forest', 4), diceOn('forest', 5)]).toEqual([2, 2]);
});

test('B23 the cap is 2 however many dice there were, and adds none', () => {
  expect(['demon', 'riders'].map((kind) => diceOn('forest', 5, kind))).toEqual([2, 2]);
});

test('B23 the cap comes before rage: berserkers with two figures roll 3 dice into a forest', () => {
  expect(diceOn('forest', 5, ['berserkers', { health: 2 }])).toBe(3);
});

test('B24 a building stops movement and 1 damage in each combat, but no retreats', () => {
  const inside = (more) => duel('guards', 'guards', { terrain: { building: [[5, 4]] }, ...more });
  expect(march('building')).toEqual([true, false]);
  expect(inside().fight('strike strike').health('b')).toBe(2);
  expect(inside().fight('morale').place('b')).toEqual([6, 4]);
  expect(
    inside({ south: { c: ['guards', 6, 4] } })
      .fight('strike morale morale')
      .health('b'),
  ).toBe(1);
  expect(
    inside({ south: { c: ['guards', 7, 4] } })
      .fight('morale morale')
      .health('b'),
  ).toBe(2);
});

test('B24 the damage that a building ignores may be that of a blocked retreat', () => {
  const scene = duel('guards', 'guards', { terrain: { building: [[5, 4]] }, south: { c: ['guards', 6, 4] } });
  expect(scene.fight('morale morale').health('b')).toBe(2);
});

test('B25 a river is impassable, a ford stops and caps its occupant, and bridges and hills are open', () => {
  expect(['river', 'ford', 'bridge', 'hill'].map(march)).toEqual([
    [false, false],
    [true, false],
    [true, true],
    [true, true],
  ]);
  expect([diceOn('ford', 4), diceOn('ford', 5)]).toEqual([2, 3]);
});

test.each(['forest', 'building', 'ford'])('B25 a %s ends a retreat, and the rest is damage', (name) => {
  const scene = duel('guards', 'guards', { terrain: { [name]: [[6, 4]] } }).fight('morale morale morale');
  expect([scene.place('b'), scene.health('b')]).toEqual([[6, 4], 1]);
});

test('B28 against a panicked unit each morale result is also damage, which nothing ignores', () => {
  const panicked = ['guards', { panic: true }];
  const scene = duel('guards', panicked).fight('morale morale').done();
  expect([scene.place('b'), scene.health('b')]).toEqual([[7, 4], 1]);
  expect(
    duel('guards', panicked, { terrain: { building: [[5, 4]] }, north: { c: ['guards', 6, 4] } })
      .fight('morale')
      .done()
      .health('b'),
  ).toBe(2);
  expect(duel('demon', panicked).fight('heroic', 'repel').done().health('b')).toBe(3);
  expect(duel('barghests', panicked).attacking('a').attack('a', 'b', 'heroic').offered('commit')).toEqual([]);
});

test('B28 a counter is a combat against a panicked unit too, and the panic stays', () => {
  const scene = duel(['guards', { panic: true }], 'guards')
    .fight()
    .counter('morale');
  expect(scene.unit('a')).toMatchObject({ health: 2, panic: true });
});

test.each(['panic', 'poison'])('B28, B29 in the order step 2 lore removes %s from an ordered unit', (marker) => {
  const ordering = (lore, name) => duel(['guards', { [marker]: true }], 'guards', { lore: [lore] }).ordering(name);
  expect([ordering(1, 'a').offered('cure'), ordering(2, 'reserve0').offered('cure')]).toEqual([[], []]);
  const scene = ordering(2, 'a').act({ type: 'cure', unit: 0, marker });
  expect([scene.unit('a')[marker], scene.sides[0].lore]).toEqual([false, 0]);
});

test('B29 each lore result against a poisoned unit may be committed for 1 damage', () => {
  const scene = duel('guards', ['guards', { poison: true }]).fight('lore lore lore', 'venom', 'venom');
  expect([scene.health('b'), scene.sides[0].lore]).toEqual([1, 1]);
  expect(duel('guards', 'guards').attacking('a').attack('a', 'b', 'lore').offered('commit')).toEqual([]);
});

test('B29 a stunned unit cannot counter; an order ends the stun and is used up, unless 1 lore is paid', () => {
  const stunned = ['guards', { stun: true }];
  expect(duel('guards', stunned).fight().ask).toBe('attack');
  const shaken = duel(stunned, 'guards').moving('a');
  expect([shaken.unit('a').stun, shaken.offered('move'), shaken.done().offered('attack')]).toEqual([false, [], []]);
  const paid = duel(stunned, 'guards', { lore: [1] })
    .ordering('a')
    .act({ type: 'cure', unit: 0, marker: 'stun' })
    .done();
  expect([paid.reaches('a', [3, 4]), paid.done().mayAttack('a', 'b'), paid.sides[0].lore]).toEqual([true, true, 0]);
});

test('B29 a stun stays on a unit that is not ordered, which no ability can then move or send to attack', () => {
  const south = { c: ['reanimates', 5, 5, { stun: true }] };
  const scene = duel('necromancers', 'guards', { south }).attacking('a').attack('a', 'b', 'heroic pierce strike');
  scene.commit('influence', 'c').done();
  expect([scene.unit('c').stun, scene.next.actions]).toEqual([true, [{ type: 'done' }]]);
  expect(scene.done().ask).toBe('attack');
});
