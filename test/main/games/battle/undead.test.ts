import { expect, test } from 'vitest';
import { hexAt } from '#shared/games/battle/field.ts';
import { duel, skirmish } from './scene.ts';

const hurt = (kind, health, more) => [kind, { health, ...more }];
const WHOLE = { health: 3, panic: false, poison: false, stun: false };
const yard = (seat) => ({ graveyards: [[seat, [9, seat ? 1 : 7]]], lore: [1, 1] });

test('B26 a destroyed minion may rise in a graveyard for 1 lore, whole and unmarked, and the graveyard goes', () => {
  const scene = duel('guards', hurt('reanimates', 1, { panic: true, poison: true }), yard(1)).fight('strike morale');
  expect(scene.next).toMatchObject({ seat: 1, prompt: { ask: 'rise' } });
  expect(scene.hex([9, 1]).unit('b')).toMatchObject({ ...WHOLE, hex: hexAt([9, 1]) });
  expect([scene.sides[1].lore, scene.state.graveyards, scene.ask]).toEqual([0, [], 'advance']);
});

test('B26 rising is a choice, and uses up only the graveyard chosen', () => {
  const graveyards = [
    [1, [9, 1]],
    [1, [7, 1]],
  ];
  const fallen = () => duel('guards', hurt('reanimates', 1), { graveyards, lore: [0, 1] }).fight('strike');
  expect(fallen().done().place('b')).toBeNull();
  expect(fallen().hex([9, 1]).state.graveyards).toEqual([{ seat: 1, hex: hexAt([7, 1]) }]);
});

test('B26 it comes back not ordered', () => {
  const scene = duel(hurt('reanimates', 1), 'guards', { ...yard(0), north: { c: ['guards', 9, 6] } })
    .fight()
    .counter('strike')
    .hex([9, 7]);
  expect([scene.state.turn.ordered, scene.ask, scene.offered('attack')]).toEqual([[], 'attack', []]);
});

test('B26 it takes a minion, 1 lore, and an empty graveyard of its own', () => {
  const asked = (kind, more) => duel('guards', hurt(kind, 1), { ...yard(1), ...more }).fight('strike').ask;
  expect(asked('barghests')).toBe('advance');
  expect(asked('reanimates', { lore: [1, 0] })).toBe('advance');
  expect(asked('reanimates', { south: { c: ['guards', 9, 1] } })).toBe('advance');
  expect(asked('reanimates', yard(0))).toBe('advance');
});

test('B26 a minion that rises where it fell takes no more part in the combat, and saves its army', () => {
  const scene = duel('guards', hurt('reanimates', 1), { lone: true, graveyards: [[1, [5, 4]]], lore: [0, 1] })
    .fight('strike morale')
    .hex([5, 4]);
  expect([scene.place('b'), scene.health('b'), scene.ask]).toEqual([[5, 4], 3, 'attack']);
});

test('B30 a stalker moves 1 more if no friend was adjacent as the move step began', () => {
  const pack = (column) => skirmish({ south: { a: ['barghests', 4, 4], c: ['guards', column, 4] } }).moving('a', 'c');
  expect(pack(3).move('c', [1, 4]).reaches('a', [8, 4])).toBe(false);
  expect(pack(1).move('c', [3, 4]).reaches('a', [8, 4])).toBe(true);
});

test('B30 it is 1 hex and no more, and an adjacent enemy does not matter', () => {
  const scene = duel('barghests', 'guards').moving('a');
  expect([scene.reaches('a', [0, 4]), scene.reaches('a', [9, 4])]).toEqual([true, false]);
  expect(Math.max(...scene.advice().routes.map(({ path }) => path.length))).toBe(3 + 1);
});

test('B30 a howl panics the target, in time for the same roll’s morale', () => {
  expect(duel('barghests', 'guards').fight('heroic morale', 'mark').done().unit('b')).toMatchObject({ panic: true, health: 2 });
});

test('B31 each die of influence picks a different minion within 2 hexes, which may then move 1 and attack', () => {
  const south = { near: ['reanimates', 5, 6], also: ['reanimates', 2, 4], far: ['reanimates', 1, 4], hound: ['barghests', 3, 4] };
  const scene = duel('necromancers', 'guards', { south }).attacking('a').attack('a', 'b', 'heroic heroic heroic');
  const picks = () => scene.offered('commit').map(({ unit }) => unit);
  expect(picks()).toEqual([scene.ids.near, scene.ids.also]);
  scene.commit('influence', 'near');
  expect(picks()).toEqual([scene.ids.also]);
  expect(scene.commit('influence', 'also').ask).toBe('counter');
  expect([scene.done().reaches('near', [5, 5]), scene.reaches('near', [7, 6])]).toEqual([true, false]);
  scene.move('near', [5, 5]);
  expect(scene.offers({ type: 'done' })).toBe(true);
  expect(scene.attack('near', 'b', 'strike').done().next.prompt).toMatchObject({ ask: 'shift', unit: scene.ids.also });
  expect(scene.health('b')).toBe(2);
});

test('B31 B35 a minion that is raised in the combat has lost its influence', () => {
  const scene = duel('necromancers', hurt('guards', 1), {
    south: { c: ['reanimates', 3, 4] },
    hands: [['raise-dead']],
    lore: [2],
  });
  scene.attacking('a').attack('a', 'b', 'heroic pierce strike').commit('influence', 'c');
  expect(scene.cast('raise-dead').pick('c').ask).toBe('attack');
});

test('B31 influence works in a counter too, and the attacker’s turn then goes on', () => {
  const scene = duel('guards', 'necromancers', { north: { c: ['reanimates', 5, 2] } });
  scene.fight().counter('heroic').commit('influence', 'c');
  expect(scene.next).toMatchObject({ seat: 1, prompt: { ask: 'shift', unit: scene.ids.c } });
  scene.move('c', [4, 3]).attack('c', 'a', 'strike').counter('strike');
  expect([scene.health('a'), scene.health('c')]).toEqual([2, 2]);
  expect(scene.next).toMatchObject({ seat: 0, prompt: { ask: 'attack' } });
});

test('B17 B31 the influence of a counter follows the panic of the attack that it answered, and that attack’s influence', () => {
  const scene = duel('necromancers', ['necromancers', { panic: true }], {
    south: { own: ['reanimates', 3, 4] },
    north: { c: ['reanimates', 6, 4] },
  });
  scene.attacking('a').attack('a', 'b', 'heroic morale strike').commit('influence', 'own');
  scene.counter('heroic').commit('influence', 'c');
  expect([scene.health('b'), scene.next.prompt.unit]).toEqual([2, scene.ids.own]);
  expect(scene.done().next).toMatchObject({ seat: 1, prompt: { ask: 'shift', unit: scene.ids.c } });
});

test.each([
  [3, 1],
  [0, 0],
])('B31 two dice of drain take the rival from %i lore to %i, and gain 2', (before, after) => {
  const scene = duel('necromancers', 'guards', { lore: [0, before] }).fight('lore lore', 'drain', 'drain');
  expect(scene.sides.map(({ lore }) => lore)).toEqual([2, after]);
});

test('B32 each cleave committed in its attack restores 1 health, up to full, but not in a counter', () => {
  const scene = duel(hurt('reanimates', 1), 'guards').fight('cleave cleave', 'regenerate', 'regenerate');
  expect([scene.health('a'), scene.health('b')]).toEqual([3, 3]);
  expect(duel(hurt('reanimates', 2), 'guards').attacking('a').attack('a', 'b', 'cleave cleave').commit('regenerate').ask).toBe(
    'counter',
  );
  expect(duel('guards', 'reanimates').fight('strike').counter('cleave').ask).toBe('attack');
});

test('B32 a legion rolls 4, 3, 2 dice as it dwindles, in a forest too', () => {
  expect([3, 2, 1].map((health) => duel(hurt('reanimates', health), 'guards').fight().dice())).toEqual([4, 3, 2]);
  expect(
    duel('reanimates', 'guards', { terrain: { forest: [[5, 4]] } })
      .fight()
      .dice(),
  ).toBe(4);
});

test('B33 the unyielding are never weak, and take each retreat as damage unless supported', () => {
  expect(duel(hurt('horrors', 1), 'guards').fight('cleave').health('b')).toBe(2);
  const scene = duel('guards', 'horrors').fight('morale morale');
  expect([scene.place('b'), scene.health('b'), scene.ask]).toEqual([[5, 4], 1, 'counter']);
  expect(
    duel('guards', 'horrors', { north: { c: ['guards', 6, 4] } })
      .fight('morale morale')
      .health('b'),
  ).toBe(3);
  expect(
    duel('guards', 'horrors', { north: { c: ['guards', 7, 4] } })
      .fight('morale morale')
      .health('b'),
  ).toBe(1);
});

test('B33 after the move step 1 lore compels it 1 hex, ordered or not, once a turn', () => {
  const horrors = (lore) =>
    skirmish({ south: { a: ['horrors', 4, 4], c: ['horrors', 8, 4] }, lore: [lore] })
      .moving('a')
      .move('a', [5, 4])
      .done();
  const scene = horrors(3);
  expect([scene.ask, scene.reaches('a', [7, 4])]).toEqual(['compel', false]);
  expect(scene.move('a', [6, 4]).reaches('a', [7, 4])).toBe(false);
  expect([scene.move('c', [9, 4]).ask, scene.sides[0].lore]).toEqual(['attack', 1]);
  expect([horrors(0).ask, horrors(1).ask]).toEqual(['attack', 'compel']);
});

test('B34 horrifying gives 1 retreat to every adjacent enemy, each away from the Banshee', () => {
  const north = { c: ['guards', 3, 4], held: ['guards', 4, 3], prop: ['guards', 5, 2], far: ['guards', 4, 6] };
  const scene = duel('banshee', 'guards', { north, south: { friend: ['guards', 4, 5] } }).fight(
    'heroic pierce pierce pierce',
    'horrify',
  );
  expect(['b', 'c', 'held', 'far', 'friend'].map(scene.place)).toEqual([
    [6, 4],
    [2, 4],
    [4, 3],
    [4, 6],
    [4, 5],
  ]);
});

test('B34 each die of horrifying is a retreat for each enemy, and none for a friend', () => {
  const scene = duel('banshee', 'guards', { north: { c: ['guards', 3, 4] }, south: { friend: ['guards', 4, 5] } });
  scene.fight('heroic heroic pierce pierce', 'horrify', 'horrify');
  expect([scene.place('b')[0], scene.place('c')[0], scene.told('held')]).toEqual([7, 1, []]);
});

test('B34 cursed gains 2 lore in place of 1, once the Banshee has damage', () => {
  expect(duel(hurt('banshee', 4), 'guards').fight('lore lore', 'cursed').sides[0].lore).toBe(3);
  expect(duel('banshee', 'guards').attacking('a').attack('a', 'b', 'lore lore pierce pierce').offered('commit')).toEqual([]);
});

test('B34 friends next to the aura are supported, but not the Banshee itself', () => {
  const beside = (kind, at) => duel('guards', kind, { north: { c: ['banshee', ...at] } }).fight('morale morale morale');
  expect([beside('guards', [5, 3]).place('b'), beside('horrors', [5, 3]).health('b')]).toEqual([[5, 4], 3]);
  expect(beside('guards', [6, 3]).place('b')).toEqual([6, 4]);
  expect(duel('guards', 'banshee').fight('morale').place('b')).toEqual([6, 4]);
});

test('B35 Raise Dead moves a minion to where an enemy fell: whole, unmarked, and not ordered', () => {
  const south = { c: ['reanimates', 9, 7, { health: 1, panic: true }] };
  const scene = duel('barghests', hurt('guards', 1), {
    south,
    north: { d: ['guards', 6, 4] },
    hands: [['raise-dead']],
    lore: [2],
  });
  scene.attacking('a', 'c').attack('a', 'b', 'strike pierce pierce').cast('raise-dead');
  expect(scene.offered('unit')).toEqual([{ type: 'unit', unit: scene.ids.c }]);
  expect(scene.pick('c').unit('c')).toMatchObject({ ...WHOLE, hex: hexAt([5, 4]) });
  expect([scene.ask, scene.mayAttack('c', 'd')]).toEqual(['attack', false]);
});

test('B35 it works in the rival’s turn, and only where the minion may enter', () => {
  const undead = { hands: [[], ['raise-dead']], lore: [0, 2] };
  expect(duel(hurt('guards', 1), 'reanimates', undead).fight().counter('strike').cast('raise-dead').pick('b').place('b')).toEqual(
    [4, 4],
  );
  expect(
    duel(hurt('bird', 1), 'reanimates', { ...undead, terrain: { river: [[4, 4]] } })
      .fight()
      .counter('strike').ask,
  ).toBe('attack');
});

test('B36 Shadow Assault moves a unit next to an enemy, markers and all, and it attacks with 2 more dice', () => {
  const scene = skirmish({
    south: { a: ['barghests', 9, 8, { poison: true, health: 2 }] },
    north: { b: ['guards', 0, 4] },
    terrain: { river: [[0, 3]] },
    hands: [['shadow-assault']],
    lore: [6],
    lone: true,
  });
  scene.moving().cast('shadow-assault').pick('a');
  expect(scene.offered('hex').map(({ hex }) => hex)).toEqual([hexAt([1, 4]), hexAt([0, 5])]);
  expect(scene.hex([1, 4]).done().attack('a', 'b').dice()).toBe(5);
  expect(scene.unit('a')).toMatchObject({ poison: true, health: 2 });
});

test('B36 it may put the unit back on the hex that it left, even where no other is free', () => {
  const scene = skirmish({
    south: { a: ['barghests', 1, 0] },
    north: { b: ['guards', 0, 0] },
    terrain: { river: [[0, 1]] },
    hands: [['shadow-assault']],
    lore: [6],
    lone: true,
  });
  scene.moving().cast('shadow-assault').pick('a');
  expect(scene.offered('hex')).toEqual([{ type: 'hex', hex: hexAt([1, 0]) }]);
  expect(scene.hex([1, 0]).done().attack('a', 'b').dice()).toBe(5);
});

test('B36 it is the unit’s move for the turn', () => {
  const scene = duel('barghests', 'guards', { hands: [['shadow-assault']], lore: [6] }).moving('a');
  expect(scene.cast('shadow-assault').pick('a').hex([6, 4]).offered('move')).toEqual([]);
});
