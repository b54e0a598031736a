import { expect, test } from 'vitest';
import { unasked } from '#main/games/dungeon/ai/unasked.ts';
import { type Asking, askingIn } from '#shared/asking.ts';
import { type Scene, scene, square } from './scene.ts';

const DONE = { type: 'done' };
const answer = (game: Scene, chosen: Record<string, Asking> = {}) =>
  unasked(game, game.decision, (topic) => askingIn(chosen, topic));

/** Brenna, who holds Bodyguard, has just been hit. */
function hitBy(monster: string, arrange?: (game: Scene) => void): Scene {
  const game = scene({ cards: ['bodyguard'] }).stand(square(1, 1, 3));
  game.foe(monster, square(1, 1, 2));
  arrange?.(game);
  expect(game.rolls(20).ends().ask).toBe('parry');
  return game;
}

test('a reaction is offered against a heavy hit and not against a scratch, unless its own setting says otherwise', () => {
  const [scratch, heavy] = [hitBy('goblin-cutter'), hitBy('orc-breaker')];
  expect([answer(scratch), answer(scratch, { bodyguard: 'always' })]).toEqual([DONE, undefined]);
  expect([answer(heavy), answer(heavy, { bodyguard: 'hold' }), answer(heavy, { 'glass-ward': 'hold' })]).toEqual([
    undefined,
    DONE,
    undefined,
  ]);
});

test('a scratch is let through though it slows, but not if it poisons', () => {
  const spitting = (game: Scene) => Object.assign(game.state.foes[0] ?? {}, { square: square(1, 1, 0) });
  expect([answer(hitBy('tomb-spider', spitting)), answer(hitBy('crypt-adder'))]).toEqual([DONE, undefined]);
});

test('a scratch matters to a hero who is near falling, and to a party with no surge left', () => {
  expect(answer(hitBy('goblin-cutter', (game) => Object.assign(game.hero(), { hp: 1 })))).toBeUndefined();
  expect(answer(hitBy('goblin-cutter', (game) => Object.assign(game.state, { surges: 0 })))).toBeUndefined();
});

const drawing = (encounter: string, cards: string[] = []) =>
  scene({ encounters: [encounter], cards })
    .experience('orc-breaker', 'bone-archer')
    .ends();

test('a helpful encounter is never offered for cancelling, by a card or by experience', () => {
  const game = drawing('old-campfire', ['steadfast-vow']);
  const always = { 'steadfast-vow': 'always', encounters: 'always' } as const;
  expect([game.ask, answer(game, always)]).toEqual(['cancel', DONE]);
  expect([game.ends().ask, answer(game, always)]).toEqual(['payCancel', DONE]);
});

test('a grave encounter is offered for cancelling, and a slight one only to a player who wishes it', () => {
  const [grave, slight] = [drawing('falling-masonry'), drawing('howling-draught')];
  expect([answer(grave), answer(grave, { encounters: 'hold' })]).toEqual([undefined, DONE]);
  expect([answer(slight), answer(slight, { encounters: 'always' })]).toEqual([DONE, undefined]);
});

function finding(treasure: string, arrange?: (game: Scene) => void): Scene {
  const game = scene({ heroes: ['brenna', 'maren'], cards: ['cleaving-arc'], treasure: [treasure] });
  game.stand(square(1, 1, 3), square(1, 0, 3)).hero(1).cards = ['kindly-mace'];
  arrange?.(game);
  expect(game.rolls(19).attacks('cleaving-arc', game.foe('goblin-cutter', square(1, 1, 2))).ask).toBe('owner');
  return game;
}

test('a treasure goes to the hero who gains most, or else to its finder, unless the player chooses', () => {
  expect(answer(finding('moments-rest', (game) => Object.assign(game.hero(1), { hp: 2 })))).toEqual({ type: 'hero', seat: 1 });
  expect(answer(finding('runeblade'))).toEqual({ type: 'hero', seat: 0 });
  expect(answer(finding('runeblade'), { treasure: 'always' })).toBeUndefined();
});

test('who gets an item from the shop is always asked', () => {
  const game = scene({ heroes: ['brenna', 'maren'], treasure: ['runeblade'], options: { purse: { gold: 2000, shop: true } } });
  game.state.shop = ['runeblade'];
  expect([game.does({ type: 'card', card: 'runeblade' }).ask, answer(game)]).toEqual(['owner', undefined]);
});

test('a phase with no action left ends by itself, unless a card would do real good', () => {
  const game = scene({ cards: ['second-wind'] }).stand(square(1, 1, 3));
  game.hero().hp--;
  expect(answer(game.moves(square(1, 1, 2)))).toBeUndefined();
  game.moves(square(1, 1, 1));
  expect([answer(game), answer(game, { 'second-wind': 'always' })]).toEqual([DONE, undefined]);
  game.hero().hp = 4;
  expect([answer(game), answer(game, { 'second-wind': 'hold' })]).toEqual([undefined, DONE]);
});

test('a hero who cannot move is still asked while it has an action, since a card may move it', () => {
  const game = scene({ cards: ['blink'] });
  game.hero().conditions = ['immobilized'];
  expect([game.reach, answer(game)]).toEqual([[], undefined]);
});
