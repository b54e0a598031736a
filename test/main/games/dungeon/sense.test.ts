import { expect, test } from 'vitest';
import { at } from '#main/engine/list.ts';
import { normal } from '#main/games/dungeon/ai/normal.ts';
import { shortlist } from '#main/games/dungeon/ai/shortlist.ts';
import { measures } from '#main/games/dungeon/view/measures.ts';
import type { CardOf } from '#shared/games/dungeon/cards.ts';
import { tileOf } from '#shared/games/dungeon/squares.ts';
import { NORTH, type Outline, type Scene, scene, square } from './scene.ts';

const choice = (game: Scene) => normal(game, game.decision);

function playTurn(game: Scene): Scene {
  const { turns } = game.state;
  while (!game.state.outcome && game.state.turns === turns) game.does(choice(game));
  return game;
}

const SLAY: Outline = { goal: { kind: 'slay' }, sites: [{ tile: 'cells', depth: [9, 9], villain: 'korrag' }] };
const art = ['torch'];
const CHEST: CardOf<'furnishing'> = { id: 'box', art, type: 'furnishing', hidden: true, effects: [{ do: 'treasure' }] };

test('Fireball is kept from a crowd of monsters while a villain is to come, and then thrown at the villain', () => {
  const crowded = (adventure?: Outline) => {
    const game = scene({ heroes: ['ysolde'], cards: ['arcane-dart', 'fireball'], adventure });
    game.foe('orc-breaker', square(1, 1, 0));
    game.foe('grave-wight', square(1, 2, 0));
    game.state.turn.moves = 1;
    return game;
  };
  expect(choice(crowded())).toMatchObject({ card: 'fireball' });
  const game = crowded(SLAY);
  expect(choice(game)).toMatchObject({ card: 'arcane-dart' });
  const villain = game.foe('korrag', square(0, 3, 3));
  expect(choice(game)).toEqual({ type: 'attack', card: 'fireball', foe: villain.id });
});

test('a flask is not drunk for a second blow at an adder, though a power would be used; a campaign keeps it even from a villain', () => {
  const afterMissing = (card: string, foe: string, purse?: { gold: number; shop: boolean }) => {
    const game = scene({ cards: ['shield-bash', card], adventure: SLAY, options: { purse } }).stand(square(0, 1, 1));
    return choice(game.attacks('shield-bash', game.foe(foe, square(0, 1, 0)))).type;
  };
  expect(afterMissing('quicksilver-flask', 'crypt-adder')).not.toBe('use');
  expect(afterMissing('battle-fury', 'crypt-adder')).toBe('use');
  expect(afterMissing('quicksilver-flask', 'korrag')).toBe('use');
  expect(afterMissing('quicksilver-flask', 'korrag', { gold: 0, shop: false })).not.toBe('use');
});

test('a hero leaves exploring to a sturdier one while it is hurt or an escort, and not when it is alone', () => {
  const explores = (hp: number, escort: boolean, heroes = ['brenna', 'aldous']) => {
    const game = scene({ heroes, stack: ['white'], adventure: SLAY });
    game.hero().hp = hp;
    if (escort) game.state.burdens.push({ card: 'tam', square: null, bearer: 0, wounds: 0 });
    return playTurn(game).state.drawn > 0;
  };
  expect([explores(8, false), explores(2, false), explores(8, true), explores(2, true)]).toEqual([true, false, false, false]);
  expect(explores(2, true, ['brenna'])).toBe(true);
});

test('a dear tonic is kept through a wound, and drunk before the blow that would fell its owner', () => {
  const game = scene({ cards: ['troll-tonic'], adventure: SLAY, options: { purse: { gold: 0, shop: false } } });
  game.foe('orc-breaker', square(1, 1, 0));
  game.hero().hp = 5;
  expect(choice(game).type).not.toBe('use');
  game.hero().hp = 2;
  expect(choice(game)).toEqual({ type: 'use', card: 'troll-tonic' });
});

test('a hero goes by a chest on its way to explore, and the shortlist offers that too', () => {
  const game = scene({ stack: ['white'], adventure: SLAY, more: { objects: [CHEST] } }).stand(square(0, 1, 3));
  game.state.furnishings.push({ card: 'box', square: square(1, 2, 2), used: false });
  expect(at(shortlist(game, game.decision).candidates, 0).move).toEqual([choice(game)]);
  expect(playTurn(game).told('operated')).toHaveLength(1);
  expect(game.state.drawn).toBe(1);
});

test('a hero pulls a lever for the side goal, and leaves one that would spoil it', () => {
  const pulls = (is: 'atLeast' | 'lessThan') => {
    const lever: CardOf<'furnishing'> = {
      id: 'lever',
      art,
      type: 'furnishing',
      effects: [{ do: 'add', counter: 'pulled', n: 1 }],
    };
    const adventure: Outline = { ...SLAY, sideGoal: { is, of: { counter: 'pulled' }, n: 1 } };
    const game = scene({ stack: ['white'], adventure, more: { objects: [lever] } }).stand(square(0, 1, 1));
    game.state.furnishings.push({ card: 'lever', square: square(0, 2, 2), used: false });
    return playTurn(game).told('operated').length;
  };
  expect([pulls('atLeast'), pulls('lessThan')]).toEqual([1, 0]);
});

test('a hero opens a door for what may be behind it, though an open edge is as near', () => {
  const game = scene({
    stack: ['white'],
    laid: [['door', 1, NORTH]],
    adventure: { ...SLAY, doors: true },
    more: { objects: [CHEST] },
  });
  game.stand(square(2, 1, 3));
  at(game.state.tiles, 2).door = 'closed';
  game.state.doors.cards.sort();
  expect(playTurn(game).told('furnished')).toHaveLength(1);
});

test('the fixture that wards a villain is broken first', () => {
  const abilities: CardOf<'fixture'>['abilities'] = [{ when: 'instead', of: 'damage', who: 'villains' }];
  const target = (warding: boolean) => {
    const idol: CardOf<'fixture'> = { id: 'idol', art, type: 'fixture', ac: 14, hp: 4, abilities: warding ? abilities : [] };
    const game = scene({ cards: ['shield-bash'], adventure: SLAY, more: { objects: [idol] } }).stand(square(0, 1, 1));
    const foes = [game.foe('korrag', square(0, 1, 0)), game.foe('idol', square(0, 2, 1))];
    game.state.turn.moves = 1;
    const action = choice(game);
    return foes.find(({ id }) => action.type === 'attack' && action.foe === id)?.card;
  };
  expect([target(false), target(true)]).toEqual(['korrag', 'idol']);
});

test('a fixture that the side goal wants whole is spared', () => {
  const attacks = (sideGoal?: Outline['sideGoal']) => {
    const idol: CardOf<'fixture'> = { id: 'idol', art, type: 'fixture', ac: 10, hp: 1 };
    const game = scene({ cards: ['shield-bash'], adventure: { ...SLAY, sideGoal }, more: { objects: [idol] } }).stand(
      square(0, 1, 1),
    );
    game.foe('idol', square(0, 2, 1));
    game.hero().conditions.push('immobilized');
    return choice(game).type === 'attack';
  };
  expect([attacks(), attacks({ is: 'any', of: 'fixtures' })]).toEqual([true, false]);
});

test('even a hurt hero explores when the clock leaves no turn to spare', () => {
  const drawn = (clock: number) => {
    const game = scene({ heroes: ['brenna', 'aldous'], stack: ['white'], adventure: { ...SLAY, clock } });
    game.hero().hp = 2;
    game.state.surges = 0;
    return playTurn(game).state.drawn;
  };
  expect([drawn(30), drawn(10)]).toEqual([0, 1]);
});

test('a hero does not end its phase on ground that the adventure punishes', () => {
  const endsOn = (tile: string) => {
    const abilities: Outline['abilities'] = [{ when: 'phaseEnd', if: `on:${tile}`, effects: [{ do: 'damage', n: 1 }] }];
    const game = scene({ stack: ['white'], adventure: { ...SLAY, abilities } }).stand(square(0, 1, 0));
    return tileOf(playTurn(game).hero().square ?? -1);
  };
  expect([endsOn('start-south'), endsOn('start-north')]).toEqual([1, 0]);
});

test('a party that can afford it slays a villain for its reward before it breaks what it came for', () => {
  const miser: CardOf<'villain'> = {
    ...{ id: 'miser', art, type: 'villain', ac: 14, hp: 6, experience: 4, tactics: [{ do: 'advance', tiles: 1 }] },
    abilities: [{ when: 'slain', effects: [{ do: 'surge' }] }],
  };
  const adventure: Outline = {
    goal: { kind: 'destroy' },
    sites: [{ tile: 'belfry', depth: [1, 1], objects: ['mourning-bell'] }],
  };
  const game = scene({ heroes: ['brenna', 'aldous', 'maren'], cards: ['shield-bash'], adventure, more: { villains: [miser] } });
  game.stand(square(0, 1, 1), square(1, 1, 1), square(1, 2, 1));
  const [villain, bell] = [game.foe('miser', square(0, 1, 0)), game.foe('mourning-bell', square(0, 2, 1))];
  game.state.turn.moves = 1;
  expect(choice(game)).toMatchObject({ foe: villain.id });
  game.state.surges = 0;
  for (const hero of game.state.heroes) hero.hp = 3;
  expect(choice(game)).toMatchObject({ foe: bell.id });
});

test('the measures count the heroes who hold a daily power as the villain appears', () => {
  const held = (spendsFirst: boolean) => {
    const game = scene({ heroes: ['ysolde', 'brenna'], cards: ['fireball'], adventure: SLAY });
    if (spendsFirst) game.attacks('fireball', game.foe('orc-breaker', square(1, 1, 0)));
    const villain = game.foe('korrag', square(1, 2, 0));
    if (!spendsFirst) game.attacks('fireball', villain);
    return measures(game, game.events);
  };
  expect(held(false)).toMatchObject({ villainsMet: 1, dailiesHeld: 0.5 });
  expect(held(true)).toMatchObject({ villainsMet: 1, dailiesHeld: 0 });
});
