import { expect, test } from 'vitest';
import { range } from '#main/engine/list.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { arena } from '#main/games/arena/index.ts';
import { deckFaults } from '#main/games/arena/rules/decks.ts';
import { DICE } from '#shared/games/arena/constants.ts';
import { readyMade } from '#shared/games/arena/content.ts';
import { apart, BLOCKED, buildField, DIRECTIONS, LETHAL, NOBODY, OFF, PLAIN, START } from '#shared/games/arena/field.ts';
import { cardOf, content, duel, hex, Scene } from './scene.ts';

const PAIR = ['knights', 'swarm'];
const NOTHING = 'smash smash smash smash';
const CRITICAL = 'critical smash smash smash';
const faces = (...rolls) => rolls.flatMap((roll) => roll.split(' '));
const at = (ask, warbands = PAIR) => new Scene(warbands).until((scene) => scene.ask === ask);
const fieldOf = ({ state }) => buildField(content.boards, state.boards);
const laid = (seat, column, row, turned = false) => ({ seat, board: content.boards[seat].id, turned, column, row });

test("A1 a board has 38 hexes, 7 of them starting hexes, and half hexes join into nobody's territory", () => {
  for (const { id } of content.boards) {
    const { hexes, ground } = buildField(content.boards, [{ ...laid(0, 0, 0), board: id }]);
    expect([hexes.length, hexes.filter((hex) => ground[hex] === START).length]).toEqual([38, 7]);
  }
  const joined = (...boards) => {
    const { hexes, territory } = buildField(content.boards, boards);
    return hexes.filter((hex) => territory[hex] === NOBODY).length;
  };
  expect([0, 1, -4].map((column) => joined(laid(0, 0, 0), laid(1, column, 6, true)))).toEqual([7, 6, 3]);
  expect(joined(laid(0, 0, 0), laid(1, -4, -6), laid(2, 4, -6))).toBe(3 + 3 + 2 + 1);
});

const MARKED = { id: 'marked', rows: ['#!S.....', '.......', '........', '.......', '..SSSSSS'] };
const groundAt = (turned, ...places) => {
  const { ground } = buildField([MARKED], [{ ...laid(0, 0, 0, turned), board: MARKED.id }]);
  return places.map((place) => ground[hex(...place)]);
};

test('A1 a board has blocked and lethal hexes', () => {
  expect(groundAt(false, [0, 0], [1, 0], [2, 0], [3, 0])).toEqual([BLOCKED, LETHAL, START, PLAIN]);
});

test('A2 the dice have the printed faces, and none is blank', () => {
  expect(Object.values(DICE).map((die) => die.join(' '))).toEqual([
    'critical smash smash fury single double',
    'critical block block dodge single double',
    'critical focus focus channel channel channel',
  ]);
});

test('A2 no die is rerolled twice', () => {
  const scene = duel().wears('brannoc', 'drillmasters-eye', 'keen-eye');
  scene.boosts('brannoc', 'reroll', 2);
  scene.rolls('smash fury single', 'double fury', 'block').attacks('brannoc', 'skarra');
  expect(scene.events('attacked')[0].attack.dice).toEqual([
    { face: 'smash', success: true },
    { face: 'double', success: false, was: 'fury' },
    { face: 'fury', success: false, was: 'single' },
  ]);
});

test.for([
  [['double double double double', CRITICAL], 1],
  [['critical double smash smash', 'critical single single single'], 0],
  [['double smash smash smash', 'double single smash smash'], 1],
  [[NOTHING, 'fury fury fury fury', NOTHING, CRITICAL], 1],
])('A3 the roll-off %j goes to seat %i', ([rolls, seat]) => {
  expect(new Scene(PAIR, { faces: faces(...rolls) }).next.seat).toBe(seat);
});

test('A3 each player rolls 4 dice', () => {
  const [{ rolls }] = new Scene(PAIR).events('rollOff');
  expect(rolls.map((roll) => roll.faces.length)).toEqual([4, 4]);
});

test('A4 a deck is 12 objectives and 20 or more power cards, at most half gambits, none twice or of another warband', () => {
  const { cards } = readyMade(content.warbands[0]);
  const faults = (list) =>
    deckFaults(content, { warband: 'knights', cards: list }).map(({ code, values }) => [code, ...Object.values(values)]);
  expect(faults([...cards, 'pike', 'spark'])).toEqual([]);
  expect(faults(cards.slice(2))).toEqual([['fewObjectives', 2]]);
  expect(faults([...cards, 'dominion'])).toEqual([['manyObjectives', 1]]);
  expect(faults(cards.filter((card) => card !== 'lock-shields'))).toEqual([['fewPowerCards', 1]]);
  expect(faults([...cards, 'spark'])).toEqual([['manyGambits', 1]]);
  expect(faults([...cards, 'arbalest', 'scurry', 'gone'])).toEqual([
    ['cardTwice', 'arbalest'],
    ['foreignCard', 'scurry'],
    ['unknownCards', 1],
  ]);
  expect(() => arena.checkSetup(content, { sides: [{ warband: 'knights', cards: cards.slice(1) }, null] })).toThrow(
    'illegalDeck',
  );
});

test('A4 exactly 12 objectives make a legal deck', () => {
  const { cards } = readyMade(content.warbands[0]);
  expect(cards.filter((card) => cardOf(card).type === 'objective')).toHaveLength(12);
  const codes = (list) => deckFaults(content, { warband: 'knights', cards: list }).map(({ code }) => code);
  expect([codes(cards), codes(cards.slice(1))]).toEqual([[], ['fewObjectives']]);
});

test('A4 a player plays the deck that it built, shuffled', () => {
  const cards = [...readyMade(content.warbands[0]).cards, 'pike'];
  const game = arena.create(content, { sides: [{ warband: 'knights', cards }, null] });
  const [first, second] = [1, 2].map((seed) => Match.start(game, seed).state.players[0]);
  expect([...first.objectives.cards, ...first.power.cards].sort()).toEqual(cards.toSorted());
  expect(first.power.cards).not.toEqual(second.power.cards);
  expect(first.objectives.cards).not.toEqual(second.objectives.cards);
});

test('A4 a deck is never reshuffled', () => {
  const scene = duel();
  const { power } = scene.state.players[0];
  power.discards = power.cards.splice(0);
  expect(scene.refusal({ type: 'draw' })).toBe('emptyDeck');
  scene.until(({ state }) => state.round === 2);
  expect(power).toMatchObject({ hand: [], cards: [], discards: { length: 20 } });
});

test('A5 each warband is announced, and chance deals none twice', () => {
  const game = arena.create(content, { sides: [null, { warband: 'coven' }, null, null] });
  const warbands = game.view(Match.start(game, 1).state, 0).players.map(({ warband }) => warband);
  expect([warbands[1], new Set(warbands).size]).toEqual(['coven', 4]);
});

test("A5 a rival's deck is imagined from all that it could legally hold", () => {
  const { game, state } = at('redraw');
  const guesses = range(20).flatMap((seed) => game.determinize(state, 0, Random.seeded(seed)).players[1].power.hand);
  expect(guesses).toContain('pike');
  expect(guesses.filter((card) => content.warbands[0].cards.includes(cardOf(card)))).toEqual([]);
});

test('A6 the winner lays a board, and the other joins a different one along a long edge, by at least 3 hexes', () => {
  const scene = new Scene(PAIR, { faces: faces(NOTHING, CRITICAL) });
  scene.does({ type: 'board', board: 'moon-garden' }).does({ type: 'lay', turned: true, column: 0, row: 0 });
  expect(scene.state.boards).toMatchObject([{ seat: 1, turned: true }]);
  expect(scene.offers({ type: 'board', board: 'moon-garden' })).toBe(false);
  const { actions } = scene.does({ type: 'board', board: 'ember-court' }).next;
  expect([...new Set(actions.map(({ column }) => column))]).toEqual([-4, -3, -2, -1, 0, 1, 2, 3, 4]);
  expect([...new Set(actions.map(({ row }) => row))]).toEqual([-6, 6]);
});

test('A6 a board may be turned about', () => {
  expect(groundAt(true, [7, 4], [6, 4], [5, 4], [0, 0])).toEqual([BLOCKED, LETHAL, START, START]);
});

test('A7 five tokens go down in turn, hidden, spaced and off the edge but for the last, and are then revealed', () => {
  const scene = at('token');
  const { ground } = fieldOf(scene);
  const onEdge = (hex) => DIRECTIONS.some((step) => ground[hex + step] === OFF);
  const numbers = () => scene.game.view(scene.state, 0).tokens.map(({ number }) => number);
  for (const placed of range(5)) {
    expect(scene.next.seat).toBe((scene.state.boards[0].seat + placed) % 2);
    expect(numbers()).toEqual(Array(placed).fill(null));
    expect(scene.hexes.every((hex) => ground[hex] === PLAIN && scene.state.tokens.every((token) => apart(token, hex) > 2))).toBe(
      true,
    );
    expect(scene.hexes.some(onEdge)).toBe(placed === 4);
    scene.does(scene.next.actions[0]);
  }
  expect(numbers()).toEqual([1, 2, 3, 4, 5]);
});

const nearestToken = ({ state }, place) => Math.min(...state.tokens.map((token) => apart(token, place)));
const boardsOf = (rows) => ['a', 'b'].map((id) => ({ id, rows }));
const tokensOn = (rows) => new Scene(PAIR, { boards: boardsOf(rows) }).until(({ ask }) => ask === 'token');

test('A7 two hexes between two tokens are enough', () => {
  const scene = at('token');
  scene.does(scene.next.actions[0]);
  expect(Math.min(...scene.hexes.map((place) => nearestToken(scene, place)))).toBe(3);
});

test('A7 a token with no other place may go on an edge, and keeps its distance there too', () => {
  const rows = ['SSSSSSS.', '.#####.', '.######.', '.#####.', '........'];
  const scene = tokensOn(rows);
  const { ground } = buildField(boardsOf(rows), scene.state.boards);
  const onEdge = (place) => DIRECTIONS.some((step) => ground[place + step] === OFF);
  const onlyEdges = range(4).map(() => {
    const { hexes } = scene;
    expect(hexes.filter((place) => nearestToken(scene, place) < 3)).toEqual([]);
    scene.does({ type: 'hex', hex: hexes[0] });
    return hexes.every(onEdge);
  });
  expect([onlyEdges[0], onlyEdges[3]]).toEqual([false, true]);
});

test('A7 all five tokens go down even where there is no room to space them', () => {
  const scene = tokensOn(['SSSSSSS.', '#######', '########', '#######', '.#######']);
  expect(scene.until(({ ask }) => ask !== 'token').state.tokens).toHaveLength(5);
});

test('A7 the numbers are shuffled, so they do not follow the order of placing', () => {
  const scene = at('lethal');
  const placed = scene.events('tokenPlaced').map((event) => event.hex);
  expect(scene.state.tokens).not.toEqual(placed);
  expect(scene.state.tokens.toSorted()).toEqual(placed.toSorted());
});

test('A8 each player adds one lethal hex at most', () => {
  const scene = at('lethal');
  while (scene.ask === 'lethal') scene.does({ type: 'hex', hex: scene.hexes[0] });
  expect(
    scene
      .events('lethalPlaced')
      .map(({ seat }) => seat)
      .sort(),
  ).toEqual([0, 1]);
});

test('A8 each player may add a lethal hex on a plain, empty hex', () => {
  const scene = at('lethal');
  const { ground } = fieldOf(scene);
  const [hex] = scene.hexes;
  expect(scene.hexes.every((each) => ground[each] === PLAIN && !scene.state.tokens.includes(each))).toBe(true);
  expect(scene.does({ type: 'hex', hex }).hexes).not.toContain(hex);
  expect(scene.passes().state.lethal).toEqual([hex]);
});

test('A9 each draws 3 and 5, and may once redraw all of one kind or of both', () => {
  const scene = at('redraw');
  const { seat, actions } = scene.next;
  const { objectives, power } = scene.state.players[seat];
  const before = [...objectives.hand];
  expect(actions.map(({ decks }) => decks)).toEqual([undefined, ['objectives'], ['power'], ['objectives', 'power']]);
  scene.does({ type: 'redraw', decks: ['objectives'] });
  expect([objectives, power]).toMatchObject([
    { hand: { length: 3 }, discards: before },
    { hand: { length: 5 }, discards: [] },
  ]);
  expect(scene.next.seat).not.toBe(seat);
  expect(scene.passes().ask).toBe('firstToPlace');
});

test('A9 both kinds are redrawn at the same time, to 3 and 5 again', () => {
  const scene = at('redraw');
  const { objectives, power } = scene.state.players[scene.next.seat];
  const before = [[...objectives.hand], [...power.hand]];
  scene.does({ type: 'redraw', decks: ['objectives', 'power'] });
  expect([objectives.discards, power.discards]).toEqual(before);
  expect([objectives.hand.length, power.hand.length]).toEqual([3, 5]);
});

test.for([0, 1])('A10 seat %i wins a second roll-off, and may have its rival place first', (winner) => {
  const rolls = winner === 0 ? [CRITICAL, NOTHING] : [NOTHING, CRITICAL];
  const scene = at('redraw')
    .rolls(...rolls)
    .passes(2);
  expect(scene.next).toMatchObject({ seat: winner, prompt: { ask: 'firstToPlace' } });
  expect(scene.does({ type: 'seat', seat: 1 - winner }).next).toMatchObject({ seat: 1 - winner, prompt: { ask: 'place' } });
});

test('A10 the added critical counts again when the roll-off is tied', () => {
  const scene = at('place').rolls(NOTHING, CRITICAL, NOTHING, 'double double double double');
  expect(scene.until(({ ask }) => ask === 'firstToAct').next.seat).toBe(0);
});

test('A10 fighters are placed in turn on their own starting hexes, and the first to finish gains a critical', () => {
  const scene = at('firstToPlace').does({ type: 'seat', seat: 1 });
  const { ground, territory } = fieldOf(scene);
  expect(scene.hexes.every((hex) => ground[hex] === START && territory[hex] === 1)).toBe(true);
  scene.rolls(NOTHING, 'double double double double').until(({ ask }) => ask === 'firstToAct');
  expect(scene.events('placed').map(({ fighter }) => scene.state.fighters[fighter].seat)).toEqual([1, 0, 1, 0, 1, 0, 1, 1, 1, 1]);
  expect(scene.next.seat).toBe(0);
  scene.until(({ state }) => state.round === 2);
  expect(scene.events('rollOff').at(-1).bonus).toBe(null);
});

test.for([
  [3, 7],
  [4, 9],
])('A35 %i players each lay a board, in the order of the roll-off, and place %i tokens', ([seats, tokens]) => {
  const rolls = [CRITICAL, NOTHING, 'critical critical smash smash', 'single smash smash smash'].slice(0, seats);
  const scene = new Scene(['knights', 'raiders', 'coven', 'swarm'].slice(0, seats), { faces: faces(...rolls) });
  const { state } = scene.until(({ ask }) => ask === 'lethal');
  expect(state.boards.map(({ seat }) => seat)).toEqual(seats === 3 ? [2, 0, 1] : [2, 0, 3, 1]);
  expect(scene.events('tokenPlaced').map(({ seat }) => seat)).toEqual(range(tokens).map((turn) => (2 + turn) % seats));
});

test('A35 those who tie for a later place roll again for it', () => {
  const scene = new Scene(['knights', 'raiders', 'coven'], { faces: faces(CRITICAL, NOTHING, NOTHING, NOTHING, CRITICAL) });
  expect(scene.until(({ ask }) => ask === 'token').state.boards.map(({ seat }) => seat)).toEqual([0, 2, 1]);
});

test('A35 a third board never overlaps another', () => {
  const scene = at('lay', ['knights', 'raiders', 'coven']).until(({ ask, state }) => ask === 'lay' && state.boards.length === 2);
  const { column, row } = scene.state.boards[1];
  const beside = scene.next.actions.filter((action) => action.row === row);
  expect([...new Set(beside.map((action) => action.column - column))]).toEqual([8]);
});

test('a quick start plays the whole set-up but for each seat’s redraw', () => {
  const scene = new Scene(PAIR, { quick: true });
  const { seat } = scene.next;
  const hand = [...scene.state.players[seat].power.hand];
  expect(scene.ask).toBe('redraw');
  scene.does({ type: 'redraw', decks: ['power'] });
  expect(scene.state.players[seat].power.discards).toEqual(hand);
  expect([scene.ask, scene.next.seat]).toEqual(['redraw', 1 - seat]);
  scene.passes();
  scene.game.check(scene.state);
  expect([scene.ask, scene.state.tokens.length, scene.events('placed').length]).toEqual(['firstToAct', 5, 10]);
});
