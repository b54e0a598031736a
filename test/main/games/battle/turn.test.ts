import { expect, test } from 'vitest';
import { hexAt } from '#shared/games/battle/field.ts';
import { duel, skirmish } from './scene.ts';

const line = {
  west: ['guards', 1, 6],
  far: ['guards', 2, 6],
  cut: ['guards', 3, 5],
  middle: ['guards', 5, 6],
  east: ['guards', 10, 6],
};
const points = ({ game, state }) => game.view(state, 0).sides.map((side) => side.points);

test('B8 a card orders units by section, and a unit on a line counts for either', () => {
  const scene = skirmish({ south: line }).command('wheel-left').order('cut', 'west');
  expect(['far', 'middle', 'east'].map(scene.mayOrder)).toEqual([true, true, false]);
  expect(scene.order('far').offered('order')).toEqual([]);
});

test('B8 the north seat has its left in the east', () => {
  const scene = skirmish({ south: {}, north: { a: ['guards', 10, 2], b: ['guards', 1, 2] } })
    .until('command', 1)
    .command('probe-left');
  expect(['a', 'b'].map(scene.mayOrder)).toEqual([true, false]);
});

test('B8 any card can be discarded to order one unit', () => {
  const scene = skirmish({ south: line }).command('full-gallop', 'improvise').order('east');
  expect([scene.offered('order'), scene.state.commands.discards, scene.state.ongoing]).toEqual([[], ['full-gallop'], []]);
});

test('B9 only ordered units move, once each, up to their move and never through a unit', () => {
  const scene = skirmish({ south: { a: ['guards', 4, 4], b: ['guards', 5, 4], c: ['guards', 8, 8] } }).moving('a', 'b');
  expect(
    [
      [2, 4],
      [1, 4],
      [5, 4],
      [6, 4],
    ].map((at) => scene.reaches('a', at)),
  ).toEqual([true, false, false, false]);
  expect(scene.reaches('c', [9, 8])).toBe(false);
  expect(scene.move('b', [7, 4]).reaches('a', [6, 4])).toBe(true);
  expect(scene.reaches('b', [8, 4])).toBe(false);
});

test('B9 no unit passes through an enemy either', () => {
  expect(duel('guards', 'guards').moving('a').reaches('a', [6, 4])).toBe(false);
});

test('B9 a melee unit attacks only adjacent enemies', () => {
  const scene = duel('guards', 'guards', { south: { c: ['guards', 3, 4] }, north: { d: ['guards', 4, 2] } }).attacking('a');
  expect(['b', 'c', 'd'].map((name) => scene.mayAttack('a', name))).toEqual([true, false, false]);
});

test('B9 attacks come after all the moves, one for each ordered unit', () => {
  const scene = duel('golems', 'demon', { south: { idle: ['guards', 4, 3] } }).moving('a');
  expect(scene.offered('attack')).toEqual([]);
  expect([scene.done().mayAttack('a', 'b'), scene.mayAttack('idle', 'b'), scene.offered('move')]).toEqual([true, false, []]);
  expect(scene.attack('a', 'b', 'pierce pierce pierce').done().offered('attack')).toEqual([]);
});

test('B10 each banner held pays its value in its holder’s score step, and a kill pays nothing', () => {
  const scene = duel('guards', ['guards', { health: 1 }], {
    marks: '2.3.2',
    south: { c: ['guards', 6, 4], d: ['guards', 8, 4] },
    north: { e: ['guards', 10, 4] },
  });
  expect(points(scene.fight('strike').until('income'))).toEqual([5, 0]);
  expect(points(scene.until('income', 1))).toEqual([5, 2]);
});

test('B10 a banner in the rival’s half pays too, in every turn, and so does the scenario', () => {
  const rules = [
    { when: 'score', if: { is: 'any', of: { who: 'friends', with: ['invading'] } }, effects: [{ do: 'points', n: 1 }] },
  ];
  const scene = skirmish({ south: { a: ['guards', 5, 4] }, northMarks: '2', rules });
  expect(points(scene.until('income'))).toEqual([2 + 1, 0]);
  expect(points(scene.until('income', 1).until('income', 0))).toEqual([6, 0]);
});

test.each([
  ['lore', 2, 1, 0],
  ['both', 1, 2, 0],
  ['cards', 0, 2, 1],
])('B11 after a command card, the income "%s" gives %i lore and leaves %i cards', (income, lore, cards, discards) => {
  const scene = skirmish({ south: {}, hands: [['valour']] }).until('income');
  const [side] = scene.act({ type: 'income', income }).until('command', 1).sides;
  expect([side.commandHand.length, side.lore, side.loreHand.length, side.loreDeck.discards.length]).toEqual([
    4,
    lore,
    cards,
    discards,
  ]);
});

test('B11 the lore hand holds 4, and empty decks are reshuffled', () => {
  const scene = skirmish({ south: {}, hands: [['valour', 'valour', 'sunlance', 'sunlance']] });
  for (const deck of [scene.state.commands, scene.sides[0].loreDeck]) deck.discards = deck.cards.splice(0);
  scene.until('income').act({ type: 'income', income: 'cards' }).until('command', 1);
  expect(scene.sides[0].loreHand).toHaveLength(4);
  expect(scene.told('reshuffled').map(({ pile }) => pile)).toEqual(['command', 'lore']);
});

test('B11 it holds 4 after a lore card’s draw too', () => {
  const scene = skirmish({ south: {}, hands: [['war-council', 'valour', 'valour', 'sunlance']], lore: [1] });
  expect(scene.ordering().cast('war-council').next.prompt).toMatchObject({ ask: 'discardLore', count: 1 });
});

test('B12 a lore card is paid for at its time, and each player plays one a turn', () => {
  const scene = duel('guards', 'guards', { hands: [['valour', 'valour', 'sunlance'], ['raised-shields']], lore: [4, 2] }).moving(
    'a',
  );
  expect(scene.offered('lore')).toEqual([]);
  scene.done().cast('valour').pick('a');
  expect([scene.sides[0].lore, scene.offered('lore')]).toEqual([2, []]);
  scene.attack('a', 'b', 'strike');
  expect(scene.next).toMatchObject({
    seat: 1,
    window: 'reaction',
    actions: [{ type: 'done' }, { type: 'lore', card: 'raised-shields' }],
  });
  expect(
    duel('guards', 'guards', { hands: [['sunlance']], lore: [3] })
      .attacking('a')
      .advice().refusals,
  ).toContainEqual({
    action: { type: 'lore', card: 'sunlance' },
    reason: 'lore',
  });
});

test('B12 a card played in one’s own turn leaves one to play in the rival’s', () => {
  const scene = duel('guards', 'guards', { hands: [['valour', 'caltrops']], lore: [4] });
  scene.attacking('a').cast('valour').pick('a').until('income').act({ type: 'income', income: 'lore' });
  expect(scene.offered('lore')).toEqual([{ type: 'lore', card: 'caltrops' }]);
});

test('B12 a building does not stop a lore card’s damage', () => {
  const scene = duel('guards', 'guards', { terrain: { building: [[5, 4]] }, hands: [['bone-splinters']], lore: [3] });
  expect(scene.attacking('a').cast('bone-splinters').pick('b').health('b')).toBe(2);
});

test('B12 a window opens on public facts alone, and not for a seat that could afford nothing', () => {
  const asks = (card, lore) => {
    const scene = duel('guards', 'guards', { hands: [[], [card]], lore: [0, lore] }).attacking('a');
    scene.game.apply(scene.state, scene.offered('attack')[0], scene.referee);
    return scene.ask;
  };
  expect([asks('dazzling-standard', 2), asks('valour', 2), asks('dazzling-standard', 0)]).toEqual([
    'targeted',
    'targeted',
    'counter',
  ]);
});

test('B12 a card that only helps a move or an attack is not offered once there is none to help', () => {
  const scene = skirmish({ south: { a: ['guards', 4, 4] }, hands: [['second-wind', 'valour']], lore: [4] }).moving('a');
  expect(scene.offered('lore')).toEqual([{ type: 'lore', card: 'second-wind' }]);
  expect([scene.move('a', [5, 4]).offered('lore'), scene.done().offered('lore')]).toEqual([[], []]);
});

function roundEnding(south, north, round = 1) {
  const scene = skirmish({ south: {} });
  for (const [seat, banners] of [south, north].entries()) scene.sides[seat].tally.banners = banners;
  scene.state.round = round;
  return scene.until('income', 1).act({ type: 'income', income: 'lore' }).state.outcome;
}

test('B13 16 points and the lead win, as the first player’s turn begins', () => {
  expect(roundEnding(16, 15)).toEqual({ winners: [0], ending: 'points' });
  expect(roundEnding(17, 18)).toEqual({ winners: [1], ending: 'points' });
  expect([roundEnding(15, 0), roundEnding(18, 18)]).toEqual([null, null]);
});

test('B13 the first player may sit in the north', () => {
  const scene = skirmish({ south: {} });
  scene.state.first = 1;
  scene.sides[0].tally.banners = 16;
  expect(scene.until('income').act({ type: 'income', income: 'lore' }).next).toEqual({ winners: [0], ending: 'points' });
});

test('B13 the view says who wins if the round ends as things stand', () => {
  const scene = duel('guards', 'guards');
  const winning = (...points) => {
    for (const [seat, side] of scene.sides.entries()) side.tally.banners = points[seat];
    return scene.game.view(scene.state, 0).winning;
  };
  expect([winning(15, 0), winning(16, 15), winning(17, 17), winning(17, 18)]).toEqual([null, 0, null, 1]);
});

test('B22 each route names the enemies that could be attacked from its end', () => {
  const scene = skirmish({
    south: { a: ['archers', 2, 4] },
    north: { b: ['guards', 7, 4] },
    terrain: { forest: [[4, 4]] },
  }).moving('a');
  const targets = (at) => scene.advice().routes.find(({ hex }) => hex === hexAt(at)).targets;
  expect([targets([2, 5]), targets([3, 4])]).toEqual([[], []]);
  expect(targets([3, 5])).toEqual([scene.ids.b]);
});

test('B8 the orders that are left count only those that some unit can take', () => {
  const south = { a: ['guards', 0, 6], b: ['guards', 1, 6], c: ['guards', 2, 6], d: ['guards', 10, 6], e: ['guards', 5, 6] };
  const scene = skirmish({ south, north: { z: ['guards', 0, 0] }, lone: true })
    .until('command')
    .command('pincers');
  expect(scene.advice().ordersLeft).toBe(3);
  expect(scene.act({ type: 'order', unit: scene.ids.d }).advice().ordersLeft).toBe(2);
});

test('B8 every order is offered as one move, only where the card has enough for all', () => {
  const suggested = (south) =>
    skirmish({ south, north: { z: ['guards', 0, 0] }, lone: true })
      .until('command')
      .command('pincers')
      .advice().suggestion;
  const flanks = { a: ['guards', 1, 6], b: ['guards', 2, 6], c: ['guards', 10, 6], d: ['guards', 5, 6] };
  expect(suggested(flanks)).toEqual([0, 1, 2].map((unit) => ({ type: 'order', unit })));
  expect(suggested({ ...flanks, e: ['guards', 0, 6] })).toEqual([]);
});

test.each([
  ['rigor', 'guards', 'strike cleave heroic', false],
  ['rigor', 'guards', 'strike morale', true],
  ['rigor', 'demon', 'heroic', true],
  ['raised-shields', 'guards', 'pierce lore heroic', false],
  ['raised-shields', 'guards', 'strike', true],
  ['raised-shields', 'guards', 'morale', true],
  ['raised-shields', 'berserkers', 'heroic', true],
])('B12 %s is offered only against a roll that it could soften: %s, %s', (card, attacker, faces, offered) => {
  const scene = duel(attacker, 'guards', { hands: [[], [card]], lore: [0, 5] })
    .attacking('a')
    .attack('a', 'b', faces);
  expect(scene.offers({ type: 'lore', card })).toBe(offered);
});

test('B13 after 30 rounds the lead wins, or else it is a draw', () => {
  expect([roundEnding(3, 2, 29), roundEnding(3, 2, 30), roundEnding(2, 2, 30)]).toEqual([
    null,
    { winners: [0], ending: 'time' },
    { winners: [], ending: 'time' },
  ]);
});

test('B13 destroying the whole army wins at once, whatever was still to be chosen', () => {
  const scene = duel('guards', 'guards', { lone: true, hands: [['raise-dead']], lore: [9] });
  scene.sides[1].tally.banners = 15;
  expect(scene.fight('strike strike strike').next).toEqual({ winners: [0], ending: 'rout' });
});

test.each([
  [0, []],
  [1, [1]],
])('B13 when both armies fall together, a lead of %i decides', (lead, winners) => {
  const scene = duel(['berserkers', { health: 1 }], ['guards', { health: 1 }], { lone: true });
  scene.sides[1].tally.banners = lead;
  expect(scene.fight('heroic', 'frenzy').next).toEqual({ winners, ending: 'ruin' });
});

test('B27 a faction banner pays 1 to its own side only, beside a common banner that pays either', () => {
  const held = (seat, marks) =>
    points(skirmish({ south: {}, [seat ? 'north' : 'south']: { a: ['reanimates', 6, 4] }, marks }).until('income', 1));
  expect([held(0, 'o'), held(1, 'o'), held(0, '@'), held(1, '@')]).toEqual([
    [1, 0],
    [0, 0],
    [3, 0],
    [0, 2],
  ]);
});

test('B27 the north’s faction banner pays the north', () => {
  const held = (side) => points(skirmish({ south: {}, [side]: { a: ['guards', 5, 4] }, northMarks: 'o' }).until('income', 1));
  expect([...held('north'), ...held('south')]).toEqual([0, 1, 0, 0]);
});
