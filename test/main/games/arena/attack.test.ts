import { expect, test } from 'vitest';
import { arena } from '#main/games/arena/index.ts';
import { backfires, spellPool } from '#main/games/arena/rules/dice.ts';
import { castChance, spreadOf } from '#main/games/arena/rules/odds.ts';
import { same } from '#shared/game.ts';
import { DICE } from '#shared/games/arena/constants.ts';
import { content, duel, hex, scene, YARD } from './scene.ts';

const HIT = ['smash smash', 'block'];
const lastAttack = (match) => match.events('attacked').at(-1);
const successes = (roll) => roll.dice.map(({ success }) => success);
const coven = (others = {}) => scene(['coven', 'raiders'], { 'mother-yarrow': [1, 2], skarra: [3, 2], ...others });

test('A21 a target must be in range and in sight; touching a blocked hex is enough to hide it, and fighters hide nothing', () => {
  const shoots = (from, to, others) => {
    const match = scene(['raiders', 'knights'], { kite: from, brannoc: to, ...others });
    return match.offers(match.strike('kite', 'brannoc'));
  };
  expect(shoots([1, 2], [4, 2], { ulf: [2, 2], 'ser-tavish': [3, 2] })).toBe(true);
  expect(shoots([1, 2], [5, 2])).toBe(false);
  expect(shoots([5, 2], [7, 2])).toBe(false);
  // The line runs along the blocked hex's edge.
  expect(shoots([5, 1], [5, 3])).toBe(false);
  expect(shoots([4, 1], [4, 3])).toBe(true);
  expect(shoots([5, 1], [7, 0])).toBe(true);
});

test('A21 each attack has its own range, and only an enemy is a target', () => {
  const match = coven({ 'old-knot': [0, 2] });
  expect(match.next.actions.filter(({ type }) => type === 'attack')).toEqual([match.strike('mother-yarrow', 'skarra', 0)]);
});

test("A22 criticals and a fighter's own symbol succeed", () => {
  for (const face of DICE.attack) {
    const { attack } = lastAttack(duel().rolls(`${face} fury`, 'block').attacks('brannoc', 'skarra'));
    expect(attack.dice[0].success).toBe(face === 'critical' || face === 'smash');
  }
  for (const face of DICE.defence) {
    const { defence } = lastAttack(duel().rolls('fury fury', face).attacks('brannoc', 'skarra'));
    expect(defence.dice[0].success).toBe(face === 'critical' || face === 'dodge');
  }
});

test('A22 a fighter that attacks with fury fails on a smash, and one that blocks fails on a dodge', () => {
  const { attack, defence } = lastAttack(duel().passes().rolls('fury smash critical', 'dodge').attacks('skarra', 'brannoc'));
  expect([successes(attack), successes(defence)]).toEqual([[true, false, true], [false]]);
});

test.for([
  [{}, [false, false], [false]],
  [{ 'ser-tavish': [4, 2] }, [true, false], [false]],
  [{ 'ser-tavish': [4, 2], 'dame-oriel': [3, 1] }, [true, true], [false]],
  [{ 'ser-tavish': [4, 2], ulf: [1, 2] }, [false, false], [false]],
  [{ 'ser-tavish': [1, 1], ulf: [1, 2] }, [false, false], [true]],
])('A23 with %j the supports that succeed are %j and %j', ([others, attack, defence]) => {
  const attacked = lastAttack(duel(others).rolls('single double', 'single').attacks('brannoc', 'skarra'));
  expect([successes(attacked.attack), successes(attacked.defence)]).toEqual([attack, defence]);
});

test('A23 a lead of two or more makes both support faces succeed, in attack and in defence', () => {
  const gang = scene(['swarm', 'raiders'], { lump: [2, 2], wick: [4, 2], pelt: [3, 1], snick: [3, 3], skarra: [3, 2] });
  expect(successes(lastAttack(gang.rolls('single double', 'block').attacks('lump', 'skarra')).attack)).toEqual([true, true]);
  const defended = duel({ ulf: [1, 2], vesh: [1, 1] }).rolls('fury fury', 'double');
  expect(successes(lastAttack(defended.attacks('brannoc', 'skarra')).defence)).toEqual([true]);
});

test.for([
  ['A24', 'smash smash', 'critical', 'miss'],
  ['A24', 'smash smash', 'dodge', 'hit'],
  ['A24', 'critical fury', 'dodge', 'critical'],
  ['A24', 'critical smash', 'critical', 'critical'],
  ['A25', 'smash fury', 'dodge', 'tie'],
  ['A25', 'critical fury', 'critical', 'tie'],
  ['A25', 'fury fury', 'block', 'miss'],
])('%s %s against %s is a %s', ([, attack, defence, result]) => {
  const match = duel().rolls(attack, defence).attacks('brannoc', 'skarra');
  expect(lastAttack(match).result).toBe(result);
  expect(match.fighter('skarra').wounds).toBe(['hit', 'critical'].includes(result) ? 2 : 0);
  expect(match.ask).toBe(result === 'miss' ? 'activate' : 'drive');
});

test('A25 a tie hits a trapped target, but no successes do nothing even then', () => {
  const cornered = (...rolls) =>
    duel({ brannoc: [1, 0], skarra: [0, 0], ulf: [0, 1] })
      .rolls(...rolls)
      .attacks('brannoc', 'skarra');
  expect(lastAttack(cornered('smash fury', 'dodge')).result).toBe('hit');
  expect(lastAttack(cornered('fury fury', 'block')).result).toBe('miss');
});

test("A26 a hit deals the attack's damage, and a fighter one short of its limit stands", () => {
  const match = duel({ 'dame-oriel': [4, 2] })
    .rolls(...HIT)
    .attacks('dame-oriel', 'skarra');
  expect([match.fighter('skarra'), match.glory]).toMatchObject([{ wounds: 3, out: false }, [0, 0]]);
});

test('A26 a fighter at its wound limit is out, and the opponent gains 1 glory, whatever the cause', () => {
  const slain = duel()
    .set('skarra', { wounds: 2 })
    .rolls(...HIT)
    .attacks('brannoc', 'skarra');
  expect([slain.fighter('skarra').out, slain.glory]).toEqual([true, [1, 0]]);
  const careless = duel({}, { lethal: [[1, 2]] })
    .set('brannoc', { wounds: 3 })
    .moves('brannoc', 1, 2);
  expect([careless.fighter('brannoc').out, careless.glory]).toEqual([true, [0, 1]]);
});

test('A27 a target may be driven to a hex farther away; knockback goes on in line after a hit, and stops at an obstacle', () => {
  const hit = duel()
    .rolls(...HIT)
    .attacks('brannoc', 'skarra');
  expect(hit.hexes.toSorted()).toEqual([hex(3, 1), hex(4, 2), hex(3, 3)]);
  expect(hit.picks(4, 2).fighter('skarra')).toMatchObject({ hex: hex(5, 2), moved: false });
  expect(duel().rolls('smash fury', 'dodge').attacks('brannoc', 'skarra').picks(4, 2).fighter('skarra').hex).toBe(hex(4, 2));
  expect(
    duel({ ulf: [5, 2] })
      .rolls(...HIT)
      .attacks('brannoc', 'skarra')
      .picks(4, 2)
      .fighter('skarra').hex,
  ).toBe(hex(4, 2));
  expect(
    duel()
      .rolls(...HIT)
      .attacks('brannoc', 'skarra')
      .passes()
      .fighter('skarra').hex,
  ).toBe(hex(3, 2));
});

test('A27 knockback X adds X hexes', () => {
  const match = duel({ brannoc: [0, 2], skarra: [1, 2] })
    .boosts('brannoc', 'knockback')
    .rolls(...HIT);
  expect(match.attacks('brannoc', 'skarra').picks(2, 2).fighter('skarra').hex).toBe(hex(4, 2));
});

test('A27 a target is trapped only when every hex behind it is blocked, occupied or off the field', () => {
  const tied = (others) =>
    lastAttack(
      duel({ brannoc: [4, 2], skarra: [5, 2], ulf: [5, 1], ...others })
        .rolls('smash fury', 'dodge')
        .attacks('brannoc', 'skarra'),
    );
  expect([tied({}).result, tied({ vesh: [5, 3] }).result]).toEqual(['tie', 'hit']);
});

test('A27 guard neither traps a fighter nor saves one that is trapped', () => {
  const tied = (others) =>
    lastAttack(duel(others).set('skarra', { guard: true }).rolls('smash fury', 'dodge').attacks('brannoc', 'skarra'));
  expect(tied({}).result).toBe('tie');
  expect(tied({ ulf: [3, 1], vesh: [4, 2], kite: [3, 3] }).result).toBe('hit');
});

test.for([
  ['cleave', [false, true]],
  ['ensnare', [true, false]],
])('A28 %s works against guard', ([stat, expected]) => {
  const match = duel().wears('skarra', 'wolfskin').set('skarra', { guard: true });
  match.boosts('brannoc', stat);
  expect(successes(lastAttack(match.rolls('fury fury', 'block dodge').attacks('brannoc', 'skarra')).defence)).toEqual(expected);
});

test('A28 cleave makes blocks fail, and ensnare dodges', () => {
  const cleaved = duel().boosts('skarra', 'cleave').passes().rolls('fury smash smash', 'block').attacks('skarra', 'brannoc');
  const ensnared = duel().boosts('brannoc', 'ensnare').rolls('smash fury', 'dodge').attacks('brannoc', 'skarra');
  expect([lastAttack(cleaved).result, lastAttack(ensnared).result]).toEqual(['hit', 'hit']);
});

test('A28 a sweep spares friends', () => {
  const match = duel({ 'ser-tavish': [1, 2] })
    .rolls('fury fury', 'block')
    .attacks('brannoc', 'skarra', 1);
  expect(match.events('attacked').map(({ target }) => target)).toEqual([match.id('skarra')]);
});

test('A28 a sweep rolls against each adjacent enemy in turn', () => {
  const match = duel({ ulf: [1, 2], vesh: [2, 1], kite: [0, 2] }).rolls(...HIT, 'fury fury', 'block', ...HIT);
  match.attacks('brannoc', 'ulf', 1).passes().attacks('brannoc', 'vesh', 1).passes();
  expect(['ulf', 'vesh', 'skarra', 'kite'].map((card) => match.fighter(card).wounds)).toEqual([1, 0, 1, 0]);
  expect(match.next.seat).toBe(1);
});

test('cleave on a critical holds for that roll only', () => {
  const match = duel().wears('skarra', 'duelling-sword').passes();
  const blocked = (faces) => lastAttack(match.rolls(faces, 'block').attacks('skarra', 'brannoc', 1)).defence.dice[0].success;
  expect(blocked('critical smash smash')).toBe(false);
  match.passes(2);
  expect(blocked('fury smash smash')).toBe(true);
});

test('A29 a lethal hex hurts each time that it is entered, by any means, and a push gives no token', () => {
  const lethal = [
    [4, 2],
    [5, 2],
  ];
  const driven = duel({}, { lethal })
    .rolls(...HIT)
    .attacks('brannoc', 'skarra')
    .picks(4, 2);
  expect([driven.fighter('skarra').out, driven.glory]).toEqual([true, [1, 0]]);
  const pushed = duel({}, { lethal }).gives(0, 'call-to-account').passes().plays('call-to-account').picks(4, 2).picks(5, 2);
  expect(pushed.fighter('skarra')).toMatchObject({ wounds: 2, moved: false });
});

test('A29 a lethal hex that is printed on the board hurts as one that was added does', () => {
  const match = duel({}, { rows: YARD.rows.with(2, '.!....#.') }).moves('brannoc', 1, 2);
  expect(match.fighter('brannoc').wounds).toBe(1);
});

test('A29 a move goes round a lethal hex when it can, and through when it must', () => {
  const wounds = (column) =>
    duel({ skarra: [0, 10] }, { lethal: [[3, 2]] })
      .moves('brannoc', column, 2)
      .fighter('brannoc').wounds;
  expect([wounds(4), wounds(5)]).toEqual([0, 1]);
});

test('a charger that falls on the way makes no attack', () => {
  const match = duel({ brannoc: [0, 2] }, { lethal: [[2, 2]] }).set('brannoc', { wounds: 3 });
  expect(match.advice.previews.find((preview) => preview.hex === hex(2, 2))).toMatchObject({ hit: 0, burns: 1 });
  expect(match.charges('brannoc', 2, 2, 'skarra').events('attacked')).toEqual([]);
});

test("A31 a gambit spell needs a wizard on the field, with the card's mark", () => {
  const refusal = (wizards) =>
    scene(['coven', 'raiders'], { 'old-knot': [0, 0], skarra: [3, 2], ...wizards })
      .gives(0, 'moonbolt', 'think-again')
      .passes()
      .refusal({ type: 'play', card: 'moonbolt' });
  expect([{}, { briar: [1, 2] }, { 'sister-wane': [1, 2] }].map(refusal)).toEqual(['noWizard', 'noMark', undefined]);
});

test("A31 a rival's wizard does not count, nor one that is out of action", () => {
  const mirror = scene(['coven', 'coven'], {});
  Object.assign(
    mirror.state.fighters.findLast(({ card }) => card === 'briar'),
    { hex: hex(0, 0), out: false },
  );
  expect(mirror.gives(0, 'read-the-bones', 'think-again').passes().refusal({ type: 'play', card: 'read-the-bones' })).toBe(
    'noWizard',
  );
});

test('A32 a wizard rolls as many dice as its level, for a spell and for a spell attack', () => {
  const novice = () => scene(['coven', 'raiders'], { 'sister-wane': [1, 2], skarra: [3, 2] });
  expect(novice().gives(0, 'moonbolt').passes().plays('moonbolt').events('cast')[0].roll.dice).toHaveLength(1);
  expect(lastAttack(novice().attacks('sister-wane', 'skarra')).attack.dice).toHaveLength(1);
});

test.for([
  ['channel channel', 1],
  ['critical channel', 1],
  ['channel focus', 0],
])('A32 a spell of difficulty 2 with %s deals %i, and is discarded either way', ([faces, wounds]) => {
  const match = coven().gives(0, 'bramble-burst').passes();
  expect(match.advice.spells[0].chance).toBeCloseTo(16 / 36);
  match.rolls(faces).plays('bramble-burst');
  expect([match.fighter('skarra').wounds, match.state.players[0].power.discards]).toEqual([wounds, ['bramble-burst']]);
});

test('A32 more successes than needed will do, and a spell attack is defended as any other', () => {
  expect(coven().gives(0, 'moonbolt').passes().rolls('focus focus').plays('moonbolt').fighter('skarra').wounds).toBe(1);
  expect(lastAttack(coven().rolls('channel focus', 'dodge').attacks('mother-yarrow', 'skarra')).result).toBe('tie');
});

test('A33 two criticals hurt the wizard, after the spell', () => {
  const match = coven()
    .set('mother-yarrow', { wounds: 3 })
    .gives(0, 'moonbolt')
    .passes()
    .rolls('critical critical')
    .plays('moonbolt');
  expect([match.events('hurt').map(({ harm }) => harm), match.glory]).toEqual([
    ['spell', 'backlash'],
    [0, 1],
  ]);
  const attack = coven().rolls('critical critical', 'dodge').attacks('mother-yarrow', 'skarra').passes();
  expect(attack.events('hurt').map(({ harm }) => harm)).toEqual(['spell', 'backlash']);
});

test('A33 three criticals deal 1 damage too, and those of a weapon deal none', () => {
  const match = coven().boosts('mother-yarrow', 'level').gives(0, 'moonbolt').passes().rolls('critical critical critical');
  expect(match.plays('moonbolt').fighter('mother-yarrow').wounds).toBe(1);
  expect(duel().rolls('critical critical', 'block').attacks('brannoc', 'skarra').passes().fighter('brannoc').wounds).toBe(0);
});

test('A33 the wizard is hurt even when the spell fails', () => {
  const warbands = structuredClone(content.warbands);
  warbands.flatMap(({ cards }) => cards).find(({ id }) => id === 'moonbolt').power.spell.n = 3;
  const match = scene(['coven', 'raiders'], { 'mother-yarrow': [1, 2], skarra: [3, 2] }, { warbands });
  match.gives(0, 'moonbolt').passes().rolls('critical critical').plays('moonbolt');
  expect(match.events('hurt').map(({ harm }) => harm)).toEqual(['backlash']);
});

test.for([
  ['fury', 1, 'dodge', false, 95, 16],
  ['fury', 1, 'block', false, 87, 24],
  ['fury', 2, 'block', false, 390, 157],
  ['fury', 1, 'block', true, 103, 8],
  ['smash', 1, 'dodge', false, 128, 18],
  ['smash', 1, 'block', false, 116, 30],
  ['smash', 2, 'block', false, 501, 213],
  ['smash', 1, 'block', true, 140, 6],
])('2 %s against %i %s, cleave %s: %i hits and %i ties', ([symbol, dice, defence, cleave, hits, ties]) => {
  const { hit, tie } = arena.odds({ attack: { dice: 2, symbol, cleave }, defence: { dice, symbol: defence } });
  expect(hit * 6 ** (2 + dice)).toBeCloseTo(hits, 9);
  expect(tie * 6 ** (2 + dice)).toBeCloseTo(ties, 9);
});

test('a level 2 wizard casts one focus 27 times in 36, two channel 16 times, and is hurt once', () => {
  expect(36 * castChance(2, { symbol: 'focus', n: 1 })).toBeCloseTo(27);
  expect(36 * castChance(2, { symbol: 'channel', n: 2 })).toBeCloseTo(16);
  expect(spreadOf(spellPool(2, 'focus')).filter(backfires)).toMatchObject([{ chance: 1 / 36 }]);
});

test('the chance shown is the share of all throws that hit, with a supporter and a reroll', () => {
  const arrange = () => duel({ 'ser-tavish': [4, 2] }).wears('brannoc', 'drillmasters-eye');
  const start = arrange();
  const strike = start.strike('brannoc', 'skarra');
  const { hit } = start.advice.previews.find((preview) => same(preview.strike, strike));
  const saved = JSON.stringify(start.state);
  const good = (face) => ['critical', 'smash', 'single'].includes(face);
  let hits = 0;
  for (const first of DICE.attack)
    for (const second of DICE.attack)
      for (const again of DICE.attack)
        for (const defence of DICE.defence) {
          start.referee.faces = [first, second, ...(good(first) && good(second) ? [] : [again]), defence];
          start.game.apply(JSON.parse(saved), strike, start.referee);
          hits += Number(['hit', 'critical'].includes(lastAttack(start).result));
        }
  expect(hit).toBeCloseTo(hits / 6 ** 4, 12);
});

test("a charge's chance counts the inspiration that its move brings", () => {
  const match = scene(['raiders', 'knights'], { cinder: [2, 4], brannoc: [2, 6] });
  const dice = (column, row) => match.advice.previews.find((preview) => preview.hex === hex(column, row)).dice;
  expect([dice(2, 5), dice(3, 6)]).toEqual([2, 3]);
});

test('A29 a route says when its lethal hexes would take the fighter out of action', () => {
  const fatal = (wounds) =>
    duel({}, { lethal: [[1, 2]] })
      .set('brannoc', { wounds })
      .advice.routes.find((route) => route.hex === hex(1, 2)).fatal;
  expect([fatal(2), fatal(3)]).toEqual([false, true]);
});

test('A33 the chance of a backlash is told with a spell and with a spell attack', () => {
  expect(coven().gives(0, 'moonbolt').passes().advice.spells[0].backlash).toBeCloseTo(1 / 36);
  const backlash = (match) => match.advice.previews[0].backlash;
  expect(backlash(coven())).toBeCloseTo(1 / 36);
  expect(backlash(duel())).toBe(0);
});
