import { expect, test } from 'vitest';
import { apart } from '../../../../shared/games/arena/field';
import { duel, hex, scene } from './scene';

const HIT = ['smash smash', 'block'];
const toRound = (round) => (scene) => scene.state.round === round;
const toTheEnd = () => false;

test("A11 there are three rounds of four activations each, and the roll-off's winner chooses who starts", () => {
  const match = duel().rolls('smash smash smash smash', 'critical smash smash smash').until(toRound(2));
  expect(match.next).toMatchObject({ seat: 1, prompt: { ask: 'firstToAct' } });
  match.log.length = 0;
  match.does({ type: 'seat', seat: 0 }).until(toRound(3));
  expect(match.events('passed').map(({ seat }) => seat)).toEqual([0, 1, 0, 1, 0, 1, 0, 1]);
  expect(match.until(toTheEnd).state.round).toBe(3);
});

test("A12 an activation is one fighter's action, a power card drawn, an objective exchanged or a pass", () => {
  const match = duel().wears('brannoc', 'troll-blood').set('brannoc', { wounds: 3 }).gives(0, 'dominion');
  const types = [...new Set(match.next.actions.map(({ type }) => type))];
  expect(types).toEqual(['move', 'charge', 'guard', 'attack', 'use', 'draw', 'discard', 'pass']);
  match.does({ type: 'discard', card: 'dominion' }).passes();
  match
    .does({ type: 'use', fighter: match.id('brannoc'), card: 'troll-blood' })
    .passes()
    .does({ type: 'draw' });
  expect(match.fighter('brannoc').wounds).toBe(1);
  expect(match.state.players[0]).toMatchObject({
    activations: 1,
    objectives: { hand: { length: 1 }, discards: ['dominion'] },
    power: { hand: { length: 1 } },
  });
});

test('A13 a move goes round blocked and occupied hexes, ends somewhere new, and bars another move or a charge', () => {
  const match = duel({ brannoc: [5, 2], 'ser-tavish': [5, 1], skarra: [5, 3] });
  const fighter = match.id('brannoc');
  const { hexes } = match.does({ type: 'move', fighter });
  expect(hexes).toContain(hex(2, 2));
  for (const barred of [hex(5, 2), hex(5, 1), hex(5, 3), hex(6, 2), hex(7, 2), hex(1, 2)]) expect(hexes).not.toContain(barred);
  match.picks(4, 3).passes();
  expect(['move', 'charge'].map((type) => match.refusal({ type, fighter }))).toEqual(['moved', 'moved']);
  expect(match.offers(match.strike('brannoc', 'skarra'))).toBe(true);
});

test('A14 a charge must end with a target, and bars the fighter for the round', () => {
  const match = duel({ brannoc: [0, 2], 'dame-oriel': [0, 10] });
  expect(match.refusal({ type: 'charge', fighter: match.id('dame-oriel') })).toBe('noCharge');
  expect(match.advice.previews.every((preview) => apart(preview.hex, hex(3, 2)) === 1)).toBe(true);
  match
    .rolls(...HIT)
    .charges('brannoc', 2, 2, 'skarra')
    .passes(2);
  expect(match.fighter('skarra').wounds).toBe(2);
  expect(match.next.actions.filter(({ fighter }) => fighter === match.id('brannoc'))).toEqual([]);
});

test('A15 on guard both block and dodge count, and the fighter is not driven back', () => {
  const match = duel().passes().guards('skarra').rolls('smash fury', 'block').attacks('brannoc', 'skarra');
  expect(match.events('attacked')[0].result).toBe('tie');
  expect(match.ask).toBe('activate');
});

test('A15 a charge ends a guard and a move does not, and all tokens clear with the activations', () => {
  const match = duel({ 'ser-tavish': [0, 0] })
    .guards('brannoc')
    .passes()
    .guards('ser-tavish')
    .passes();
  match.moves('ser-tavish', 1, 0).passes().rolls('fury fury', 'block').charges('brannoc', 2, 1, 'skarra');
  expect([match.fighter('brannoc').guard, match.fighter('ser-tavish').guard]).toEqual([false, true]);
  match.passes();
  expect(match.state.fighters.filter(({ moved, charged, guard }) => moved || charged || guard)).toEqual([]);
});

test('A16 in a power step the players alternate, from the one who acted, until all pass in a row', () => {
  const match = duel().gives(0, 'think-again', 'forced-march').gives(1, 'war-howl', 'tailwind');
  const asked = [];
  for (const card of [null, null, 'war-howl', 'think-again', null, null]) {
    asked.push([match.ask, match.next.seat].join(' '));
    if (card) match.plays(card);
    else match.passes();
  }
  expect(asked).toEqual(['activate 0', 'power 0', 'power 1', 'power 0', 'power 1', 'power 0']);
  expect(match.next).toMatchObject({ seat: 1, prompt: { ask: 'activate' } });
});

test('A16 a power step follows the last activation too', () => {
  const match = duel().passes(7).gives(1, 'think-again').passes();
  expect(match.next).toMatchObject({ seat: 1, window: 'play', prompt: { ask: 'power' } });
});

test('A17 an upgrade costs 1 unspent glory, which still counts', () => {
  const match = duel({ 'ser-tavish': [0, 0] }).gives(0, 'ancestral-plate', 'pike', 'think-again');
  match.state.players[0].glory = 1;
  match.passes().plays('ancestral-plate').chooses('brannoc');
  expect([match.profile('brannoc').wounds, match.glory[0], match.refusal({ type: 'play', card: 'pike' })]).toEqual([
    5,
    1,
    'noGlory',
  ]);
});

test('A18 the active player has first refusal, and one reaction closes the window', () => {
  const struck = () =>
    duel()
      .gives(0, 'press-on')
      .gives(1, 'stagger-clear')
      .rolls(...HIT)
      .attacks('brannoc', 'skarra')
      .passes();
  expect(struck().next).toMatchObject({ seat: 0, window: 'reaction' });
  expect(struck().passes().next.actions).toContainEqual({ type: 'play', card: 'stagger-clear' });
  expect(struck().plays('press-on').passes().ask).toBe('activate');
});

test('A18 a window opens for any hand, so that its opening tells nothing', () => {
  const match = Object.assign(duel().gives(1, 'wolfskin'), { alwaysAsk: true }).attacks('brannoc', 'skarra');
  expect(match.next).toMatchObject({ seat: 1, window: 'reaction', actions: [{ type: 'pass' }] });
});

test('A18 a printed reaction is used once a round', () => {
  const match = duel().wears('skarra', 'spiked-buckler');
  const use = { type: 'use', fighter: match.id('skarra'), card: 'spiked-buckler' };
  match.rolls('fury fury', 'block').attacks('brannoc', 'skarra').does(use).passes();
  expect(match.rolls('fury fury', 'block').attacks('brannoc', 'skarra').ask).toBe('activate');
  expect(match.fighter('brannoc').wounds).toBe(1);
});

test('A19 each player in turn scores, upgrades, discards and draws, and plays no gambit', () => {
  const match = duel().passes(7).gives(0, 'none-shall-fall', 'dominion', 'pike', 'field-dressing');
  match.passes();
  expect([match.ask, match.glory[0]]).toEqual(['upgrades', 1]);
  expect(match.refusal({ type: 'play', card: 'field-dressing' })).toBe('endPhase');
  match.plays('pike').does({ type: 'discard', card: 'dominion' }).passes();
  const told = match.log
    .slice(match.log.findIndex(({ type }) => type === 'endPhase'))
    .map(({ type, seat }) => `${type} ${seat ?? 0}`);
  expect(told.slice(0, 7)).toEqual(['endPhase 0', 'scored 0', 'upgraded 0', 'discarded 0', 'drew 0', 'drew 0', 'endPhase 1']);
  expect(match.state.players[0]).toMatchObject({ objectives: { hand: { length: 3 } }, power: { hand: { length: 5 } } });
});

test('A20 an immediate objective scores at once and is replaced, by a card that is too late for the same deed', () => {
  const match = duel().set('skarra', { wounds: 3 }).gives(0, 'sentence-served');
  const { objectives, scored } = match.state.players[0];
  objectives.cards = [...objectives.cards.filter((card) => card !== 'cut-off-the-head'), 'cut-off-the-head'];
  match.rolls(...HIT).attacks('brannoc', 'skarra');
  expect([scored, objectives.hand, match.glory]).toEqual([['sentence-served'], ['cut-off-the-head'], [2, 0]]);
});

test('A20 a fighter holds the token that it stands on', () => {
  const match = duel(
    {},
    {
      tokens: [
        [0, 1],
        [1, 2],
      ],
    },
  ).gives(0, 'claim-the-gate', 'claim-the-well');
  match.moves('brannoc', 1, 2);
  expect(match.game.explain(match.state, 0).progress).toEqual({
    'claim-the-gate': { have: 0, need: 1 },
    'claim-the-well': { have: 1, need: 1 },
  });
  expect(match.until(toRound(2)).state.players[0].scored).toEqual(['claim-the-well']);
});

test('A30 each warband is inspired in its own way, and for good', () => {
  const knights = duel().passes().rolls('smash smash smash', 'block').attacks('skarra', 'brannoc');
  expect(knights.until(toRound(2)).profile('brannoc')).toMatchObject({ defence: 2, weapons: [{ damage: 3 }, { damage: 2 }] });

  const raiders = scene(['raiders', 'knights'], { vesh: [2, 4], kite: [3, 4] })
    .moves('vesh', 2, 6)
    .passes()
    .moves('kite', 3, 5);
  expect(['vesh', 'kite'].map((card) => raiders.fighter(card).inspired)).toEqual([true, false]);

  const coven = scene(['coven', 'knights'], { 'mother-yarrow': [0, 2], 'old-knot': [0, 0], brannoc: [3, 2] });
  const bolt = () => coven.rolls('channel focus', 'critical').attacks('mother-yarrow', 'brannoc');
  expect(bolt().passes().fighter('old-knot').inspired).toBe(false);
  expect(bolt().fighter('old-knot').inspired).toBe(true);

  const tokens = [
    [0, 2],
    [3, 2],
    [5, 4],
  ];
  const swarm = scene(['swarm', 'knights'], { lump: [0, 2], wick: [3, 2], pelt: [4, 4], snick: [0, 0] }, { tokens });
  expect(swarm.guards('lump').passes().fighter('snick').inspired).toBe(false);
  expect(swarm.moves('pelt', 5, 4).fighter('snick').inspired).toBe(true);
});

test.for([
  ['glory', [0], [2, 1], { ulf: [5, 8] }, []],
  ['fighters', [1], [1, 1], { ulf: [5, 8] }, [[2, 2]]],
  ['objectives', [0], [1, 1], {}, [[2, 2]]],
  ['draw', [], [1, 1], {}, []],
])('A34 the ending "%s" has the winners %j', ([ending, winners, glory, others, tokens]) => {
  const match = duel(others, { tokens });
  match.state.round = 3;
  for (const [seat, player] of match.state.players.entries()) player.glory = glory[seat];
  match.wears('brannoc', 'pike').state.players[0].glory--;
  expect(match.until(toTheEnd).next).toEqual({ winners, ending });
});

test('A34 a player with no fighters plays on, and may win', () => {
  const match = scene(['knights', 'raiders'], { skarra: [3, 8] }).gives(0, 'shut-the-door');
  match.state.round = 3;
  expect(match.next.actions.map(({ type }) => type)).toEqual(['draw', 'discard', 'pass']);
  expect(match.until(toTheEnd).next.winners).toEqual([0]);
});

test('A35 play goes round the table, a kill pays only the rival who caused it, and a third party supports nobody', () => {
  const places = { brannoc: [2, 2], vesh: [3, 2], snick: [3, 1], wick: [2, 1] };
  const match = scene(['knights', 'raiders', 'swarm'], places, { lethal: [[1, 1]] }).set('wick', { wounds: 1 });
  expect(match.advice.previews.find(({ strike }) => strike.target === match.id('vesh') && !strike.hex)).toMatchObject({
    supporters: [],
    defenders: [],
  });
  match
    .rolls(...HIT)
    .attacks('brannoc', 'vesh')
    .passes()
    .moves('wick', 1, 1);
  expect([match.fighter('wick').out, match.glory, match.next.seat]).toEqual([true, [1, 0, 0], 0]);
});
