import { expect, test } from 'vitest';
import { playOut } from '#main/cli/playouts.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { normal } from '#main/games/dungeon/ai/normal.ts';
import { dungeon } from '#main/games/dungeon/index.ts';
import { stateSchema } from '#main/games/dungeon/rules/state.ts';
import { lineOf } from '#renderer/games/dungeon/log/lines.ts';
import { goalText, termsText } from '#renderer/games/dungeon/text/adventures.ts';
import { rulesText } from '#renderer/games/dungeon/text/rules.ts';
import { contentSchema, optionsSchema } from '#shared/games/dungeon/content.ts';
import { CONTENT, NORTH, PLAIN, scene, square } from './scene.ts';

const item = (more) => ({ id: 'charm', type: 'item', art: ['bee'], price: 1, ...more });
const holding = (more, { cards = [], ...setting } = {}) =>
  scene({ more: { treasure: [item(more)] }, cards: ['charm', ...cards], ...setting });
const damage = (of, n) => ({ do: 'each', of, effects: [{ do: 'damage', n }] });
const atLeast = (of, n) => ({ is: 'atLeast', of, n });

test('an aura with a condition and a counted amount changes the monsters that it reaches', () => {
  const n = { count: { who: 'heroes', within: 0 }, times: -1 };
  const aura = { when: 'always', who: { who: 'monsters', within: 0 }, while: 'wounded', stat: 'defence', n };
  const game = holding({ abilities: [aura] }, { heroes: ['brenna', 'pip'] });
  game.foe('warden', square(0, 0, 0));
  game.foe('korrag', square(1, 1, 1));
  const armour = (hp) => Object.assign(game.hero(), { hp }) && game.view.foes.map(({ ac }) => ac);
  expect([armour(10), armour(9), armour(0)]).toEqual([
    [17, 16],
    [15, 16],
    [17, 16],
  ]);
});

test('D18 an item’s bonus that depends on the position counts only while it is the best', () => {
  const game = holding(
    { abilities: [{ when: 'always', while: 'wounded', stat: 'defence', n: 2 }] },
    { cards: ['warding-amulet'] },
  );
  const armour = (hp) => Object.assign(game.hero(), { hp }) && game.view.heroes[0].ac;
  expect([armour(10), armour(9)]).toEqual([18, 19]);
});

test('a trigger may slay the attacker in the middle of its tactic', () => {
  const game = holding({ abilities: [{ when: 'struck', effects: [damage('other', 9)] }] });
  game.foe('vesper', square(0, 1, 0));
  game.rolls(19).ends();
  expect([game.told('slain').length, game.ask]).toEqual([1, 'hero']);
  const table = { content: game.world.content, players: [], view: game.view };
  expect(game.told('cardActed').map((event) => lineOf(table, event))).toEqual(['An unknown card: an ability takes effect.']);
});

test('a replacement prevents damage, and a condition', () => {
  const abilities = [
    { when: 'instead', of: 'damage', prevent: 1 },
    { when: 'instead', of: 'afflict' },
  ];
  const { hp, conditions } = holding({ abilities }, { encounters: ['venom-needle'] })
    .rolls(19)
    .ends()
    .hero();
  expect([hp, conditions]).toEqual([9, []]);
});

test('the party loses its lowest experience card', () => {
  const game = holding({ use: { as: 'action', effects: [{ do: 'loseExperience' }] } });
  game.experience('grave-wight', 'goblin-cutter', 'bone-archer').uses('charm');
  expect(game.state.experience).toEqual(['grave-wight', 'bone-archer']);
});

test('options are offered while they can be paid for, and the bot takes the best', () => {
  const options = [
    { cost: { pay: 'surge', n: 3 }, effects: [{ do: 'treasure' }] },
    { cost: { pay: 'hp', n: 1 }, effects: [{ do: 'surge' }] },
  ];
  const game = holding({ use: { as: 'action', effects: [{ do: 'either', options }] } }).uses('charm');
  expect(game.decision.actions).toEqual([{ type: 'option', option: 1 }, { type: 'done' }]);
  game.does(normal(game, game.decision));
  expect([game.hero().hp, game.state.surges]).toEqual([9, 3]);
});

test('a test has tiers, and a boost lasts as long as it says', () => {
  const boost = (n) => [{ do: 'boost', stat: 'speed', n, until: 'turnEnd' }];
  const tiers = [
    { need: 5, effects: boost(1) },
    { need: 15, effects: boost(3) },
  ];
  const used = (die) =>
    holding({ use: { as: 'action', effects: [{ do: 'test', modifier: 1, tiers }] } })
      .rolls(die)
      .uses('charm');
  expect([used(3), used(4), used(14), used(14).ends()].map(({ view }) => view.heroes[0].speed)).toEqual([5, 6, 8, 5]);
});

test('a counted boost beyond what a constant may be can still be saved', () => {
  const effects = [{ do: 'boost', stat: 'attack', n: { measure: 'surges', times: -9 }, until: 'turn' }];
  const { state } = holding({ use: { as: 'action', effects } }).uses('charm');
  expect(stateSchema.parse(state).ongoing).toMatchObject([{ ability: { n: -18 } }]);
});

test('D17 treasure waits until an effect has damaged all its targets', () => {
  const game = scene({ cards: ['thunderstone'], treasure: ['battle-hymn'] });
  game.foe('bat-swarm', square(0, 0, 0));
  game.foe('goblin-cutter', square(0, 3, 0));
  const told = game.uses('thunderstone').events.map(({ type }) => type);
  expect(told.filter((type) => type === 'slain' || type === 'treasure')).toEqual(['slain', 'slain', 'treasure']);
});

test('a villain enters its phases in order, by its HP or by a condition', () => {
  const phases = [
    { at: 13, ac: 10, effects: [{ do: 'monster' }] },
    { if: atLeast({ measure: 'turn' }, 2), abilities: [{ when: 'always', stat: 'defence', n: 2 }] },
  ];
  const villain = { ...PLAIN.villains.find(({ id }) => id === 'warden'), id: 'idol', tactics: [{ do: 'explore' }], phases };
  const game = scene({ more: { villains: [villain] }, cards: ['arcane-dart'], laid: [['white', 1, NORTH]] });
  game.rolls(19).attacks('arcane-dart', game.foe('idol', square(2, 1, 1)));
  const seen = () => [game.view.foes[0].phase, game.view.foes[0].ac];
  expect([game.told('spawned').length, seen(), game.ends() && seen(), game.ends() && seen()]).toEqual([
    2,
    [1, 10],
    [1, 10],
    [2, 12],
  ]);
  expect(rulesText(villain)).toEqual([
    'At 13 [hp] or fewer it is enraged, and follows another card. A monster appears on the nearest tile with an unexplored edge.',
  ]);
});

test('an event happens once, even when two kills at once set it off', () => {
  const events = [{ when: 'slain', who: 'monsters', effects: [{ do: 'tell', scene: 'blood' }] }];
  const game = scene({ cards: ['cleaving-arc'], adventure: { events } });
  game.foe('bat-swarm', square(0, 0, 0));
  game.rolls(19, 19).attacks('cleaving-arc', game.foe('goblin-cutter', square(0, 1, 0)));
  expect([game.told('slain').length, game.told('told')]).toEqual([2, [{ type: 'told', scene: 'blood' }]]);
});

test('D1 an adventure may be lost in a way of its own', () => {
  const abilities = [{ when: 'down', who: 'heroes', effects: [{ do: 'set', counter: 'shame', n: 1 }] }];
  const lose = [{ if: { is: 'flag', counter: 'shame' }, ending: 'shamed' }];
  const game = scene({ encounters: ['hidden-chute'], adventure: { abilities, lose } });
  game.hero().hp = 1;
  expect(game.ends().ask).toBe('shamed');
});

/** Two turns' rites at the circle call up a villain. The party must slay it, and then leave. */
const RITE = {
  id: 'rite',
  art: ['bee'],
  mostHeroes: 5,
  sites: [{ tile: 'rune-circle', depth: [2, 3] }],
  exit: 'start-south',
  win: { is: 'and', of: [atLeast({ counter: 'rites' }, 2), { is: 'flag', counter: 'banished' }, { is: 'none', of: 'heroes' }] },
  abilities: [{ when: 'phaseEnd', who: { who: 'heroes', with: ['on:rune-circle'] }, effects: [{ do: 'add', counter: 'rites' }] }],
  events: [
    {
      when: 'turnEnd',
      if: atLeast({ counter: 'rites' }, 2),
      effects: [
        { do: 'tell', scene: 'called' },
        { do: 'place', card: 'snagtooth', at: 'site' },
      ],
    },
    {
      when: 'slain',
      who: { who: 'villains', named: ['snagtooth'] },
      effects: [
        { do: 'tell', scene: 'gone' },
        { do: 'set', counter: 'banished' },
      ],
    },
  ],
};

test.for(['rite', 'delve'])('the bots meet a new kind of goal from its data alone, as the adventure "%s"', (adventure) => {
  const content = contentSchema.parse({ ...CONTENT, adventures: [RITE], campaigns: [] });
  const game = dungeon.create(content, optionsSchema.parse({ adventure, party: [{}, {}, {}], surges: 5 }));
  const endings = [1, 2, 3, 4, 5, 6].map((seed) => {
    const match = Match.start(game, seed);
    playOut(match, Array(3).fill('normal'), Random.seeded(1), { check: true, stopAfter: 1000 });
    return match.state.outcome?.ending;
  });
  expect(endings.filter((ending) => ending === 'won').length, endings.join()).toBeGreaterThan(3);
});

test('a new kind of goal is put into words, and its surprises are not', () => {
  const content = contentSchema.parse({ ...CONTENT, adventures: [RITE], campaigns: [] });
  const [rite] = content.adventures;
  expect(goalText(rite, content)).toMatch(/^You win when the count of “.*” is at least 2, and .* and there are no heroes\.$/);
  expect(termsText(rite, content).slice(1)).toEqual([
    expect.stringMatching(/^Each hero on .* · As your hero phase ends: Add 1 to/),
  ]);
});
