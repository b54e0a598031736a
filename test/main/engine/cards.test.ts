// The card language, in Arena's words.
import { describe, expect, test } from 'vitest';
import { Random } from '#main/engine/random.ts';
import { arena } from '#main/games/arena/index.ts';
import { content, duel } from '../games/arena/scene.ts';

const BRANNOC = { who: 'friends', named: ['brannoc'] };
const art = ['bee'];
const damage = (n) => ({ do: 'damage', n });
const glory = (n) => ({ do: 'glory', n });
const each = (of, ...effects) => ({ do: 'each', of, effects });
const atLeast = (of, n) => ({ is: 'atLeast', of, n });

/** Brannoc and, beside him, Dame Oriel face Skarra. Vesh is further off. The card is checked as a pack's would be. */
function sceneWith(card) {
  const { universal } = arena.contentSchema.parse({
    ...arena.builtIn,
    universal: [...content.universal, { id: 'card', art, ...card }],
  });
  const match = duel({ 'dame-oriel': [2, 1], vesh: [6, 4] }, { universal });
  const piles = match.state.players[0].power;
  const isLike = (id) => [...universal, ...content.warbands[0].cards].find((other) => other.id === id).type === card.type;
  piles.cards.splice(piles.cards.findIndex(isLike), 1);
  return { match, piles };
}

/** Seat 0 has passed its activation, and holds the gambit in its power step. */
function holding(...effects) {
  const { match, piles } = sceneWith({ type: 'gambit', power: { effects } });
  piles.hand.push('card');
  match.alwaysAsk = true;
  return match.passes();
}
const played = (...effects) => holding(...effects).plays('card');

function wearing(...abilities) {
  const { match } = sceneWith({ type: 'upgrade', abilities });
  match.fighter('brannoc').upgrades.push('card');
  Object.assign(match.state.players[0], { glory: 1, spent: 1 });
  return match;
}

const wounded = (match) => match.state.fighters.filter(({ wounds }) => wounds > 0).map(({ card }) => card);
const botsChoice = (match) => match.game.normal(match.state, match.next, Random.seeded(1));

test.for([
  ['enemies', ['skarra', 'vesh']],
  ['fighters', ['dame-oriel', 'brannoc', 'skarra', 'vesh']],
  [{ who: 'fighters', named: ['vesh', 'brannoc'] }, ['brannoc', 'vesh']],
  [{ who: 'enemies', with: ['leader', 'engaged'] }, ['skarra']],
])('the selector %j', ([of, cards]) => {
  expect(wounded(played(each(of, damage(1))))).toEqual(cards);
});

test('a selector inside another measures from the target, and may leave it out', () => {
  const near = { who: 'fighters', within: 1, from: 'target', except: 'target' };
  expect(wounded(played(each(BRANNOC, each(near, damage(1)))))).toEqual(['dame-oriel', 'skarra']);
  const nearest = { ...each({ who: 'enemies', from: 'target' }, damage(1)), nearest: true };
  expect(wounded(played(each(BRANNOC, nearest)))).toEqual(['skarra']);
});

test('a choice offers only those on whom an effect would work, and may stop after the first', () => {
  const match = holding({ do: 'choose', of: 'fighters', count: 3, effects: [{ do: 'heal', n: 1 }] });
  expect(match.refusal({ type: 'play', card: 'card' })).toBe('noAim');
  match.set('brannoc', { wounds: 1 }).set('vesh', { wounds: 1 }).plays('card');
  expect(match.next.actions).toEqual(['brannoc', 'vesh'].map((card) => ({ type: 'fighter', fighter: match.id(card) })));
  expect(botsChoice(match).fighter).toBe(match.id('brannoc'));
  expect(botsChoice(match.chooses('brannoc'))).toEqual({ type: 'pass' });
  expect(wounded(match.passes())).toEqual(['vesh']);
});

test.for([
  [{ count: 'fighters' }, 4],
  [{ count: 'fighters', most: 3, times: 2 }, 6],
  [{ measure: 'engaged' }, 2],
])('the amount %j is %i', ([n, total]) => {
  expect(played(glory(n)).glory[0]).toBe(total);
});

test('a rolled amount is told, and one of 0 does nothing', () => {
  const match = played(glory({ roll: 6 }), glory({ counter: 'none' }));
  const [rolled] = match.events('cardActed');
  expect(rolled).toMatchObject({ how: 'rolled', sides: 6 });
  expect(match.events('glory').map(({ n }) => n)).toEqual([rolled.n]);
});

const [YES, NO] = [
  { is: 'any', of: 'friends' },
  { is: 'none', of: 'friends' },
];
test.for([
  [YES, true],
  [NO, false],
  [atLeast({ count: 'enemies' }, 2), true],
  [atLeast({ count: 'enemies' }, 3), false],
  [{ is: 'atMost', of: { count: 'enemies' }, n: 2 }, true],
  [{ is: 'moreThan', of: { count: 'friends' }, n: { count: 'enemies' } }, false],
  [{ is: 'lessThan', of: { count: 'friends' }, n: { count: 'fighters' } }, true],
  [{ is: 'all', of: 'friends', trait: 'engaged' }, true],
  [{ is: 'all', of: 'enemies', trait: 'engaged' }, false],
  [{ is: 'all', of: { who: 'enemies', with: ['wounded'] }, trait: 'engaged' }, false],
  [{ is: 'and', of: [YES, NO] }, false],
  [{ is: 'or', of: [NO, YES] }, true],
  [{ is: 'not', of: NO }, true],
  [{ is: 'flag', counter: 'seen' }, false],
])('the condition %j is %s', ([condition, holds]) => {
  expect(played({ do: 'if', if: condition, effects: [glory(2)], else: [glory(1)] }).glory[0]).toBe(holds ? 2 : 1);
});

test("counters are set, added to and read, and a seat's own is apart", () => {
  const match = played(
    { do: 'set', counter: 'hive', n: 2 },
    { do: 'add', counter: 'hive', n: { count: 'friends' } },
    { do: 'add', counter: 'hive', own: true },
    { do: 'if', if: { is: 'flag', counter: 'hive', own: true }, effects: [glory({ counter: 'hive' })] },
  );
  expect(match.state.counters).toEqual({ hive: 4, 'hive:0': 1 });
  expect(match.glory[0]).toBe(4);
  expect(played({ do: 'add', counter: 'hive', n: -3 }, glory(1)).state.counters.hive ?? 0).toBe(0);
});

describe('options', () => {
  const cost = { pay: 'glory', n: 2 };
  const option = (number) => ({ type: 'option', option: number });

  test('one of those that can be paid for must be taken, and a bot takes the best', () => {
    const match = played({
      do: 'either',
      options: [{ effects: [glory(1)] }, { cost, effects: [glory(9)] }, { effects: [glory(3)] }],
    });
    expect(match.next.actions).toEqual([option(0), option(2)]);
    expect(match.does(botsChoice(match)).glory[0]).toBe(3);
  });

  test('a payment may be declined, and is not offered to one who cannot make it', () => {
    const offer = { do: 'pay', cost, effects: [each('enemies', damage(1))] };
    expect(played(glory(1), offer).ask).not.toBe('option');
    expect(wounded(played(glory(2), offer).passes())).toEqual([]);
    const paid = played(glory(2), offer).does(option(0));
    expect([paid.state.players[0].spent, wounded(paid)]).toEqual([2, ['skarra', 'vesh']]);
  });
});

test.for([
  ['channel channel', 1],
  ['focus channel', 2],
  ['focus focus', 3],
])('a test that shows %s takes the highest tier that it reaches', ([faces, total]) => {
  const tiers = [1, 2].map((need) => ({ need, effects: [glory(need + 1)] }));
  const wizards = content.warbands.map((warband) => ({
    ...warband,
    fighters: warband.fighters.map((each) => ({
      ...each,
      level: 2,
      power: { effects: [{ do: 'test', using: 'focus', tiers, else: [glory(1)] }] },
    })),
  }));
  const match = duel({}, { warbands: wizards }).rolls(faces);
  expect(match.does({ type: 'use', fighter: match.id('brannoc'), card: 'brannoc' }).glory[0]).toBe(total);
});

test('an aura reaches those that it selects, while its condition holds of its own piece', () => {
  const who = { who: 'friends', within: 1, except: 'self' };
  const match = wearing({ when: 'always', who, while: 'wounded', stat: 'move', n: { count: 'enemies' } });
  const moves = () => ['brannoc', 'dame-oriel', 'skarra'].map((card) => match.profile(card).move);
  const [own, friend, enemy] = moves();
  match.set('brannoc', { wounds: 1 });
  expect(moves()).toEqual([own, friend + 2, enemy]);
});

test('a trigger happens to the piece concerned, with the other party at hand', () => {
  const match = wearing({ when: 'missed', who: 'friends', effects: [{ do: 'guard' }, each('other', damage(1))] });
  match.rolls('fury fury', 'block').attacks('dame-oriel', 'skarra');
  expect([match.fighter('dame-oriel').guard, match.fighter('brannoc').guard, wounded(match)]).toEqual([true, false, ['skarra']]);
});

test('a trigger with a cost asks, and one whose condition fails does not', () => {
  const attacked = (condition) => {
    const match = wearing({ when: 'missed', if: condition, cost: { pay: 'glory', n: 1 }, effects: [{ do: 'guard' }] });
    match.state.players[0].glory++;
    return match.rolls('fury fury', 'block').attacks('brannoc', 'skarra');
  };
  expect(attacked('wounded').ask).toBe('activate');
  expect(attacked('follower').does({ type: 'option', option: 0 }).fighter('brannoc').guard).toBe(true);
});

test('a replacement prevents so much, and its own effects do not set it off again', () => {
  const struck = (replacement) => {
    const match = wearing({ when: 'instead', of: 'damage', ...replacement });
    return match.passes().rolls('critical fury fury', 'single').attacks('skarra', 'brannoc').passes().fighter('brannoc').wounds;
  };
  const [whole] = duel().profile('skarra').weapons;
  expect(struck({})).toBe(0);
  expect(struck({ prevent: 1 })).toBe(whole.damage - 1);
  expect(struck({ if: 'wounded' })).toBe(whole.damage);
  expect(struck({ effects: [damage(1)] })).toBe(1);
});

test('a delayed effect happens once, also after a save', () => {
  const match = played({ do: 'later', when: 'roundEnd', effects: [glory(5)] });
  match.state = match.game.schema.parse(JSON.parse(JSON.stringify(match.state)));
  const gains = () => match.events('glory').filter(({ n }) => n === 5).length;
  expect(gains()).toBe(0);
  match.until(({ state }) => state.round === 2);
  expect(gains()).toBe(1);
  match.until(() => false);
  expect(gains()).toBe(1);
});

test('a granted ability lasts for its duration, its one use, or its piece', () => {
  const shield = { when: 'instead', of: 'damage' };
  const granted = (lasts, ...then) => played(each(BRANNOC, { do: 'grant', ability: shield, ...lasts }, ...then));
  expect(granted({ once: true }, damage(2), damage(1)).fighter('brannoc').wounds).toBe(1);
  const lasting = granted({ until: 'round' }, damage(2), damage(1));
  expect([lasting.fighter('brannoc').wounds, lasting.state.ongoing.length]).toEqual([0, 1]);
  expect(lasting.until(({ state }) => state.round === 2).state.ongoing).toEqual([]);
  const doomed = played(
    each({ who: 'enemies', with: ['leader'] }, { do: 'later', when: 'round', effects: [glory(5)] }, damage(9)),
  );
  expect(doomed.state.ongoing).toEqual([]);
});

test('a bot plays a composed card that helps it, and keeps one that would not', () => {
  const smite = (who) => holding({ do: 'if', if: YES, effects: [each(who, damage({ count: 'friends' }))] });
  expect(botsChoice(smite('enemies'))).toEqual({ type: 'play', card: 'card' });
  expect(botsChoice(smite('friends'))).toEqual({ type: 'pass' });
});
