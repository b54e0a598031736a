import { expect, test } from 'vitest';
import { playOut } from '#main/cli/playouts.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { gemGoals } from '#main/games/realm/ai/goals.ts';
import { normalBot } from '#main/games/realm/ai/normal.ts';
import { villainEdge } from '#main/games/realm/ai/strength.ts';
import { realm } from '#main/games/realm/index.ts';
import { stringsIn } from '#shared/cards/validate.ts';
import { content } from '#test/support/realm-cards.ts';
import { always, enemy, fightWith, gold, hex, scene, twist } from './scene.ts';

const heroes = ['hawthorne', 'mok'];
const burn = (n) => ({ when: 'firstRound', effects: [{ do: 'strike', n, kind: 'magic' }] });
const after = (round) => ({ when: 'roundEnd', if: { is: 'atLeast', of: { measure: 'round' }, n: round } });

test('R49 a twist changes the heroes of its seats, and no rival', () => {
  const laid = [twist('odd', { abilities: [always('health', -2)], villainHealth: 3 })];
  const seen = scene({ heroes, laid }).view().heroes;
  expect(seen.map(({ stats, villainHealth }) => [stats.health, villainHealth])).toEqual([
    [7, 18],
    [9, 15],
  ]);
});

test("a fight lists its bonuses that count there, and leaves a foe's to the foe", () => {
  const abilities = [always('speed'), always('armour:physical'), always('health', -1)];
  const laid = [twist('hide', { abilities, enemies: [always('initiative')] })];
  const game = fightWith({ hero: ['axe'], enemy: ['skull'], heroChanges: { abilities: [] }, laid });
  expect(game.side(0).abilities).toEqual([1, 2].map((ability) => ({ card: 'twist:hide', ability, used: false })));
});

test('its trigger asks nothing, and the log names it', () => {
  const game = scene({ heroes, laid: [twist('wage', { abilities: [{ when: 'turnEnd', effects: gold(2) }] })] }).until(2);
  expect([game.hero.gold, game.rival.gold]).toEqual([2, 0]);
  expect(game.told('cardActed')).toEqual([{ type: 'cardActed', seat: 0, card: 'twist:wage', how: 'triggered' }]);
});

test("its set-up comes after a hero's own, and the table's after all of them", () => {
  const zombie = { do: 'place', marker: 'zombie', place: 'field' };
  const laid = [twist('start', { setup: gold(5), scenario: { setup: [zombie] } })];
  const game = scene({ heroes, laid, scenario: 'corpse-king', setup: true });
  while (game.state.round === 0) game.game.apply(game.state, game.next.actions[0], game.referee);
  expect([game.hero.gold, game.rival.gold, game.state.markers]).toMatchObject([8, 2, [{ cell: hex.field }]]);
  expect(game.told('cardActed').map(({ card }) => card)).toEqual(['twist:start', 'twist:start']);
});

test("what it takes from the villain's health counts below the least", () => {
  const game = scene({ laid: [twist('weak', { villainHealth: -2 })] });
  game.hero.lore = 20;
  expect(game.view().heroes[0].villainHealth).toBe(6);
});

test("an enemy has the abilities that it lends to enemies, and not the villain's", () => {
  const game = fightWith({
    hero: ['axe', 'axe', 'axe'],
    enemy: ['blank'],
    laid: [twist('hot', { enemies: [burn(2)], villain: [burn(5)] })],
  });
  expect(game.hero.damage).toBe(2);
});

test('an enemy has nothing of it against a rival', () => {
  const game = scene({ heroes, cards: [enemy('foe')], laid: [twist('hot', { enemies: [burn(2)] })] }).do('end');
  game.draws('foe').at('combat', game.rival).do('adventure');
  expect(game.told('cast')).toHaveLength(1);
  expect(game.told('invoked').filter(({ card }) => card === 'twist:hot')).toEqual([]);
});

test('a last stand puts out only a hero of its seats', () => {
  const game = scene({ heroes, laid: [twist('once', { lastStand: true, villain: [burn(20)] })] });
  game.state.villain.hex = hex.home;
  game.casts(Array(12).fill(0)).do('fightVillain');
  while (game.state.fight) game.do(game.next.actions[0].type, game.next.actions[0]);
  expect([game.hero.out, game.world.twistsOn(1).lastStand]).toEqual([true, false]);
});

test("its goals take the place of the scenario's, and the table's abilities happen once", () => {
  const count = { when: 'roundEnd', effects: [{ do: 'add', counter: 'nights' }] };
  const laid = [twist('tale', { scenario: { abilities: [count], wins: [{ ending: 'dawn', ...after(3) }] } })];
  const game = scene({ heroes, laid }).until(99);
  expect([game.next, game.state.counters]).toEqual([{ winners: [0, 1], ending: 'dawn' }, { nights: 3 }]);
});

test("a campaign's flags are the first counters, and none is below 0", () => {
  expect(scene({ flags: { egg: 2, debt: -1 } }).state.counters).toEqual({ egg: 2, debt: 0 });
});

test('a twist that the content lacks is refused', () => {
  expect(() => scene({ twists: [{ id: 'nothing', seats: [0] }] })).toThrow('unknownTwist');
});

test('a bot weighs the villain and the gems with its twists', () => {
  const judged = (...laid) => {
    const game = scene({ laid });
    const bot = normalBot(game);
    const goals = gemGoals(bot, game.hero, { combat: 1, exploration: 1, social: 1 });
    return { edge: villainEdge(bot, game.hero), combat: goals.find((goal) => goal.hex === hex.combat).worth };
  };
  const twisted = judged(twist('odd', { villain: [always('armour:physical')], abilities: [{ when: 'won', effects: gold(3) }] }));
  expect(twisted.edge).toBeLessThan(judged().edge);
  expect(twisted.combat).toBeGreaterThan(judged().combat);
});

test.each([
  [{ abilities: [{ when: 'action', effects: gold(1) }] }, 'checks.twistAction'],
  [{ enemies: [{ when: 'turn', effects: gold(1) }] }, 'checks.onlyFights'],
  [{ villain: [always('speed')] }, 'checks.onlyFights'],
  [{ scenario: { setup: gold(1) } }, 'checks.noTarget'],
  [{ scenario: { setup: [{ do: 'place', marker: 'zombie', place: 'nowhere' }] } }, 'checks.campaignNeeds'],
])('%j is refused', (parts, check) => {
  const { error } = realm.contentSchema.safeParse({ ...content, twists: [...content.twists, twist('odd', parts)] });
  expect(error.issues.map(({ message }) => message)).toEqual([check]);
});

test.for(content.campaigns)('a checked game ends with every trial on one hero, and every twist of $id on its rival', (graph) => {
  const named = [...content.trials, ...stringsIn(graph).map(([text]) => text)];
  const twists = content.twists.flatMap(({ id }) =>
    named.includes(id) ? { id, seats: [content.trials.includes(id) ? 0 : 1] } : [],
  );
  const options = realm.optionsSchema.parse({ scenario: 'corpse-king', heroes, length: 'short', twists });
  const match = Match.start(realm.create(content, options), 1);
  playOut(match, ['normal', 'random'], Random.seeded(1), { check: true });
  expect(match.next).toHaveProperty('winners');
});
