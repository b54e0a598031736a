import { expect, test } from 'vitest';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { isAboutTokens, solve } from '#main/games/realm/ai/solver/solve.ts';
import { cards, content } from '#test/support/realm-cards.ts';
import { duel } from './duel.ts';
import { asset, fightWith } from './scene.ts';

const solved = (it) => it.game.heuristics.solve(it.state, it.next).map(([action]) => action);
const hurt = (damage) => (it) => Object.assign(it.hero, { damage });
/** Laurel's one ability takes a surge, so without one she has only her tokens. */
const plain = (fight) => fightWith({ as: 'laurel', ...fight });

test('it ranks every action, and takes a sure win first', () => {
  const it = plain({ hero: ['2axe', 'axe', 'double'], enemy: ['skull'], foe: { health: 3 } });
  expect(solved(it)[0]).toEqual({ type: 'attack', tokens: [0, 1] });
  expect(solved(it)).toEqual(expect.arrayContaining(it.next.actions));
  expect(solved(it)).toHaveLength(it.next.actions.length);
});

test('it strikes before the foe can turn up a shield, rather than double first', () => {
  const it = plain({ hero: ['2axe', 'double'], enemy: ['agility', 'blank/4shield', 'skull/2skull'], foe: { health: 6 } });
  expect(it.game.normal(it.state, it.next).type).toBe('double');
  expect(solved(it)[0]).toEqual({ type: 'attack', tokens: [0] });
});

test('it holds a shield that it can turn over for the win', () => {
  const it = plain({ hero: ['shield/3axe', 'agility'], enemy: ['skull*/9skull'], foe: { health: 3 } }).do('attack', {
    tokens: [0],
  });
  expect(it.game.normal(it.state, it.next)).toEqual({ type: 'block', tokens: [0] });
  expect(solved(it)[0]).toEqual({ type: 'block', tokens: [] });
});

test('it discards a draught to live, and not to top up', () => {
  const draught = asset('draught', {
    abilities: [{ when: 'combat', once: 'fight', discard: true, effects: [{ do: 'heal', n: 4 }] }],
  });
  const choice = (damage) =>
    solved(plain({ hero: ['2axe/2axe'], enemy: ['skull'], foe: { health: 4 }, cards: [draught], before: hurt(damage) }))[0];
  expect(choice(7).type).toBe('ability');
  expect(choice(4).type).toBe('attack');
});

test('R30: only a ruthless enemy sees past its tactics', () => {
  const choice = (ruthless) => {
    const it = plain({ hero: ['agility', 'blank/4shield', 'axe/axe'], enemy: ['2skull*', 'double'], ruthless });
    return it.game.house(it.state, it.next).type;
  };
  expect([choice(false), choice(true)]).toEqual(['double', 'attack']);
});

const fighting = ({ abilities = [] }) =>
  abilities.some(({ when }) => ['surge', 'combat', 'firstRound', 'eachRound'].includes(when));
const foes = cards.filter(({ type }) => type === 'enemy' || type === 'villain');
const loadouts = [...content.skills, ...content.assets].filter((card) => fighting(card) || card.token);

/** Plays a fight against each foe at random, and shows `watch` each choice about tokens before it is taken. */
function brawl(watch, some) {
  const random = Random.seeded(5);
  for (const foe of some) {
    const picked = random.shuffle([...loadouts]).slice(0, 6);
    const holds = picked.filter((card, index) => !card.kind || picked.findIndex(({ kind }) => kind === card.kind) === index);
    const { game, world, begin } = duel({ hero: random.pick(content.heroes).id, holds: holds.map(({ id }) => id), foe: foe.id });
    const referee = new Referee(random);
    for (const state = begin(referee); state.fight; ) {
      const decision = game.decision(state);
      const active = decision.actions.filter(({ type }) => type !== 'pass' && type !== 'retreat');
      const action = random.pick(active.length > 0 ? active : decision.actions);
      if (isAboutTokens(decision.prompt.ask)) watch({ world, state }, decision);
      game.apply(state, action, referee);
    }
  }
}

test('what it has kept from earlier choices changes no choice', () => {
  brawl((position, decision) => {
    const afresh = { ...position, world: { ...position.world } };
    expect(solve(position, decision, 2, 300)).toEqual(solve(afresh, decision, 2, 300));
  }, foes.slice(-2));
});
