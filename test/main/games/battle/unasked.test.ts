import { describe, expect, test } from 'vitest';
import { topicOf } from '#shared/games/battle/topics.ts';
import { duel, skirmish } from './scene.ts';

const DONE = { type: 'done' };
const answer = (scene, chosen = {}) => scene.game.unasked(scene.state, scene.next, (topic) => chosen[topic] ?? 'matters');
const rolled = (a, faces, more) => duel(a, 'guards', more).attacking('a').attack('a', 'b', faces);

describe('a lore card', () => {
  const holding = (faces, card = 'ill-omen', more = {}) => rolled('guards', faces, { hands: [[card]], lore: [1], ...more });

  test.each([
    ['matters', 'strike strike strike', DONE],
    ['matters', 'pierce pierce pierce', undefined],
    ['always', 'strike strike strike', undefined],
    ['hold', 'pierce pierce pierce', DONE],
  ])('that rerolls, set to %s, after %s is answered with %j', (asking, faces, wanted) => {
    const scene = holding(faces);
    expect(scene.ask).toBe('rolled');
    expect(answer(scene, { 'ill-omen': asking })).toEqual(wanted);
  });

  test('is judged by what it does, and not by its id', () => {
    const change = ({ factions }) => {
      factions[2].lore.find(({ id }) => id === 'ill-omen').effects = [{ do: 'points', n: 1 }];
    };
    expect(answer(holding('strike strike strike', 'ill-omen', { change }))).toBeUndefined();
  });

  test('shows what is at stake with it and without it', () => {
    const scene = duel('guards', 'guards', { hands: [[], ['grave-chill']], lore: [0, 2] })
      .attacking('a')
      .attack('a', 'b');
    const [passed, chilled] = scene.advice().stakes;
    expect([passed.action, chilled.action]).toEqual([DONE, { type: 'lore', card: 'grave-chill' }]);
    expect(passed.hurt).toBeCloseTo(1 - (2 / 3) ** 3);
    expect(chilled.hurt).toBeCloseTo(1 / 3);
  });

  test('leaves a step with only a cure in it a window, whether or not it could be played, so that no skip betrays it', () => {
    const windows = ['siphon', 'rigor'].map((card) => {
      const scene = skirmish({ south: { a: ['guards', 2, 4, { panic: true }] }, hands: [[card]], lore: [3, 3] });
      const { actions, window } = scene.until('command').command('probe-left', 'improvise').order('a').next;
      return [actions.map(({ type }) => type), window];
    });
    expect(windows).toEqual([
      [['done', 'cure', 'lore'], 'play'],
      [['done', 'cure'], 'play'],
    ]);
  });
});

describe('a die', () => {
  test.each([
    ['Howl', 'barghests', 'heroic pierce pierce', 'mark'],
    ['Cursed', ['banshee', { health: 2 }], 'lore lore pierce pierce', 'cursed'],
    ['Drain', 'necromancers', 'lore strike strike', 'drain'],
  ])('is committed to %s, which costs nothing, unless the player always wishes to be asked', (_, unit, faces, use) => {
    const scene = rolled(unit, faces);
    expect(answer(scene)).toEqual({ type: 'commit', use });
    expect(answer(scene, { [topicOf('commit')]: 'always' })).toBeUndefined();
  });

  test.each([
    ['Frenzy', 'berserkers', 'heroic pierce pierce'],
    ['Regenerate', ['reanimates', { health: 2 }], 'cleave pierce pierce'],
    ['Horrifying', 'banshee', 'heroic pierce pierce pierce'],
  ])('is left to the player for %s, which has a drawback', (_, unit, faces) => {
    const scene = rolled(unit, faces);
    expect([scene.ask, answer(scene)]).toEqual(['commit', undefined]);
  });
});

test('orders are given unasked only where the card has one for every unit', () => {
  const ordering = (card) =>
    skirmish({ south: { a: ['guards', 5, 6], c: ['guards', 6, 6], d: ['guards', 5, 7] } })
      .until('command')
      .command(card);
  expect(answer(ordering('probe-centre'))).toBeUndefined();
  expect(answer(ordering('press-centre'))).toMatchObject({ type: 'order' });
});

test('a unit counters, unless the player has said otherwise', () => {
  const scene = duel('guards', 'guards').fight('pierce pierce pierce');
  const answers = ['matters', 'hold', 'always'].map((asking) => answer(scene, { [topicOf('counter')]: asking }));
  expect(answers).toEqual([{ type: 'accept' }, DONE, undefined]);
});

test('an advance and the choice of income are left to the player, where no banner or ending settles them', () => {
  const scene = duel('golems', 'guards').fight('morale pierce pierce');
  expect([scene.ask, answer(scene)]).toEqual(['advance', undefined]);
  expect(answer(scene.until('income'))).toBeUndefined();
  expect(answer(scene, { [topicOf('income')]: 'hold' })).toMatchObject({ type: 'income' });
});

test('a unit advances onto a banner unasked', () => {
  const scene = skirmish({ south: { a: ['golems', 6, 4] }, north: { b: ['guards', 7, 4] }, marks: '.2' });
  expect(answer(scene.fight('morale pierce pierce'))).toMatchObject({ type: 'move' });
});

test('the advice says that a Frenzy would destroy the target, and that the roll alone would not', () => {
  const scene = duel('berserkers', ['guards', { health: 2 }])
    .attacking('a')
    .attack('a', 'b', 'heroic strike pierce');
  expect(scene.advice().stakes).toMatchObject([
    { action: DONE, damage: 1, destroyed: 0 },
    { action: { use: 'frenzy' }, damage: 2, destroyed: 1 },
  ]);
});
