// The built-in powers, played against the plain monsters.
import { expect, test } from 'vitest';
import { normal } from '#main/games/dungeon/ai/normal.ts';
import { CONTENT, NORTH, PLAIN, type Scene, type Setting, scene, square } from './scene.ts';

const CORRIDOR: Setting['laid'] = [1, 2, 3].map((from) => ['white', from, NORTH]);
const at = (heroes: string[], cards: string[], ...squares: number[]) =>
  scene({ heroes, cards, laid: CORRIDOR, treasure: ['healing-draught'] }).stand(...squares);
const blowsOn = (game: Scene) => game.told('roll').flatMap(({ purpose, seat }) => (purpose === 'blow' ? seat : []));
const choice = (game: Scene) => normal(game, game.decision);

/** Answers the prompts that a card raises as `normal` would. */
function through(game: Scene): Scene {
  while (!game.state.outcome && game.ask !== 'hero') game.does(choice(game));
  return game;
}

test('D47 a marked monster passes a closer hero to go for the one who marked it', () => {
  const game = at(['tamsin', 'brenna'], ['that-one'], square(2, 1, 1), square(3, 1, 2));
  const orc = game.foe('orc-breaker', square(3, 1, 1));
  game.rolls(19).attacks('that-one', orc);
  expect(game.view.foes).toMatchObject([{ mark: 0 }]);
  expect(blowsOn(game.ends())).toEqual([0]);
});

test('D47 a mark ends when its hero falls', () => {
  const game = at(['tamsin', 'brenna'], [], square(2, 1, 1), square(3, 1, 2));
  const orc = Object.assign(game.foe('orc-breaker', square(3, 1, 1)), { mark: 0 });
  game.hero().hp = 1;
  game.rolls(19).ends();
  expect([game.hero().hp, orc.mark]).toEqual([0, undefined]);
});

test('D48 a snare goes off once, before the monster that came can attack', () => {
  const game = at(['odile'], [], square(2, 1, 1));
  game.hero().snares = [2];
  game.foe('goblin-cutter', square(3, 1, 1));
  game.foe('crypt-adder', square(3, 2, 2));
  through(game.ends());
  expect([game.told('slain').map(({ card }) => card), blowsOn(game), game.hero().snares]).toEqual([['goblin-cutter'], [0], []]);
});

test('D48 a snare under a monster goes off as it acts, and a fourth takes up the oldest', () => {
  const game = at(['odile'], ['special-delivery'], square(2, 1, 1));
  game.hero().snares = [0, 1, 4];
  game.rolls(19).attacks('special-delivery', game.foe('ember-cultist', square(3, 1, 1)));
  expect(game.view.heroes[0].snares).toEqual([1, 4, 3]);
  expect([through(game.ends()).state.foes, blowsOn(game)]).toEqual([[], []]);
});

test('the tinker leaves a snare as she explores, and the hound bites what is marked', () => {
  const tinker = scene({ heroes: ['odile'], stack: ['white'] }).stand(square(1, 1, 0));
  expect(tinker.ends().told('snareSet')).toMatchObject([{ tile: 1 }]);
  const ranger = at(['tamsin'], [], square(2, 1, 1));
  const [marked, other] = [ranger.foe('warden', square(3, 1, 1)), ranger.foe('orc-breaker', square(3, 2, 2))];
  marked.mark = 0;
  expect(through(ranger.ends()).told('foeHurt')).toMatchObject([{ foe: marked.id, n: 1 }]);
  expect(other.hp).toBe(2);
});

test('the berserker hits harder at half his HP', () => {
  const game = at(['gorm'], ['both-hands'], square(2, 1, 1));
  const numbersAt = (hp: number) => Object.assign(game.hero(), { hp }) && game.view.heroes[0].attacks['both-hands'];
  const [calm, angry] = [numbersAt(6), numbersAt(5)];
  expect([angry.bonus - calm.bonus, angry.damage - calm.damage]).toEqual([2, 1]);
});

test("a reaction's effects follow it, and reach the attacker", () => {
  const game = at(['brenna'], ['with-interest'], square(2, 1, 1));
  game.foe('orc-breaker', square(2, 2, 1));
  game.rolls(19).ends().uses('with-interest');
  expect([game.told('hurt'), game.state.foes]).toEqual([[], []]);
});

/** A hero at 3 HP with a friend, beside a marked villain, after its dice have shown these. */
function brawl(id: string, ...dice: number[]) {
  const { hero } = CONTENT.powers.find((power) => power.id === id);
  const game = at([hero, hero === 'pip' ? 'maren' : 'pip'], [id, 'arcane-dart'], square(2, 1, 1), square(2, 0, 3));
  const foe = Object.assign(game.foe('warden', square(2, 2, 1)), { mark: 0 });
  game.hero().hp = 3;
  return { game: game.rolls(...dice), foe };
}
const hurts = (game: Scene) => game.told('foeHurt').map(({ n }) => n);

test('the cards with their own wording do what it says', () => {
  const guard = brawl('pick-on-me', 19);
  guard.game.stand(square(3, 1, 1), square(2, 1, 1));
  delete guard.foe.mark;
  expect([hurts(through(guard.game.ends())), guard.foe.mark]).toEqual([[1], 0]);

  const honour = brawl('honour-satisfied', 19);
  honour.foe.hp = 1;
  expect(honour.game.attacks('arcane-dart', honour.foe).hero().hp).toBe(4);

  expect(brawl('drillmaster').game.ends().decision).toMatchObject({ seat: 1, prompt: { ask: 'shift' } });

  const ranks = brawl('close-ranks', 1, 9);
  expect(hurts(ranks.game.attacks('arcane-dart', ranks.foe))).toEqual([1]);

  const light = brawl('light-in-the-window', 19, 19);
  light.game.hero().hp = 1;
  expect(light.game.attacks('light-in-the-window', light.foe).ends().told('healed')).toMatchObject([{ seat: 0 }]);

  const scarf = brawl('wrap-up-warm', 19);
  expect(scarf.game.uses('wrap-up-warm').does({ type: 'hero', seat: 0 }).ends().hero().hp).toBe(3);

  const tea = at(['maren'], ['tea-break'], square(2, 1, 1));
  tea.hero().hp = 3;
  expect(tea.ends().hero().hp).toBe(5);

  expect(hurts(brawl('unkind-light', 11).game.ends())).toEqual([1]);

  const cheap = brawl('while-it-is-down', 19);
  cheap.foe.stunned = true;
  expect(hurts(cheap.game.attacks('arcane-dart', cheap.foe))).toEqual([1, 1]);

  const oil = brawl('midnight-oil').game.ends().ends().does({ type: 'option', option: 0 });
  expect(oil.view.heroes[0].attacks['arcane-dart'].damage).toBe(2);

  expect(brawl('at-bay', 15).game.ends().told('idle')).toHaveLength(1);

  const wait = brawl('lying-in-wait');
  through(wait.game.ends().ends()).rolls(19).attacks('arcane-dart', wait.foe);
  expect(hurts(wait.game).slice(-2)).toEqual([1, 1]);

  expect(brawl('indoor-voice').game.uses('indoor-voice').hero().hp).toBe(5);

  const tick = brawl('mister-tick', 19);
  tick.game.attacks('mister-tick', tick.foe).ends().hero(1).square = square(2, 0, 3);
  tick.foe.stunned = true;
  expect(hurts(through(tick.game.rolls(9).ends()))).toEqual([2, 1]);

  const notes = scene({
    heroes: ['ysolde'],
    cards: ['field-notes', 'fireball'],
    stack: ['white'],
    adventure: { goal: { kind: 'race' }, sites: [{ tile: 'cells', depth: [1, 1] }] },
  }).stand(square(1, 1, 0));
  notes.hero().spent = ['fireball'];
  expect(through(notes.ends()).told('recharged')).toMatchObject([{ card: 'fireball' }]);
});

const NEW = CONTENT.powers.filter(({ id }) => !PLAIN.powers.some((plain) => plain.id === id));

test('every attack and action does more than be used, in a crowded fight', () => {
  for (const { id, use } of NEW.filter((power) => power.use?.as === 'attack' || power.use?.as === 'action')) {
    const { game, foe } = brawl(id, ...Array(8).fill(19));
    game.foe('orc-breaker', square(2, 1, 2));
    Object.assign(game.hero(), { spent: ['arcane-dart'], conditions: ['poisoned'] });
    const before = game.events.length;
    through(use.as === 'attack' ? game.attacks(id, foe) : game.uses(id));
    expect(game.events.length - before, id).toBeGreaterThan(1);
  }
});

test('`normal` weighs what a hit does after its damage, and sharpens only a blow that gains by it', () => {
  const game = at(['maren'], ['stern-word', 'guiding-spark'], square(2, 1, 1));
  game.state.turn.moves = 1;
  const foe = game.foe('orc-breaker', square(3, 1, 1));
  expect(choice(game)).toEqual({ type: 'attack', card: 'stern-word', foe: foe.id });

  const wizard = at(['ysolde'], ['underlined-twice', 'arcane-dart'], square(2, 1, 1));
  wizard.foe('goblin-cutter', square(3, 1, 1));
  expect(choice(wizard).type).not.toBe('use');
});
