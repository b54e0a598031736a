import { expect, test } from 'vitest';
import { at, must } from '#main/engine/list.ts';
import { bring } from '#main/games/dungeon/rules/arrivals.ts';
import { hurtFoe } from '#main/games/dungeon/rules/harm.ts';
import { rules } from '#main/games/dungeon/rules/rules.ts';
import { foeArmour, statOf } from '#main/games/dungeon/rules/stats.ts';
import { effectsIn } from '#shared/cards/validate.ts';
import { CONTENT, NORTH, type Scene, type Setting, scene, square } from './scene.ts';

const inHalls = ({ region }: { region?: string }) => region === 'halls';
const halls = (setting: Setting = {}) => scene({ builtIn: true, ...setting });
const scenesOf = (game: Scene) => game.told('told').map((event) => event.scene);
const foesOf = (game: Scene) => game.state.foes.map(({ card }) => card);

function adventure(id: string, changes = {}, setting: Setting = {}) {
  const printed = CONTENT.adventures.find((each) => each.id === id);
  return halls({ ...setting, adventure: { ...printed, id: 'test', goal: undefined, ...changes } });
}

/** Hurts a foe outside any attack, and answers what follows with the first choice. */
function wound(game: Scene, card: string, n: number): Scene {
  hurtFoe(
    game,
    must(
      game.state.foes.find((foe) => foe.card === card),
      card,
    ),
    n,
  );
  rules.settle(game);
  while (!game.state.outcome && game.ask !== 'hero') game.does(at(game.decision.actions, 0));
  return game;
}

/** The first hero stands beside a furnishing on the stairs, and uses it. */
function use(game: Scene, card: string): Scene {
  bring(game, card, 0);
  return game.stand(square(0, 2, 1)).does({ type: 'operate', card, furnishing: game.state.furnishings.length - 1 });
}

test('every monster of the halls has a trait and a tougher kin, and every villain phases and a reward in each', () => {
  const monsters = CONTENT.monsters.filter(inHalls);
  for (const { id, abilities, tougher } of monsters)
    expect([id, Boolean(abilities), Boolean(tougher) || monsters.some((each) => each.tougher?.than === id)]).toEqual([
      id,
      true,
      true,
    ]);
  for (const { abilities, phases } of CONTENT.villains.filter(inHalls)) {
    expect(phases).not.toHaveLength(0);
    for (const form of [{}, ...phases]) expect((form.abilities ?? abilities).map(({ when }) => when)).toContain('slain');
  }
});

test.for(CONTENT.adventures.filter(inHalls))('$id has a scene and a side goal', ({ events, sideGoal }) => {
  expect(events.flatMap(({ effects }) => effectsIn(effects).map(({ effect }) => effect.do))).toContain('tell');
  expect(sideGoal).toBeDefined();
});

test('a cultist that is left wounded burns the heroes near it, and dies', () => {
  const game = halls();
  const { hp } = game.hero();
  game.foe('ember-cultist', square(1, 1, 1)).hp = 1;
  expect([game.ends().hero().hp, foesOf(game)]).toEqual([hp - 1, []]);
});

test('an ooze eats the monster that shares its tile, and an elder ooze leaves one behind', () => {
  const game = halls();
  game.foe('cave-ooze', square(1, 1, 1));
  game.foe('goblin-cutter', square(1, 2, 1));
  expect(foesOf(game.ends())).toEqual(['cave-ooze']);
  const elder = halls({ options: { danger: 2 } });
  elder.foe('elder-ooze', square(1, 1, 1));
  expect(foesOf(wound(elder, 'elder-ooze', 3))).toEqual(['cave-ooze']);
});

test('the Warden cracks, then walks no more, and its fall gives a surge', () => {
  const game = halls({
    laid: [
      ['white', 1, NORTH],
      ['white', 2, NORTH],
    ],
  });
  const warden = game.foe('warden', square(3, 1, 1));
  wound(game, 'warden', warden.hp - 4).ends();
  expect([scenesOf(game), warden.square]).toEqual([['warden-cracks', 'warden-kneels'], square(3, 1, 1)]);
  expect(wound(game, 'warden', 4).state.surges).toBe(3);
});

test('the Abbot shields the bell, and his fall cracks it', () => {
  const game = halls();
  const bell = game.foe('mourning-bell', square(1, 1, 1));
  const { hp } = bell;
  game.foe('abbot', square(1, 2, 1));
  const shielded = foeArmour(game, bell);
  wound(game, 'abbot', 30);
  expect([shielded - foeArmour(game, bell), hp - bell.hp]).toEqual([4, 7]);
});

test('an anchor web shields a villain until it brings her down, and eggs hatch if they outlast her', () => {
  const game = halls();
  const vesper = game.foe('vesper', square(1, 1, 1));
  const { hp } = vesper;
  game.foe('anchor-web', square(1, 2, 1));
  game.foe('egg-sac', square(1, 2, 2));
  const shielded = foeArmour(game, vesper);
  wound(game, 'anchor-web', 2);
  expect([shielded - foeArmour(game, vesper), hp - vesper.hp, vesper.stunned]).toEqual([3, 2, true]);
  expect([foesOf(wound(game, 'vesper', 30)), game.hero().conditions]).toEqual([['egg-sac', 'tomb-spider'], ['poisoned']]);
});

test.for<[string, object[]]>([
  ['portcullis-lever', [{ type: 'foeHurt', n: 2 }, { type: 'stunned' }]],
  ['prayer-bell', [{ type: 'stunned' }]],
  ['quenching-valve', [{ type: 'cardActed', how: 'granted' }, { type: 'stunned' }]],
  ['poor-box', [{ type: 'treasure' }, { type: 'encounter' }]],
  [
    'hanging-cage',
    [
      { type: 'healed', n: 1 },
      { type: 'aimed', n: 4 },
      { type: 'spawned', foe: 1 },
    ],
  ],
  ['tams-lamp', [{ type: 'healed', n: 1 }]],
  [
    'knights-tomb',
    [
      { type: 'guarded', n: 2 },
      { type: 'spawned', card: 'grave-wight' },
    ],
  ],
  ['dragons-cup', [{ type: 'treasure' }, { type: 'tactic', card: 'snagtooth' }]],
  ['queens-basin', [{ type: 'hurt', n: 2 }]],
])('%s does what its own text says', ([card, signs]) => {
  const game = halls({
    treasure: [
      at(
        CONTENT.treasure.filter(({ type }) => type === 'blessing'),
        0,
      ).id,
    ],
    encounters: ['rats-underfoot'],
  });
  game.foe('snagtooth', square(0, 0, 0));
  game.hero().hp = 5;
  expect(use(game, card).events).toEqual(expect.arrayContaining(signs.map((sign) => expect.objectContaining(sign))));
});

test('the pony, the sexton and the candle change the numbers of whoever has them', () => {
  const game = use(halls(), 'pony-stall');
  const numbers = () => (['speed', 'defence', 'attack'] as const).map((stat) => statOf(game, game.hero(), stat));
  const changes = ['biscuit', 'sexton-ames', 'vigil-candle'].map((card) => {
    const before = numbers();
    if (card !== 'biscuit') bring(game, card, 0);
    game.does({ type: 'pickUp', card });
    return numbers().map((n, index) => n - before[index]);
  });
  expect(changes).toEqual([
    [1, 0, 0],
    [-1, 0, 0],
    [0, -2, 2],
  ]);
});

test('the torch gutters after three turns, and oil more than mends it', () => {
  const game = adventure('alone-in-the-dark').ends().ends().ends();
  expect(statOf(game, game.hero(), 'attack')).toBe(-2);
  expect([statOf(use(game, 'lamp-oil'), game.hero(), 'attack'), game.view.sideGoal]).toEqual([1, true]);
});

test('the bell dazes a party that has not stopped its ears', () => {
  const tolled = (game: Scene) => game.ends().ends().ends().ends().hero().conditions;
  expect([tolled(adventure('bell-below')), tolled(use(adventure('bell-below'), 'candle-ends'))]).toEqual([['dazed'], []]);
});

test('Korrag sleeps until a key is picked up', () => {
  const sites = [
    { tile: 'rune-circle', depth: [1, 1] },
    { tile: 'geode', depth: [2, 2], villain: 'korrag', objects: ['moon-key'] },
  ];
  const game = adventure('bulls-maze', { sites });
  game.experience(...game.state.decks.monster.cards);
  game
    .stand(square(1, 1, 0))
    .ends()
    .stand(square(2, 1, 0))
    .ends()
    .ends();
  expect(game.told('tactic')).toEqual([]);
  game.stand(must(game.state.burdens[0]?.square, 'key')).does({ type: 'pickUp', card: 'moon-key' }).ends();
  expect(game.told('tactic')).toHaveLength(1);
});

test('the Queen’s court bars the stairs, unless the crown has been paid for', () => {
  const lifted = (game: Scene) => {
    bring(game, 'queens-crown', 0);
    return foesOf(game.stand(square(0, 2, 1)).does({ type: 'pickUp', card: 'queens-crown' }));
  };
  expect([lifted(adventure('drowned-crown')), lifted(use(adventure('drowned-crown'), 'queens-basin'))]).toEqual([
    ['grave-wight', 'bone-archer'],
    [],
  ]);
});

test('the gate had two pillars', () => {
  const game = adventure('warden-wakes', { sites: [{ tile: 'sunlit-stair', depth: [20, 20] }] }, { stack: ['white'] });
  wound(game.ends().ends().ends(), 'warden', 30);
  game.state.drawn = 9;
  game.stand(square(1, 1, 0)).ends();
  expect([scenesOf(game), foesOf(game).includes('warden'), game.view.sideGoal]).toEqual([
    ['pillar-falls', 'second-pillar'],
    true,
    true,
  ]);
});
