import { expect, test } from 'vitest';
import { evaluate } from '#main/games/dungeon/ai/evaluate.ts';
import { normal } from '#main/games/dungeon/ai/normal.ts';
import { type Scene, scene, square } from './scene.ts';

const choice = (game: Scene) => normal(game, game.decision);

function playPhase(game: Scene): Scene {
  const { turns } = game.state;
  while (!game.state.outcome && game.state.turns === turns) game.does(choice(game));
  return game;
}

test('it explores', () => {
  expect(playPhase(scene({ stack: ['white'] })).state.tiles).toHaveLength(3);
});

test('it finishes a wounded monster with an at-will power, and keeps its daily for a villain', () => {
  const game = scene({
    cards: ['shield-bash', 'anvil-blow'],
    adventure: { goal: { kind: 'slay' }, sites: [{ tile: 'cells', depth: [9, 9], villain: 'korrag' }] },
  });
  game.foe('orc-breaker', square(0, 0, 0));
  const wounded = Object.assign(game.foe('grave-wight', square(0, 1, 0)), { hp: 1 });
  game.state.turn.moves = 1;
  expect(choice(game)).toEqual({ type: 'attack', card: 'shield-bash', foe: wounded.id });
  const villain = game.foe('korrag', square(0, 2, 0));
  expect(choice(game)).toEqual({ type: 'attack', card: 'anvil-blow', foe: villain.id });
});

test('it heals a fallen comrade, and not a scratch', () => {
  const game = scene({ heroes: ['maren', 'brenna'], cards: ['word-of-comfort'] });
  game.hero(1).hp = 9;
  expect(choice(game).type).not.toBe('use');
  game.hero(1).hp = 0;
  expect(playPhase(game).told('healed')).toMatchObject([{ seat: 1 }]);
});

test('it pays to cancel a grave encounter, and not a harmless one', () => {
  const facing = (card: string) =>
    choice(
      scene({ encounters: [card] })
        .experience('orc-breaker', 'cave-ooze')
        .ends(),
    ).type;
  expect([facing('rolling-boulder'), facing('old-campfire')]).toEqual(['pay', 'done']);
});

test('it pursues the goal, and rates a position by how the party stands', () => {
  const game = scene({ adventure: { goal: { kind: 'escape', exit: 'start-north' } } });
  const whole = evaluate(game);
  game.hero().hp = 4;
  expect(evaluate(game)).toBeLessThan(whole);
  expect(evaluate(playPhase(game))).toBeGreaterThan(whole);
  expect(game.ask).toBe('won');
});
