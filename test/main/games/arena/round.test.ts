import { expect, test } from 'vitest';
import { apart } from '#shared/games/arena/field.ts';
import { duel, hex, scene } from './scene.ts';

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

test.for([0, 1])('A11 seat %i starts when it is chosen to', (seat) => {
  expect(duel().until(toRound(2)).does({ type: 'seat', seat }).next).toMatchObject({ seat, prompt: { ask: 'activate' } });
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

test('A13 a card counts how far a move ends from where it began, however long the way', () => {
  const scores = (column, others) =>
    scene(['raiders', 'knights'], { vesh: [0, 2], ...others })
      .gives(0, 'like-the-wind')
      .moves('vesh', column, 2).state.players[0].scored;
  expect([scores(4), scores(3, { ulf: [1, 2] })]).toEqual([['like-the-wind'], []]);
});

test('A14 a charge must end with a target, and bars the fighter for the round', () => {
  const match = duel({ brannoc: [0, 2], 'dame-oriel': [0, 10] })
    .wears('brannoc', 'troll-blood')
    .set('brannoc', { wounds: 1 });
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

test('A15 on guard a fighter that blocks counts dodges too', () => {
  const match = duel().guards('brannoc').rolls('fury smash smash', 'dodge').attacks('skarra', 'brannoc');
  expect(match.events('attacked')[0].result).toBe('tie');
});

test("A15 a gambit's effect ends with the round's activations", () => {
  const match = duel().boosts('brannoc', 'move', 2);
  expect([match.passes(7).profile('brannoc').move, match.passes().profile('brannoc').move]).toEqual([5, 3]);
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

test('A16 the one who just acted is asked first, and then every other player', () => {
  const match = scene(['knights', 'raiders', 'swarm'], {}).passes();
  Object.assign(match, { alwaysAsk: true }).gives(0, 'pike').gives(1, 'pike').gives(2, 'pike').passes();
  const asked = [match.next.seat, match.passes().next.seat, match.passes().next.seat];
  expect([asked, match.passes().ask]).toEqual([[1, 2, 0], 'activate']);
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

test('A17 a gambit does what it says', () => {
  const match = scene(['coven', 'raiders'], { 'mother-yarrow': [1, 2], skarra: [3, 2] })
    .gives(0, 'moonbolt')
    .passes();
  expect(match.rolls('focus channel').plays('moonbolt').fighter('skarra').wounds).toBe(1);
});

test('A17 an upgrade goes on a friendly fighter, and only on the kind that it names', () => {
  const match = duel({ 'dame-oriel': [0, 0] }).gives(0, 'pike', 'captains-horn');
  match.state.players[0].glory = 2;
  const { actions } = match.passes().plays('pike').next;
  expect(actions.map(({ fighter }) => fighter)).toEqual(['dame-oriel', 'brannoc'].map(match.id));
  expect(match.chooses('brannoc').plays('captains-horn').fighter('dame-oriel').upgrades).toEqual(['captains-horn']);
});

test('A18 a reaction is not played in a power step', () => {
  const match = duel().gives(0, 'press-on', 'think-again').passes();
  expect(match.refusal({ type: 'play', card: 'press-on' })).toBe('reaction');
});

test('A18 the active player has first refusal even when it is the one attacked', () => {
  const match = duel().gives(0, 'raise-the-shield').gives(1, 'pike');
  match.state.active = 1;
  Object.assign(match, { alwaysAsk: true }).rolls('fury fury', 'block').attacks('brannoc', 'skarra').passes();
  expect(match.next).toMatchObject({ seat: 1, prompt: { trigger: 'defended' } });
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
  match.until(toRound(2)).does({ type: 'seat', seat: 0 });
  for (const { power } of match.state.players) power.discards.push(...power.hand.splice(0));
  expect(match.rolls('fury fury', 'block').attacks('brannoc', 'skarra').offers(use)).toBe(true);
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

test("A19 the round's starter goes first", () => {
  const match = duel();
  match.state.starter = 1;
  expect(
    match
      .until(toRound(2))
      .events('endPhase')
      .map(({ seat }) => seat),
  ).toEqual([1, 0]);
});

test('A19 a player may play several upgrades', () => {
  const match = duel().passes(7).gives(0, 'pike', 'keen-eye').gives(0, 'none-shall-fall', 'keep-the-post');
  match.state.tokens = [hex(0, 1)];
  match.set('dame-oriel', { hex: hex(0, 1), out: false }).passes();
  match.plays('pike').chooses('brannoc').plays('keen-eye').chooses('brannoc');
  expect(match.fighter('brannoc').upgrades).toEqual(['pike', 'keen-eye']);
});

test.for([
  [2, []],
  [3, ['until-dawn']],
])('A19 an objective for the last end phase waits for it: round %i scores %j', ([round, scored]) => {
  const match = duel({ 'dame-oriel': [0, 0] }).gives(0, 'until-dawn');
  match.state.round = round;
  expect(match.until(toRound(round + 1)).state.players[0].scored).toEqual(scored);
});

test('A20 each immediate objective that is met is replaced, and any other waits for the end phase', () => {
  const match = duel().set('skarra', { wounds: 3 }).gives(0, 'sentence-served', 'cut-off-the-head', 'measured-strokes');
  const [player] = match.state.players;
  player.deeds.hit = 2;
  match.rolls(...HIT).attacks('brannoc', 'skarra');
  expect([player.scored, player.objectives.hand.length]).toEqual([['sentence-served', 'cut-off-the-head'], 3]);
});

test('A20 an immediate objective is not met by what was done before it was drawn', () => {
  const match = duel()
    .set('skarra', { wounds: 3 })
    .rolls(...HIT)
    .attacks('brannoc', 'skarra')
    .passes();
  expect(match.gives(0, 'sentence-served').guards('brannoc').state.players[0].scored).toEqual([]);
});

test('A20 what an objective counts begins afresh in each round', () => {
  const match = duel()
    .gives(0, 'measured-strokes')
    .rolls(...HIT)
    .attacks('brannoc', 'skarra');
  const hits = () => match.game.explain(match.state, 0).progress['measured-strokes'].have;
  expect(hits()).toBe(1);
  match.until(toRound(2));
  expect(hits()).toBe(0);
});

test('A20 a fighter beside a token does not hold it', () => {
  const held = (token) =>
    duel({ 'dame-oriel': [0, 0] }, { tokens: [token] }).gives(0, 'keep-the-post').advice.progress['keep-the-post'].have;
  expect([held([0, 0]), held([1, 0])]).toEqual([1, 0]);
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

test("A30 one warband's condition does not inspire another's fighters", () => {
  expect(duel().rolls('fury fury', 'block').attacks('brannoc', 'skarra').events('inspired')).toEqual([]);
  const places = { lump: [0, 2], wick: [3, 2], pelt: [5, 4] };
  const swarm = scene(['swarm', 'knights'], { ...places, brannoc: [0, 0] }, { tokens: Object.values(places) }).passes();
  expect(['lump', 'brannoc'].map((card) => swarm.fighter(card).inspired)).toEqual([true, false]);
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
  expect(match.events('passed').map(({ seat }) => seat)).toEqual([0, 1, 0, 1, 0, 1, 0, 1]);
});

test('A34 a tie is broken only among those with the most glory', () => {
  const places = { brannoc: [0, 0], skarra: [2, 2], ulf: [3, 2], lump: [0, 8], wick: [2, 8], pelt: [3, 8] };
  const match = scene(['knights', 'raiders', 'swarm'], places);
  match.state.round = 3;
  for (const player of match.state.players.slice(0, 2)) player.glory = 1;
  expect(match.until(toTheEnd).next).toEqual({ winners: [1], ending: 'fighters' });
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

test('A35 a kill pays the rival who caused it, wherever it sits, and by a lethal hex too', () => {
  const struck = (wounds) =>
    scene(['knights', 'raiders', 'swarm'], { brannoc: [2, 2], lump: [3, 2] }, { lethal: [[4, 2]] })
      .set('lump', { wounds })
      .rolls('smash smash', 'dodge')
      .attacks('brannoc', 'lump');
  expect([struck(2).glory, struck(1).picks(4, 2).glory]).toEqual([
    [1, 0, 0],
    [1, 0, 0],
  ]);
});
