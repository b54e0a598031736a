import { describe, expect, test } from 'vitest';
import { followPreferences, usualAsking } from '#main/app/unasked.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { PASS } from '#shared/games/arena/actions.ts';
import { passingOf } from '#shared/ipc.ts';
import { content, duel, hex, scene } from './scene.ts';

const answerAt = ({ game, state, next }, settings = {}) =>
  game.unasked(structuredClone(state), next, (card) => settings[card] ?? 'matters');
const isAsked = (match, settings) => answerAt(match, settings) === undefined;
const FAR = { brannoc: [0, 0], skarra: [7, 10] };

describe("before a rival's activation", () => {
  /** Skarra deals 2 damage, and Brannoc has 4 wounds. */
  function after(card, { wounds = 0, places = {}, field = {} } = {}) {
    const match = duel(places, field).set('brannoc', { wounds }).gives(0, card);
    match.state.players[0].glory = 1;
    match.passes();
    expect([match.ask, match.next.seat, match.next.actions.length]).toEqual(['power', 0, 2]);
    return match;
  }

  test.each([
    ['a boost to an attack', 'righteous-blow', {}, false],
    ['an upgrade to an attack', 'crushing-weight', {}, false],
    ['drawing cards', 'think-again', {}, false],
    ['healing that can wait', 'field-dressing', { wounds: 1 }, false],
    ['healing that saves a life', 'field-dressing', { wounds: 3 }, true],
    ['healing out of reach of any enemy', 'field-dressing', { wounds: 3, places: FAR }, false],
    ['armour that saves a life', 'ancestral-plate', { wounds: 2 }, true],
    ['a guard next to an enemy', 'lock-shields', {}, true],
    ['a guard on an objective', 'lock-shields', { field: { tokens: [[2, 2]] } }, true],
    ['a push over bare ground', 'false-alarm', {}, false],
    ['a push into a lethal hex', 'false-alarm', { field: { lethal: [[4, 2]] } }, true],
  ])('%s', (_, card, position, asked) => expect(isAsked(after(card, position))).toBe(asked));

  test("a card's own setting overrules that", () => {
    expect(isAsked(after('righteous-blow'), { 'righteous-blow': 'always' })).toBe(true);
    expect(isAsked(after('field-dressing', { wounds: 3 }), { 'field-dressing': 'hold' })).toBe(false);
  });

  test("a pack's card is judged by what it does", () => {
    const effects = [{ do: 'each', of: 'enemies', effects: [{ do: 'damage', n: 9 }] }];
    const universal = content.universal.map((card) => (card.id === 'think-again' ? { ...card, power: { effects } } : card));
    const match = duel({}, { universal }).gives(0, 'think-again').passes();
    expect(isAsked(match)).toBe(true);
  });
});

test("the round's last power step asks about a push onto an objective, and not about a boost that would lapse", () => {
  const last = (card) => {
    const match = duel(FAR, { tokens: [[0, 1]] }).gives(0, 'keep-the-post', 'claim-the-gate', card);
    [match.state.players[0].activations, match.state.players[1].activations] = [1, 0];
    return match.passes();
  };
  expect([isAsked(last('close-ranks')), isAsked(last('forced-march'))]).toEqual([true, false]);
});

describe("before the seat's own activation", () => {
  const play = { type: 'play', card: 'righteous-blow' };
  function rivalPasses(controls) {
    const { game, state } = duel().gives(0, play.card);
    const players = controls.map((control) => ({ name: '', control }));
    const record = { seed: 1, state, random: Random.seeded(1).state, log: [], actions: [], decisions: 0 };
    const match = new Match(game, record, passingOf(players));
    followPreferences({ match, players }, usualAsking);
    const asks = [];
    while (asks.filter((ask) => ask === '0 activate').length < 2) {
      if (asks.length > 0) match.act(match.next.seat, [PASS]);
      asks.push(`${match.next.seat} ${match.next.prompt.ask}`);
    }
    return { match, asks };
  }

  test('the power step is not asked, and its cards can be played at the activation', () => {
    const { match, asks } = rivalPasses(['person', 'normal']);
    expect([asks, match.late]).toEqual([['0 activate', '1 activate', '0 activate'], [play]]);
    match.reopen(play);
    match.act(0, [play]);
    expect([match.next.prompt.ask, match.state.players[0].activations, match.state.ongoing.length]).toEqual(['activate', 3, 1]);
  });

  test('it is asked when a rival could still answer the pass, since the cards would then be lost to the activation', () => {
    const match = duel().gives(0, play.card).gives(1, 'tailwind', 'fan-out');
    match.passes(3).passes().plays('tailwind');
    expect([match.ask, match.next.seat, isAsked(match)]).toEqual(['power', 0, true]);
  });

  test('they still can after an undo, and in a copy made from the record', () => {
    const { match } = rivalPasses(['person', 'normal']);
    match.act(0, [{ type: 'move', fighter: 1 }]);
    expect(match.late).toEqual([]);
    match.undo();
    expect([match.late, new Match(match.game, structuredClone(match.record)).late]).toEqual([[play], [play]]);
  });

  test('while another person watches, every power step is asked', () => {
    expect(rivalPasses(['person', 'person']).asks).toEqual(['0 activate', '0 power', '1 activate', '0 power', '0 activate']);
  });
});

describe('reactions', () => {
  test('a defence is asked about, unless it is held', () => {
    const match = duel().gives(1, 'duck-and-roll').attacks('brannoc', 'skarra');
    expect([match.ask, isAsked(match), isAsked(match, { 'duck-and-roll': 'hold' })]).toEqual(['react', true, false]);
  });

  test('a push after a hit is asked about, even where no hex is plainly better', () => {
    const match = duel().gives(0, 'press-on').rolls('critical critical', 'single').attacks('brannoc', 'skarra');
    match.until(({ ask }) => ask === 'react');
    expect([match.next.prompt.trigger, isAsked(match)]).toEqual(['hit', true]);
  });

  test('a printed one that only gives glory is used, unless it competes with another or is set otherwise', () => {
    const slain = (...held) =>
      scene(['raiders', 'knights'], { skarra: [2, 2], brannoc: [3, 2], 'dame-oriel': [0, 10] })
        .wears('skarra', 'chieftains-share')
        .gives(0, ...held)
        .set('brannoc', { wounds: 3 })
        .rolls('critical critical critical', 'single')
        .attacks('skarra', 'brannoc');
    expect(answerAt(slain())).toMatchObject({ type: 'use', card: 'chieftains-share' });
    expect(answerAt(slain(), { 'chieftains-share': 'hold' })).toEqual(PASS);
    expect([isAsked(slain(), { 'chieftains-share': 'always' }), isAsked(slain('spoils-of-war'))]).toEqual([true, true]);
  });
});

describe('whole moves', () => {
  test('a push is offered to where it ends, and stops at a lethal hex', () => {
    const match = duel({}, { lethal: [[4, 2]] })
      .gives(0, 'call-to-account')
      .passes()
      .plays('call-to-account');
    const to = (...place) => match.advice.routes.find((route) => route.hex === hex(...place))?.actions.map(({ type }) => type);
    expect([to(3, 1), to(3, 4), to(4, 2), to(5, 2)]).toEqual([['hex', 'pass'], ['hex', 'hex'], ['hex'], undefined]);
  });

  test.each(['moonbolt', 'broomstick', 'strong-arm'])('%s is offered with each fighter, as a legal move', (card) => {
    const begun = () => {
      const places = { 'mother-yarrow': [2, 2], 'sister-wane': [2, 3], brannoc: [4, 2], 'dame-oriel': [4, 3] };
      const match = scene(['coven', 'knights'], places).gives(0, card);
      match.state.players[0].glory = 1;
      return match.passes();
    };
    const { aimed } = begun().advice;
    expect(new Set(aimed.map(({ fighter }) => fighter)).size).toBe(2);
    for (const { actions, fighter } of aimed) {
      const { game, state, referee } = begun();
      for (const action of actions) {
        expect(game.decision(state).actions).toContainEqual(action);
        game.apply(state, action, referee);
      }
      expect(actions.at(-1)).toEqual({ type: 'fighter', fighter });
    }
  });
});
