import { describe, expect, test } from 'vitest';
import { playOut } from '#main/cli/playouts.ts';
import { Match } from '#main/engine/match.ts';
import { Random } from '#main/engine/random.ts';
import { battle } from '#main/games/battle/index.ts';
import { builtIn, duel, Scene, skirmish } from './scene.ts';

const laid = (...ids) => ({ twists: ids.map((id) => ({ id, seats: [0] })) });
const pointsIn = ({ sides }) => sides.map(({ tally }) => tally.banners + tally.scenario);

describe('B42 in the set-up', () => {
  function setUp(options) {
    const match = Match.start(battle.create(builtIn, { factions: ['daqan', 'daqan'], quick: false, ...options }), 1);
    const drawn = match.state.sides.map(({ plan }) => plan.offered.length);
    const random = Random.seeded(1);
    while (match.state.stage !== 'battle') match.play(match.game.normal(match.state, match.next, random));
    const { sides, units } = match.state;
    return {
      drawn,
      hands: sides.map(({ commandHand }) => commandHand.length),
      points: pointsIn(match.state),
      large: [0, 1].map((seat) => units.filter((unit) => unit.seat === seat).length > 10),
      named: match.log.flatMap(({ event }) => (event.card?.startsWith('twist:') ? `${event.type} ${event.seat}` : [])),
    };
  }

  test.for([
    [['outriders'], { drawn: [5, 3], hands: [5, 4] }],
    [['the-long-way', 'slow-couriers'], { drawn: [2, 3], hands: [2, 4] }],
    [['informers'], { drawn: [3, 4], hands: [4, 6], named: ['cardActed 1'] }],
    [['old-campaigners'], { points: [0, 3], large: [false, true], named: ['scored 1', 'cardActed 1'] }],
    [['old-favour', 'old-favour'], { points: [1, 0] }],
  ])('%j', ([ids, expected]) => expect(setUp(laid(...ids))).toMatchObject(expected));

  test('no army has more units than deployment hexes', () => {
    const scene = new Scene(builtIn, ['undead', 'daqan'], 1, laid('fresh-levies')).until('muster');
    const recruit = { type: 'recruit', kind: 'reanimates' };
    scene.act(...Array(18).fill(recruit));
    expect(scene.advice().refusals).toContainEqual({ action: recruit, reason: 'room' });
    expect(scene.offers({ type: 'recruit', kind: 'graveyard' })).toBe(true);
  });

  test('a twist that the content lacks is refused', () => {
    expect(() => setUp(laid('bribes'))).toThrow('unknownTwist');
  });

  test('flags are the first counters, and none is below 0', () => {
    const { state } = new Scene(builtIn, ['undead', 'daqan'], 1, { flags: { mercy: 2, debt: -1 } });
    expect(state.counters).toEqual({ mercy: 2, debt: 0 });
  });
});

describe('B42 in battle', () => {
  test.for([
    ['its holder’s', laid('free-company'), 4],
    ['the other seat’s', { twists: [{ id: 'free-company', seats: [1] }] }, 3],
    ['both sides’', { twists: [{ id: 'bitter-cold', seats: [1] }] }, 2],
  ])('the odds and the roll agree on %s twist', ([, options, dice]) => {
    const scene = duel('guards', 'guards', { options }).attacking('a');
    expect([scene.forecast('a', 'b').dice, scene.attack('a', 'b').dice()]).toEqual([dice, dice]);
  });

  test.for([
    [4, 3],
    [5, 4],
  ])('Loud Magic: against a side with %i lore, an enemy rolls %i dice', ([lore, dice]) => {
    const options = { twists: [{ id: 'loud-magic', seats: [1] }] };
    expect(
      duel('guards', 'guards', { options, lore: [0, lore] })
        .fight()
        .dice(),
    ).toBe(dice);
  });

  // biome-ignore format: a table
  test.for([
    ['shepherds', 'guards', 'hill', [{ stat: 'dice', n: 1 }], []],
    ['poachers', 'guards', 'forest', [{ stat: 'dice', n: 1 }], []],
    ['a-grudge', ['guards', { health: 2 }], 'open', [{ stat: 'dice', n: 1 }], []],
    ['mud', 'riders', 'open', [{ stat: 'move', n: -1 }]],
    ['standing-barley', 'archers', 'open', [{ stat: 'range', n: -1 }]],
    ['black-ice', 'guards', 'open', [{ stat: 'move', n: 1 }, { stat: 'ward', n: -1 }]],
  ])('%s does what its own wording says', ([id, unit, ground, own, rivals = own]) => {
    const terrain = { [ground]: [4, 5].map((column) => [column, 4]) };
    const { game, state, ids } = duel(unit, unit, { terrain, options: laid(id) });
    const { units } = game.view(state, 0);
    expect([units[ids.a].boons, units[ids.b].boons]).toEqual([own, rivals]);
  });

  test('Field Kitchens: only a unit on a banner heals', () => {
    const south = { fed: ['guards', 6, 4, { health: 1 }], hungry: ['guards', 7, 4, { health: 1 }] };
    const scene = skirmish({ south, marks: '2', options: laid('field-kitchens') });
    expect(['fed', 'hungry'].map(scene.health)).toEqual([2, 1]);
  });

  test('Faint Hearts: only a hurt unit beside an enemy panics, and the log names the twist', () => {
    const south = { whole: ['guards', 5, 5], far: ['guards', 9, 7, { health: 2 }] };
    const scene = duel(['guards', { health: 2 }], 'guards', { south, options: laid('faint-hearts') }).until('command', 1);
    expect(['a', 'whole', 'far'].map((name) => scene.unit(name).panic)).toEqual([true, false, false]);
    expect(scene.told('cardActed')).toMatchObject([{ card: 'twist:faint-hearts', seat: 0 }]);
  });

  test('Blood Price: the rival scores for a kill', () => {
    const options = { twists: [{ id: 'blood-price', seats: [1] }] };
    const scene = duel('golems', ['guards', { health: 1 }], { options }).fight('strike');
    expect(pointsIn(scene.until('income').state)).toEqual([1, 0]);
  });

  test('Failing Light: the rival scores from round 4', () => {
    const scene = duel('guards', 'guards', { options: laid('failing-light') });
    const pointsAfterRound = () => pointsIn(scene.until('command', 1).until('command', 0).state);
    expect([1, 2, 3, 4, 5].map(pointsAfterRound).map(String)).toEqual(['0,0', '0,0', '0,0', '0,1', '0,2']);
  });

  test.for(['normal', 'random'])('%s bots finish a checked battle with every twist on both sides', (level) => {
    const twists = builtIn.twists.map(({ id }) => ({ id, seats: [0, 1] }));
    const match = Match.start(battle.create(builtIn, { factions: ['undead', 'uthuk'], quick: false, twists }), 1);
    playOut(match, [level, level], Random.seeded(1), { check: true });
    expect(match.next.ending).toBeDefined();
  });
});

test.for([
  [
    'a twist that could not happen',
    ({ twists }) => twists[0].abilities.push({ when: 'always', stat: 'dice', n: 1 }),
    'twists.0.abilities.0',
  ],
  [
    'an offer of no twist',
    ({ campaigns }) => (campaigns[0].nodes.find(({ offers }) => offers).offers.stratagems[0].twist = 'bribes'),
    'offers.stratagems.0.twist',
  ],
  ['a gift of no twist', ({ campaigns }) => (campaigns[0].nodes[0].choices[0].effects[0].twist = 'bribes'), 'effects.0.twist'],
])('validation refuses %s', ([, change, path]) => {
  const content = structuredClone(builtIn);
  change(content);
  expect(battle.contentSchema.safeParse(content).error.issues.map((issue) => issue.path.join('.'))).toEqual([
    expect.stringContaining(path),
  ]);
});
