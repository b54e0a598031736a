import { expect, test } from 'vitest';
import { lineOf, lineOfRun } from '#renderer/games/arena/log/lines.ts';
import { newsOf, passagesOf, placeOf } from '#renderer/games/arena/log/passages.ts';
import { plainSentence } from '#renderer/hud/Sentence.tsx';
import { duel, scene } from '#test/main/games/arena/scene.ts';

const view = { fighters: [{ seat: 0 }, { seat: 1 }] };
const turnOf = (events) => ({ round: 1, seat: events[0].type === 'activation' ? events[0].seat : null, from: 0, events });
const news = (...log) => newsOf([turnOf(log)], 0, 0, view).flatMap(({ rows }) => rows.flatMap(({ events }) => events));

test("the recap tells of a rival's card in the viewer's own power step, and of what it did", () => {
  const own = [
    { type: 'activation', seat: 0, number: 1 },
    { type: 'hurt', fighter: 1, n: 2, harm: 'attack' },
  ];
  const answer = [
    { type: 'played', seat: 1, card: 'moonbolt' },
    { type: 'hurt', fighter: 0, n: 1, harm: 'spell' },
  ];
  expect(news(...own, ...answer)).toEqual(answer);
});

test("the recap leaves out the viewer's own part in the set-up", () => {
  const [own, theirs] = [0, 1].map((seat) => ({ type: 'lethalPlaced', seat, hex: 1 }));
  expect(news(own, theirs)).toEqual([theirs]);
});

test("the recap does not tell the viewer's own card back, in a rival's activation", () => {
  const hurt = { type: 'hurt', fighter: 0, n: 1, harm: 'attack' };
  expect(news({ type: 'activation', seat: 1, number: 1 }, { type: 'played', seat: 0, card: 'brace' }, hurt)).toEqual([hurt]);
});

test("the recap does not credit a rival with healing the viewer's fighter", () => {
  const [own, theirs] = [0, 1].map((fighter) => ({ type: 'healed', fighter, n: 2 }));
  expect(news({ type: 'activation', seat: 1, number: 1 }, own, theirs)).toEqual([theirs]);
});

test('what befalls several fighters at once is one line of the log', () => {
  const events = [
    ...[0, 1].map((fighter) => ({ type: 'inspired', fighter })),
    ...['a', 'a', 'b'].map((card, fighter) => ({ type: 'boosted', fighter, card })),
    { type: 'boosted', fighter: 2, card: 'b' },
  ];
  const spell = (name) => [name.fighters ?? name.cards ?? name.fighter].flat().join('+');
  const friends = { fighters: [{ seat: 0 }, { seat: 0 }] };
  expect(
    passagesOf({ ...turnOf(events), seat: 0 }, friends)[0].rows.map((row) =>
      plainSentence(lineOfRun(row.events, friends), spell),
    ),
  ).toEqual(['0+1 are inspired [inspired].', 'a affects 0+1.', 'b affects 2.']);
});

test('a card and what it does go under the seat that played it, and the attack that it answered under the attacker', () => {
  const log = [
    { type: 'activation', seat: 0, number: 1 },
    { type: 'attacked', fighter: 0, target: 1 },
    { type: 'played', seat: 1, card: 'brace' },
    { type: 'hurt', fighter: 1, n: 1, harm: 'attack' },
    { type: 'scored', seat: 1, card: 'stand' },
    { type: 'moved', fighter: 1, gait: 'drive' },
    { type: 'upgraded', fighter: 1, card: 'axe' },
    { type: 'inspired', fighter: 1 },
  ];
  const seats = passagesOf(turnOf(log), view).flatMap(({ seat, rows }) => rows.map(() => seat));
  expect(seats).toEqual([0, 1, 0, 1, 0, 1, 1]);
});

test("what a defender gains or draws in a rival's activation is told under its own side, and is still news to it", () => {
  const inspired = { type: 'inspired', fighter: 0 };
  const attack = { type: 'attacked', fighter: 1, target: 0 };
  const log = [{ type: 'activation', seat: 1, number: 1 }, attack, inspired, { type: 'drew', seat: 0, count: 1 }];
  expect(passagesOf(turnOf(log), view).flatMap(({ seat, rows }) => rows.map(() => seat))).toEqual([1, 0, 0]);
  expect(news(...log)).toEqual([attack, inspired]);
});

test('a line points at where its fighter stands now, or at its hex', () => {
  const field = { fighters: [{ hex: 7 }, { hex: null }] };
  const events = [
    { type: 'placed', fighter: 0, hex: 3 },
    { type: 'fell', fighter: 1 },
    { type: 'lethalPlaced', seat: 0, hex: 5 },
    { type: 'passed', seat: 0 },
  ];
  expect(events.map((event) => placeOf({ events: [event] }, field))).toEqual([7, undefined, 5, undefined]);
});

test("the recap leaves out what the viewer's own card did, and tells of a rival's glory", () => {
  const glory = { type: 'glory', seat: 1, n: 1 };
  const own = [
    { type: 'played', seat: 0, card: 'moonbolt' },
    { type: 'hurt', fighter: 1, n: 1, harm: 'spell' },
  ];
  expect(news({ type: 'activation', seat: 1, number: 1 }, glory, ...own)).toEqual([glory]);
});

test('the recap begins at the entry after the viewer last chose, in the middle of a turn too', () => {
  const [old, fresh] = ['brace', 'moonbolt'].map((card) => ({ type: 'played', seat: 1, card }));
  const turn = { ...turnOf([{ type: 'activation', seat: 1, number: 1 }, old, fresh]), from: 10 };
  expect(newsOf([turn], 12, 0, view)).toEqual([{ seat: 1, rows: [{ events: [fresh] }] }]);
});

const movesIn = (match) => match.events('moved').map((event) => plainSentence(lineOf(event, view), () => 'It'));

test('the log counts a move as its objective does: from where it began, not along the way', () => {
  const charge = (others) =>
    scene(['raiders', 'knights'], { vesh: [0, 2], ...others })
      .gives(0, 'like-the-wind')
      .rolls('double double', 'double');
  const round = charge({ ulf: [1, 2], brannoc: [4, 2] }).charges('vesh', 3, 2, 'brannoc');
  expect([movesIn(round), round.events('scored')]).toEqual([['It charges to a place 3 hexes from where it began.'], []]);
  const straight = charge({ brannoc: [5, 2] }).charges('vesh', 4, 2, 'brannoc');
  expect([movesIn(straight), straight.events('scored').length]).toEqual([['It charges 4 hexes.'], 1]);
});

test('a move that a lethal hex interrupts is still counted from where it began', () => {
  const match = duel({ skarra: [0, 10] }, { lethal: [[3, 2]] }).moves('brannoc', 5, 2);
  expect(movesIn(match)).toEqual(['It moves 1 hex.', 'It moves to a place 3 hexes from where it began.']);
});

test.for([
  [{ type: 'used' }, 'Nib uses their own power.'],
  [{ type: 'cast', worked: true }, 'Nib casts their own spell.'],
  [{ type: 'cast', worked: false }, 'Nib fails to cast their own spell.'],
  [{ type: 'boosted' }, 'Nib is affected by their own power.'],
  [{ type: 'used', card: 'whistle' }, 'Nib uses the power of whistle.'],
])('a fighter is named once in a line about its own power: %o', ([event, words]) => {
  const line = lineOf({ fighter: 0, card: 'king-nib', ...event }, { fighters: [{ card: 'king-nib' }] });
  expect(plainSentence(line, ({ cards }) => cards?.[0] ?? 'Nib')).toBe(words);
});
