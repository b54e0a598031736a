import { expect, test } from 'vitest';
import { at, must } from '#main/engine/list.ts';
import { befall } from '#main/games/dungeon/rules/pieces.ts';
import { rules } from '#main/games/dungeon/rules/rules.ts';
import { foeStat, statOf } from '#main/games/dungeon/rules/stats.ts';
import { formsOf, type Use } from '#shared/games/dungeon/cards.ts';
import { STATS } from '#shared/games/dungeon/constants.ts';
import { allCards } from '#shared/games/dungeon/content.ts';
import type { Ability, Effect } from '#shared/games/dungeon/language.ts';
import { CONTENT, NORTH, PLAIN, type Scene, type Setting, scene, square } from './scene.ts';

/** Hurt and poisoned, with a used power and an item, deep in the dungeon beside a wounded golem: every effect has work to do. */
function ripe({ cards = [], encounters = [], treasure = [] }: Setting) {
  const game = scene({
    cards: [...cards, ...['anvil-blow', 'dig-in', 'burglars-roll'].filter((card) => !cards.includes(card))],
    encounters: [...encounters, ...(encounters.includes('old-campfire') ? [] : ['old-campfire'])],
    treasure: [...treasure, ...['battle-hymn', 'following-wind'].filter((card) => !treasure.includes(card))],
    stack: ['white'],
    laid: [['white', 1, NORTH]],
  });
  game.stand(square(2, 1, 2)).experience('goblin-cutter');
  Object.assign(game.hero(), { hp: 5, spent: [cards.includes('anvil-blow') ? 'dig-in' : 'anvil-blow'] });
  return { game, foe: Object.assign(game.foe('warden', square(2, 2, 2)), { hp: 8 }) };
}

/** Answers the prompts that a card raises, with their first choice. */
function through(game: Scene): Scene {
  while (!game.state.outcome && game.ask !== 'hero') game.does(at(game.decision.actions, 0));
  return game;
}

/** The event that shows an effect to have happened. */
function signsOf(effect: Effect, lucky: boolean, onFoe = false): object[] {
  const all = (effects: Effect[] = [], foe = false) => effects.flatMap((each) => signsOf(each, lucky, foe));
  if (effect.do === 'each' || effect.do === 'choose') return all(effect.effects, (effect.of.who ?? effect.of) !== 'heroes');
  if (effect.do === 'test')
    return [{ type: 'roll', need: effect.tiers[0].need }, ...all(lucky ? effect.tiers[0].effects : effect.else)];
  if (effect.do === 'afflict') return [{ type: 'afflicted', condition: effect.condition }];
  if (effect.do === 'strike') {
    const { bonus, damage, miss, condition } = effect.blow;
    const n = lucky ? damage : miss;
    return [
      { type: 'roll', bonus, success: lucky },
      ...(n ? [{ type: 'hurt', n }] : []),
      ...(lucky && condition ? [{ condition }] : []),
    ];
  }
  // biome-ignore format: a table reads best filled
  const type = {
    heal: onFoe ? 'mended' : 'healed', damage: onFoe ? 'foeHurt' : 'hurt', shift: 'moved', aim: 'aimed', boost: 'guarded', flung: 'flung',
    cure: 'cured', recharge: 'recharged', tire: 'tired', again: 'again', surge: 'surgeGained', treasure: 'treasure', loseItem: 'lost',
    experience: 'earned', loseExperience: 'forgotten', encounter: 'encounter', monster: 'spawned', ambush: 'spawned', rouse: 'tactic',
    scout: 'tile', push: 'foeMoved', pull: 'foeMoved', stun: 'stunned', mark: 'marked',
  }[effect.do];
  return ['n' in effect && effect.do !== 'shift' && effect.do !== 'flung' ? { type, n: effect.n } : { type }];
}

function expectEffects({ events }: Scene, effects: Effect[], lucky: boolean): void {
  const signs = effects.flatMap((effect) => signsOf(effect, lucky));
  expect(events).toEqual(expect.arrayContaining(signs.map((sign) => expect.objectContaining(sign))));
}

/** Each modifier must show on whom it names: the first hero, a second on its tile, or a monster. */
function expectModifiers(game: Scene, abilities: Ability[], without: Scene): void {
  const statsIn = (each: Scene) => {
    const foe = each.state.foes[0] ?? each.foe('warden', square(1, 0, 0));
    const comrade = { ...each.hero(), seat: 1, id: 'maren', cards: [], curses: [] };
    return STATS.flatMap((stat) => [
      [`self ${stat}`, statOf(each, each.hero(), stat)],
      [`monsters ${stat}`, foeStat(each, foe, stat)],
      [`comrades ${stat}`, statOf(each, comrade, stat)],
    ]);
  };
  const before = statsIn(without);
  const changes = statsIn(game).map(([name, n], index) => [name, n - before[index][1]]);
  const reached = (who) => (!who ? ['self'] : who === 'heroes' ? ['self', 'comrades'] : [who.except ? 'comrades' : who]);
  const wanted = abilities.flatMap(({ when, who, stat, n }) =>
    when === 'always' ? reached(who).map((whom) => [`${whom} ${stat}`, n]) : [],
  );
  expect(Object.fromEntries(changes.filter(([, change]) => change))).toEqual(Object.fromEntries(wanted));
}

const always = (lucky: boolean) => Array<number>(12).fill(lucky ? 19 : 1);
const cures = (effects: Effect[]) => JSON.stringify(effects).includes('"cure"');

function expectUse(id: string, use: Use, lucky: boolean): void {
  const { game, foe } = ripe({ cards: [id] });
  game.rolls(...always(lucky));
  if (use.as === 'attack') {
    const { bonus, damage, miss = 0, hit = [], after = [] } = use;
    if (JSON.stringify(hit).includes('"pull"')) foe.square = square(1, 1, 1);
    through(game.attacks(id, foe));
    expect(game.told('roll')[0]).toMatchObject({ bonus, success: lucky });
    expect(game.told('foeHurt')[0]?.n ?? 0).toBe(lucky ? damage : miss);
    expectEffects(game, lucky ? [...hit, ...after] : after, lucky);
  } else if (use.as === 'action') {
    game.hero().conditions = ['poisoned'];
    expectEffects(through(game.uses(id)), use.effects, lucky);
  } else {
    game.referee.dice = always(use.as === 'parry');
    game.hero().cards.push('arcane-dart');
    if (use.as === 'reroll') game.attacks('arcane-dart', foe);
    else game.ends();
    const sign = { reroll: 'roll', parry: 'parried', cancel: 'cancelled' }[use.as];
    const before = game.events.length;
    expect(game.uses(id).events.slice(before, before + 2)).toMatchObject([{ type: 'used', card: id }, { type: sign }]);
  }
}

test.for([...PLAIN.powers, ...PLAIN.treasure.filter((card) => card.type === 'item')])(
  '$id does what it says',
  ({ id, use, abilities }) => {
    if (use) for (const lucky of [true, false]) expectUse(id, use, lucky);
    else expectModifiers(scene({ cards: [id] }), abilities, scene());
  },
);

test.for(PLAIN.treasure.filter((card) => card.type !== 'item'))('$id takes effect when it is found', (card) => {
  for (const lucky of [true, false]) {
    const { game } = ripe({ cards: ['arcane-dart'], treasure: [card.id] });
    game.hero().conditions = ['poisoned'];
    through(game.rolls(19, ...always(lucky)).attacks('arcane-dart', game.foe('bat-swarm', square(1, 1, 1))));
    if (card.type === 'fortune') expectEffects(game, card.effects, lucky);
    else expectModifiers(game, card.abilities, ripe({}).game);
  }
});

test.for(PLAIN.encounters)('$id takes effect when it is drawn', (card) => {
  for (const lucky of [true, false]) {
    const { game, foe } = ripe({ encounters: [card.id] });
    foe.stunned = !('effects' in card && card.effects.some((effect) => effect.do === 'rouse'));
    if ('effects' in card && cures(card.effects)) game.rolls(1).hero().conditions = ['poisoned'];
    through(game.rolls(...always(lucky)).ends());
    if ('effects' in card) expectEffects(game, card.effects, lucky);
    else expectModifiers(game, card.abilities, ripe({}).game);
  }
});

test.for(
  PLAIN.encounters.filter((card) => card.type === 'environment').filter(({ abilities }) => abilities[0].when === 'phaseEnd'),
)('$id takes its toll', ({ id, abilities }) => {
  const [{ if: when, effects }] = abilities;
  for (const due of [true, false]) {
    const game = scene({ heroes: ['brenna', 'pip'], encounters: [id] }).ends();
    if ((when === 'alone') === due) game.moves(square(1, 1, 1));
    game.rolls(19).ends();
    if (due) expectEffects(game, effects, true);
    else expect(game.told('trapActs')).toEqual([]);
  }
});

test.for(PLAIN.encounters.filter((card) => card.type === 'curse'))('$id is lifted by its own condition', ({ id, lift }) => {
  const game = scene({ cards: ['arcane-dart'], encounters: [id], stack: ['white'] })
    .ends()
    .moves(square(0, 2, 2))
    .ends();
  expect(game.told('lifted')).toEqual([]);
  if (lift === 'kill') game.rolls(19).attacks('arcane-dart', game.foe('bat-swarm', square(1, 1, 1)));
  else if (lift === 'still') game.ends();
  else
    game
      .rolls(10)
      .moves(lift === 'explore' ? square(0, 3, 2) : square(0, 1, 1))
      .ends();
  expect(game.told('lifted')).toHaveLength(1);
});

const LINES = [...PLAIN.monsters, ...PLAIN.villains].flatMap((card) =>
  formsOf(card).flatMap(({ tactics }, phase) => tactics.map((tactic, line) => ({ id: card.id, line, tactic, phase }))),
);

test.for(LINES)('$id follows line $line of its card (phase: $phase)', ({ id, line, tactic, phase }) => {
  const places = [square(0, 2, 1), square(0, 2, 0), square(1, 1, 1), square(2, 1, 1), square(3, 1, 1), square(4, 1, 1)];
  const games = places.flatMap((place) =>
    [false, true].map((alone) => {
      const corridor = [1, 2, 3].map((from) => ['white', from, NORTH] as ['white', number, 0]);
      const game = scene({ laid: corridor, stack: alone ? ['white'] : [] }).stand(square(0, 1, 2));
      game.foe(id, place).phase = phase;
      if (!alone) game.foe(id === 'cave-ooze' ? 'bat-swarm' : 'cave-ooze', square(4, 3, 3)).stunned = true;
      return game.rolls(20).ends();
    }),
  );
  const game = must(
    games.findLast((each) => each.told('tactic')[0]?.line === line),
    'position in which the line applies',
  );
  const after = game.events.slice(game.events.findIndex(({ type }) => type === 'tactic') + 1);
  if ('blow' in tactic) expectEffects(game, [{ do: 'strike', blow: tactic.blow }], true);
  else expect(after[0]?.type).toBe({ explore: 'tile', summon: 'spawned', advance: 'foeMoved' }[tactic.do]);
});

test('the traits: shelter and rally help others on the tile, and healing, finesse and ranged their holder', () => {
  const game = scene({ heroes: ['ysolde', 'brenna', 'aldous', 'maren', 'pip'], cards: ['arcane-dart'] });
  expect(game.view.heroes.map(({ ac }) => ac).slice(0, 2)).toEqual([15, 17]);
  expect(game.attacks('arcane-dart', game.foe('warden', square(1, 2, 1))).told('roll')[0]?.bonus).toBe(7 + 1 + 1);
  const cleric = scene({ heroes: ['maren'], cards: ['word-of-comfort'] });
  cleric.hero().hp = 1;
  expect(through(cleric.uses('word-of-comfort')).hero().hp).toBe(4);
  expect(scene({ heroes: ['pip'], encounters: ['spear-gauntlet'] }).ends().advice.odds[0]?.chance).toBe(0.8);
});

test('standing fixtures strengthen the monsters', () => {
  const game = scene();
  game.foe('ember-ward', square(1, 1, 1));
  game.foe('mourning-bell', square(1, 2, 1));
  game.foe('goblin-cutter', square(0, 1, 0));
  expect([game.view.foes[2]?.ac, game.ends().told('roll')[0]?.bonus]).toEqual([15, 9]);
});

test('pitfall: every effect is tried with no target, empty decks and a fallen hero, and the game goes on', () => {
  const effects = allCards(CONTENT).flatMap((card): Effect[] => {
    return [card.effects, card.use?.effects, card.use?.hit, card.use?.after].flatMap((list) => list ?? []);
  });
  for (const effect of effects) {
    for (const hp of [0, 10]) {
      const game = scene();
      game.experience(...game.state.decks.monster.cards).hero().hp = hp;
      befall(game, 0, 'brenna', [effect]);
      rules.settle(game);
      expect(through(game).decision.actions).toContainEqual({ type: 'done' });
    }
  }
});
