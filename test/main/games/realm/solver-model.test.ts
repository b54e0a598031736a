// The search plays on a fast model of a fight. These tests hold the model to the rules.
import { afterEach, expect, test, vi } from 'vitest';
import { range } from '#main/engine/list.ts';
import { indexesOf } from '#main/engine/mask.ts';
import { Random } from '#main/engine/random.ts';
import { modelOf, nodeOf, outcomes } from '#main/games/realm/ai/solver/model.ts';
import { movesOf } from '#main/games/realm/ai/solver/moves.ts';
import { isAboutTokens } from '#main/games/realm/ai/solver/solve.ts';
import { poorTokens, transition } from '#main/games/realm/ai/solver/transitions.ts';
import { tactics } from '#main/games/realm/ai/tactics.ts';
import { rules } from '#main/games/realm/rules/rules.ts';
import { COMBAT_VERBS } from '#shared/games/realm/combat-effects.ts';
import { TOKEN_CHOICES } from '#shared/games/realm/combat-primitives.ts';
import { DAMAGE_KINDS, SYMBOLS } from '#shared/games/realm/constants.ts';
import { FIGHTING_PERKS } from '#shared/games/realm/language.ts';
import { randomTokens, resultsOf } from './random-fights.ts';
import { always, fightWith, skill } from './scene.ts';

afterEach(() => vi.restoreAllMocks());

/** A side, as far as it can matter to what follows. */
const describeSide = ({ loose, up, stacked, status }, health) => `${[loose, up, stacked & loose, Object.values(status), health]}`;

function describe(chooser, { own, foe, health, foeHealth }) {
  const sides = [describeSide(own, health), describeSide(foe, foeHealth)];
  return `${chooser} ${(own.combatant.side === 0 ? sides : sides.reverse()).join(' against ')}`;
}

/** Where the model can stop next: at a side's choice, or at the end of the combat round or of the fight. */
function modelStops(node, chance = 1) {
  const { side } = node.own.combatant;
  if (node.health <= 0 || node.foeHealth <= 0) return [{ chance, at: node.health > 0 === (side === 0) ? 'won' : 'lost' }];
  if (!node.pending) return [{ chance, at: describe(side, node) }];
  const next = transition(node, node.pending);
  if (typeof next === 'string') return [{ chance, at: next === 'fled' ? 'foeFled' : describe('nobody', node) }];
  if (!next.by) return modelStops(next, chance);
  if (next.by !== 'chance') return [{ chance, at: describe(next.by === 'own' ? side : 1 - side, node), ways: next.ways }];
  return next.ways.flatMap((way, index) => modelStops(way, chance * (next.shares?.[index] ?? 1 / next.ways.length)));
}

/** The same on the rules. */
function ruleStops(position, model, action) {
  // The model has no choice at these prompts: it recasts its poor tokens, and the rest have one answer here.
  const answer = (play, { prompt, actions }) => {
    if (prompt.ask === 'recastOwn')
      return { type: 'target', tokens: indexesOf(poorTokens(nodeOf(play, model, prompt.side).own)) };
    return isAboutTokens(prompt.ask) || prompt.ask === 'nextRound' ? undefined : actions.at(-1);
  };
  return resultsOf(position, action, answer).map((result) => {
    if (!result.state.fight) return { ...result, at: result.events.find(({ type }) => type === 'fightEnded').result };
    const { ask, side } = rules.ask(result).prompt;
    return { ...result, at: describe(ask === 'nextRound' ? 'nobody' : side, nodeOf(result, model, 0)) };
  });
}

function distribution(stops) {
  const chances = new Map();
  for (const { at, chance } of stops) if (chance > 0) chances.set(at, (chances.get(at) ?? 0) + chance);
  return [...chances]
    .map(([at, chance]) => `${at}: ${chance.toFixed(9)}`)
    .sort()
    .join('\n');
}

/**
 * Plays at random. At each prompt, every legal action must have the same results, with the same chances, in the model as on the
 * rules, and every move that the search would try must be one of those actions. Returns the asks that it has met.
 */
function compareFight({ world, state }, random) {
  const asks = [];
  let ways = [];
  for (let position = { world, state }; position.state.fight && position.state.fight.round <= 2; ) {
    const { prompt, actions } = rules.ask(position);
    if (!isAboutTokens(prompt.ask)) {
      position = resultsOf(
        position,
        actions[0],
        undefined,
        range(40).map(() => random.below(2)),
      )[0];
      ways = [];
      continue;
    }
    asks.push(prompt.ask);
    const model = modelOf(position);
    const outcome = outcomes(position, model, prompt);
    const real = actions.map((action) => ruleStops(position, model, action));
    const foreseen = actions.map((action) => modelStops(outcome(action).node));
    const legal = real.map(distribution);
    expect(foreseen.map(distribution)).toEqual(legal);

    const now = nodeOf(position, model, prompt.side);
    if (prompt.ask === 'combat') {
      ways = movesOf(now.own).flatMap(({ state: own, pending }) => {
        const node = { ...now, own, pending };
        // The search spends agility first, and then picks the token to recast.
        const agile = pending.first.ask === 'recastFoe' && own.status === now.own.status;
        return agile ? (transition(node, pending).ways ?? []) : node;
      });
      // It tries every kind of action, though perhaps no flip.
      const tried = ways.map((way) => distribution(modelStops(way)));
      const types = actions.filter((_, index) => tried.includes(legal[index])).map(({ type }) => type);
      for (const { type } of actions) if (type !== 'flip') expect(types).toContain(type);
    }
    for (const way of ways) expect(legal).toContain(distribution(modelStops(way)));

    // It likes abilities, and passes only when it must: passing is the last of the actions.
    const abilities = range(actions.length).filter((index) => actions[index].type === 'ability');
    const chosen =
      abilities.length > 0 && random.below(2)
        ? random.pick(abilities)
        : random.below(Math.max(1, actions.length - Number(prompt.ask === 'combat')));
    position = random.pick(real[chosen]);
    ways = foreseen[chosen].find(({ at }) => at === position.at)?.ways ?? [];
  }
  return asks;
}

/** The model reads conditions and amounts as an action begins, so these are ones that no action changes. */
const LATER = { is: 'atLeast', of: { measure: 'combatRound' }, n: 2 };
const COUNTED = { measure: 'combatRound', times: 2 };

/** The model samples a recast of more than three tokens, so no pool here is larger. */
function randomFight(random, effectsFor) {
  const symbols = [...SYMBOLS, 'surge', 'surge', 'shield'];
  const abilities = (isHero) =>
    [
      { when: 'surge', surges: 1 + random.below(2), effects: effectsFor(isHero, true) },
      { when: 'combat', once: random.pick(['round', 'fight']), effects: effectsFor(isHero) },
      { when: 'eachRound', effects: effectsFor(isHero).slice(0, 1) },
      { ...always(random.pick(FIGHTING_PERKS)), while: random.below(2) ? LATER : undefined },
    ].filter((_, index) => index < 2 || random.below(2));
  return fightWith({
    as: 'laurel',
    hero: randomTokens(random, 3, symbols),
    enemy: randomTokens(random, 3, symbols),
    foe: { health: 3 + random.below(6), abilities: abilities(false) },
    cards: [skill('knack', { abilities: abilities(true) })],
    before: (it) => Object.assign(it.hero, { damage: random.below(4) }),
  });
}

/** A value for each field of an entry. */
function randomEffect(random, name) {
  const values = {
    n: random.pick(name === 'again' ? [1, 2] : [1, 2, COUNTED]),
    kind: random.pick(DAMAGE_KINDS),
    pierce: random.below(2) === 1,
  };
  const fields = Object.entries(COMBAT_VERBS[name].fields);
  return {
    do: name,
    ...Object.fromEntries(fields.map(([field, schema]) => [field, values[field] ?? random.pick(schema.options)])),
  };
}

/** A test draws from a deck, and a hero's cards are beyond the model. They have tests of their own below. */
const APART = ['testStrike', 'exploreStrike', 'drawSkills'];

test('for random pools, abilities and positions, its moves and their chances are those of the rules', () => {
  const random = Random.seeded(1);
  const effectsFor = (isHero, isSurge) => {
    const allowed = { forHeroes: isHero, forEnemies: !isHero, forSurges: isSurge, undefined: true };
    const names = Object.keys(COMBAT_VERBS).filter((name) => allowed[COMBAT_VERBS[name].only] && !APART.includes(name));
    const verb = () => randomEffect(random, random.pick(names));
    return range(1 + random.below(2)).map(() =>
      random.below(4) ? verb() : { do: 'if', if: LATER, effects: [verb()], else: [verb()] },
    );
  };
  const asks = range(80).flatMap(() => compareFight(randomFight(random, effectsFor), random));
  const { it, action } = aboutToUse({ do: 'recastOwn' });
  asks.push(...compareFight(it.do('ability', action), random));
  expect(new Set(asks)).toEqual(new Set(['combat', 'block', 'counter', ...Object.keys(TOKEN_CHOICES)]));
});

test('a new effect takes only its entry: the rules, the model and the bots play any list of primitives', () => {
  const random = Random.seeded(2);
  const whose = () => random.pick(['own', 'foe']);
  const primitives = [
    () => ({ op: 'damage', n: 1 + random.below(3), kind: 'magic', pierce: false }),
    () => ({ op: 'health', of: whose(), n: random.pick([-2, -1, 1, 2]) }),
    () => ({ op: 'add', of: whose(), number: random.pick(['guard', 'extraActions']), n: 1 }),
    () => ({ op: 'set', of: whose(), flag: random.pick(['reflecting', 'silenced']) }),
    () => ({ op: 'empower', of: whose(), symbol: random.pick(SYMBOLS) }),
    () => ({
      op: 'changeAll',
      of: whose(),
      change: random.pick(['flipped', 'recast', 'removed']),
      symbol: random.below(2) ? random.pick(SYMBOLS) : undefined,
    }),
    () => ({ op: 'changeChosen', ask: random.pick(Object.keys(TOKEN_CHOICES)) }),
  ];
  for (const _ of range(25)) {
    // The invented entry borrows the name `reflect`, which the schema knows.
    vi.spyOn(COMBAT_VERBS.reflect, 'does').mockReturnValue(range(3).map(() => random.pick(primitives)()));
    const it = randomFight(random, () => [{ do: 'reflect' }]);
    if (!it.state.fight) continue;
    expect(it.next.actions).toContainEqual(tactics(it, it.next));
    expect(it.game.heuristics.solve(it.state, it.next)).toHaveLength(it.next.actions.length);
    compareFight(it, random);
  }
});

/** A hero who can pay for the effect, and where the model expects that to lead. */
function aboutToUse(effect) {
  const knack = skill('knack', { abilities: [{ when: 'surge', surges: 1, effects: [effect] }] });
  const it = fightWith({
    as: 'laurel',
    hero: ['surge*', 'axe/shield', 'blank/2magic'],
    enemy: ['skull'],
    foe: { health: 9 },
    cards: [knack],
  });
  const action = it.offers('ability').find(({ card }) => card === 'knack');
  const model = modelOf(it);
  return { it, action, model, ...outcomes(it, model, it.next.prompt)(action) };
}

test('it gives the dice of an exploring strike their chances', () => {
  const { it, action, model, node } = aboutToUse({ do: 'exploreStrike' });
  expect(distribution(modelStops(node))).toEqual(distribution(ruleStops(it, model, action)));
});

test('it takes each card of a test to succeed by itself, as often as the deck’s cards do', () => {
  const { it, action, model, node } = aboutToUse({ do: 'testStrike', attribute: 'mind', modifier: 0, kind: 'magic' });
  const size = it.view().heroes[0].stats.mind;
  const stops = range(2 ** size).flatMap((hits) => {
    const cards = range(size).map((index) => `${(hits >> index) & 1 ? 'hit' : 'miss'}-${index}`);
    const { successRate } = it.world;
    const chance = cards.reduce((all, card) => all * (card.startsWith('hit') ? successRate : 1 - successRate), 1);
    return ruleStops(it.draws(...cards), model, action).map((stop) => ({ ...stop, chance }));
  });
  expect(distribution(modelStops(node))).toEqual(distribution(stops));
});

test('what lies beyond the model is counted as its entry says', () => {
  expect(aboutToUse({ do: 'drawSkills', n: 2 }).price).toBeCloseTo(2 * aboutToUse({ do: 'gold', n: 1 }).price);
  expect(aboutToUse({ do: 'gold', n: 1 }).price).toBeLessThan(0);
});
