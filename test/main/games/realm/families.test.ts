import { expect, test } from 'vitest';
import { combatantOf } from '#main/games/realm/ai/solver/combatant.ts';
import { enemyStrength } from '#main/games/realm/ai/strength.ts';
import { enemyTokens } from '#main/games/realm/rules/combat/fight.ts';
import { contentSchema } from '#shared/games/realm/content.ts';
import { cards, content, files } from '#test/support/realm-cards.ts';
import { enemy, scene } from './scene.ts';

const family = (id) => content.families.find((each) => each.id === id);

/** A fight in which every token shows its first face, for some combat rounds. */
function against(foe, { act = 1, hero = ['blank/blank', 'blank/blank', 'blank/blank'] } = {}) {
  const game = scene({ cards: [enemy('foe', foe)], tokens: { hawthorne: hero } });
  if (act === 2) game.until(13);
  return game.casts(Array(60).fill(0)).meets('foe');
}
const foeIn = (game) => game.view().fight.sides[1];
const tokensIn = (game) => foeIn(game).tokens.map(({ token }) => token);

/** Both sides pass until this combat round has begun. */
function waitFor(game, round) {
  while (game.state.fight.round < round) game.do(game.can('pass') ? 'pass' : 'fightOn');
  return game;
}

/** The foe attacks with all that it has of a symbol. */
function assault(game) {
  if (game.state.fight.acting === 0) game.do('pass');
  const { tokens } = game.offers('attack').reduce((most, each) => (each.tokens.length > most.tokens.length ? each : most));
  return game.do('attack', { tokens }).told('attacked').at(-1);
}

test('R54 raiders, and an enemy of no family, have the printed tokens, and each other family has its own', () => {
  expect(tokensIn(against({}))).toEqual(content.enemyTokens.base);
  expect(tokensIn(against({ family: 'raiders' }))).toEqual(content.enemyTokens.base);
  for (const id of ['beasts', 'undead', 'arcane']) {
    const { base, master } = family(id).tokens;
    expect(tokensIn(against({ family: id }))).toEqual(base);
    expect(tokensIn(against({ family: id }, { act: 2 }))).toEqual([...base, master]);
  }
});

test('R54 a raider recasts a token of the hero’s, once in a fight', () => {
  const game = against({ family: 'raiders' });
  const trick = { card: 'family:raiders', ability: 0, tokens: [] };
  game.do('ability', trick).do('target', { tokens: [0] });
  expect(game.told('recast')).toMatchObject([{ side: 1, pool: 0 }]);
  expect(waitFor(game, 2).can('ability', trick)).toBe(false);
});

test('R54 a beast’s skulls count double in the first combat round alone', () => {
  const { damage, tokens } = assault(against({ family: 'beasts' }));
  expect(damage).toBe(2 * tokens.length);
  expect(assault(waitFor(against({ family: 'beasts' }), 2)).damage).toBe(tokens.length);
});

test('R54 the undead chill a hero from the third combat round on, and the solver sees it coming', () => {
  const game = against({ family: 'undead' });
  const foreseen = () => combatantOf(game, 1).openings.length;
  expect(foreseen()).toBe(0);
  expect(waitFor(game, 2).hero.damage).toBe(0);
  expect(foreseen()).toBe(1);
  expect(waitFor(game, 4).hero.damage).toBe(2);
});

test('R54 shields do not stop the attacks of the arcane', () => {
  const game = against({ family: 'arcane' }, { hero: Array(3).fill('shield/shield') });
  const { damage, symbol } = assault(game);
  expect([symbol, game.hero.damage]).toEqual(['magic', damage]);
});

test('R54 a villain has its family’s tokens, but not its tactic', () => {
  const game = scene();
  const villain = { ...game.world.scenario.villain.phases[0], family: 'beasts' };
  const { base, master } = family('beasts').tokens;
  expect(enemyTokens(game, villain)).toEqual([...base, master, villain.token]);
  expect(
    new Set(
      game.world
        .twistsOn(0)
        .foe(villain, 2)
        .abilities.map(({ card }) => card),
    ),
  ).toEqual(new Set([villain.id]));
});

test.each(content.families)(
  'R55 one of the $id that is marked comes as an elite in Act II, and no other does',
  ({ id, tactic, elite }) => {
    const met = (foe, act) => {
      const game = against({ family: id, ...foe }, { act });
      const card = game.world.card('foe');
      const { deals, stops } = enemyStrength(game, card, game.hero);
      const used = game.world
        .twistsOn(0)
        .foe(card, act)
        .abilities.filter(({ ability }) => ability >= tactic.length);
      return { health: foeIn(game).health, reward: game.view().fight.reward, more: used.length, strength: deals + stops };
    };
    const [plain, marked] = [met({}, 2), met({ elite: true }, 2)];
    expect(met({ elite: true }, 1)).toEqual(met({}, 1));
    expect(marked).toMatchObject({ health: plain.health + elite.health, reward: [...plain.reward, ...elite.reward], more: 1 });
    expect(marked.strength).toBeGreaterThan(plain.strength);
  },
);

test('R55 a pack is refused an elite of no family, and a tactic that no enemy could use', () => {
  const issues = (changes) => contentSchema.safeParse({ ...files, ...changes }).error?.issues.map(({ path }) => path.at(-1));
  const combat = [
    ...files.adventures.combat,
    { id: 'stray', type: 'enemy', art: ['bat'], health: 3, abilities: [], reward: [], elite: true },
  ];
  expect(issues({ adventures: { ...files.adventures, combat } })).toEqual(['elite']);
  const tactic = [{ when: 'always', stat: 'speed', n: 1 }];
  expect(issues({ families: files.families.map((each) => ({ ...each, tactic })) })).toEqual(files.families.map(() => 'stat'));
});

test('R54 every enemy has a family, and every game draws each family into its combat deck', () => {
  expect(cards.filter((card) => card.type === 'enemy' && !card.family).map(({ id }) => id)).toEqual([]);
  const lots = content.lots
    .map(({ id }) => content.adventures.combat.filter(({ lot }) => lot === id))
    .filter((lot) => lot.length > 0);
  for (const { id } of content.families)
    expect(
      lots.some((lot) => lot.every((card) => card.family === id)),
      id,
    ).toBe(true);
});
