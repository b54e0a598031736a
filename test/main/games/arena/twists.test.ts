import { expect, test } from 'vitest';
import { playOut } from '#main/cli/playouts.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { arena } from '#main/games/arena/index.ts';
import { content, duel, hex, Scene, scene } from './scene.ts';

const laid = (ids, seats = [0]) => ({ options: { twists: ids.map((id) => ({ id, seats })) } });
const TABLE = ['knights', 'raiders', 'coven', 'swarm'];
const opened = (warbands, more) => new Scene(warbands, { quick: true, ...more }).until(({ ask }) => ask === 'activate');
const mistakes = (twist) =>
  arena.contentSchema
    .safeParse({ ...content, twists: [...content.twists, { id: 'test', art: ['moon'], ...twist }] })
    .error?.issues.map(({ message }) => message);

test('A38 a twist is for its own seats, for the others, or for everyone, at any table', () => {
  const twists = ['you', 'rivals', 'everyone'].map((whom, index) => ({
    id: whom,
    for: whom,
    abilities: [],
    opening: [{ do: 'glory', n: 2 ** index }],
  }));
  const glory = (seats, own) => opened(TABLE.slice(0, seats), { twists, ...laid(['you', 'rivals', 'everyone'], own) }).glory;
  expect([glory(2, [0]), glory(3, [1]), glory(4, [0, 2])]).toEqual([
    [5, 6],
    [6, 5, 6],
    [5, 6, 5, 6],
  ]);
});

test('A38 what opens a match happens once, and the log names the twist', () => {
  const made = opened(['knights', 'raiders'], laid(['oiled-hinges'])).until(({ state }) => state.round === 3);
  expect(made.events('cardActed')).toEqual([{ type: 'cardActed', seat: 0, card: 'twist:oiled-hinges', how: 'triggered' }]);
});

test('A38 a twist changes the size of a hand, at the deal and at a redraw', () => {
  const made = new Scene(['knights', 'raiders'], { quick: true, ...laid(['corpse-lantern', 'light-pack', 'tunnel-vision']) });
  const hands = () => made.state.players.map(({ objectives, power }) => [objectives.hand.length, power.hand.length].join());
  expect(hands()).toEqual(['2,6', '3,5']);
  while (made.ask === 'redraw') made.does({ type: 'redraw', decks: ['objectives', 'power'] });
  expect(hands()).toEqual(['2,6', '3,5']);
});

test("A38 a twist's modifier is in a fighter's numbers while it applies, and is listed with the fighter", () => {
  const made = duel({}, laid(['walking-wounded']));
  const seen = (card) => [made.profile(card).move, made.game.view(made.state, 1).fighters[made.id(card)].lasting];
  expect(seen('brannoc')).toEqual([3, []]);
  made.set('brannoc', { wounds: 1 }).set('skarra', { wounds: 1 });
  expect([seen('brannoc'), seen('skarra')]).toEqual([
    [2, ['twist:walking-wounded']],
    [4, []],
  ]);
});

test('A38 the odds count a twist', () => {
  const chance = (ids) => duel({}, laid(ids, [1])).set('brannoc', { wounds: 1 }).advice.previews[0].hit;
  expect(chance(['cornered'])).toBeGreaterThan(chance([]));
});

test("A38 a twist's trigger answers an attack", () => {
  const glory = (victim) =>
    scene(['knights', 'raiders'], { brannoc: [2, 2], [victim]: [3, 2] }, laid(['price-on-your-head'], [1]))
      .rolls('smash smash', 'block')
      .attacks('brannoc', victim)
      .until(({ ask }) => ask !== 'drive').glory;
  expect([glory('skarra')[0], glory('ulf')[0]]).toEqual([1, 0]);
});

test('the computer plays for the glory that a twist gives', () => {
  const choice = (ids) => {
    const made = scene(['raiders', 'knights'], { vesh: [2, 4], brannoc: [2, 10] }, { tokens: [[2, 1]], ...laid(ids) });
    made.does({ type: 'move', fighter: made.id('vesh') });
    return made.game.normal(made.state, made.next, Random.seeded(1)).hex;
  };
  expect([choice([]), choice(['tolling-bell'])].map((chosen) => chosen === hex(2, 1))).toEqual([false, true]);
});

test("a campaign's flags are a match's first counters", () => {
  const { state } = new Scene(['knights', 'raiders'], { options: { flags: { debt: 2, shame: -1 } } });
  expect(state.counters).toEqual({ debt: 2, shame: 0 });
});

test('an unknown twist or seat is refused', () => {
  for (const wrong of [laid(['nothing']), laid(['dug-in'], [2])])
    expect(() => new Scene(TABLE.slice(0, 2), wrong)).toThrow('badOptions');
});

test.for([
  [{ abilities: [{ when: 'always', stat: 'move' }] }, 'noSelf'],
  [{ abilities: [{ when: 'always', who: 'friends', stat: 'wounds' }] }, 'fixedStat'],
  [{ abilities: [{ when: 'roundEnd', who: 'friends', effects: [{ do: 'guard' }] }] }, 'roundOfNobody'],
  [{ opening: [{ do: 'damage', n: 1 }] }, 'noTarget'],
])('a twist that could not work is refused: %j', ([twist, check]) => {
  expect(mistakes(twist)).toEqual([`checks.${check}`]);
});

test.each([2, 3, 4])('%i seats play to the end under every twist at once', (seats) => {
  const options = { sides: Array(seats).fill(null), quick: true, ...laid(content.twists.map(({ id }) => id)).options };
  const match = Match.start(arena.create(content, options), seats);
  playOut(match, ['normal', 'random', 'normal', 'normal'], Random.seeded(seats), { check: true });
  expect(match.state.outcome).not.toBeNull();
});
