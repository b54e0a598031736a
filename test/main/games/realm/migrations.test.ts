import { expect, test } from 'vitest';
import { migrations } from '#main/games/realm/rules/migrations.ts';
import { abilitySchema } from '#shared/games/realm/abilities.ts';
import { scenarioSchema } from '#shared/games/realm/scenario.ts';

function migrated(content) {
  for (const migration of migrations) migration.content?.(content);
  return content;
}
const turn = (effect) => ({ when: 'turn', effects: [effect] });
const ZOMBIES = { who: 'markers', named: ['zombie'] };

test.each([
  [
    { when: 'always', perk: 'ford' },
    { when: 'always', stat: 'ford' },
  ],
  [
    { when: 'always', perk: 'speed', n: -2 },
    { when: 'always', stat: 'speed', n: -2 },
  ],
  [
    { when: 'always', perk: 'test', attribute: 'mind', n: 6 },
    { when: 'always', stat: 'test:mind', n: 6 },
  ],
  [
    { when: 'always', perk: 'stride', terrain: 'hills' },
    { when: 'always', stat: 'stride:hills' },
  ],
  [
    { when: 'always', perk: 'might', kind: 'magic', n: 20 },
    { when: 'always', stat: 'might:magic', n: 20 },
  ],
  [
    { when: 'action', at: 'road', effects: [{ do: 'train' }] },
    { when: 'action', if: 'road', effects: [{ do: 'train' }] },
  ],
  [turn({ do: 'moveBy', attribute: 'body' }), turn({ do: 'move', n: { measure: 'body' } })],
  [turn({ do: 'raise', place: 'forge' }), turn({ do: 'place', marker: 'zombie', place: 'forge' })],
  [turn({ do: 'raiseHere' }), turn({ do: 'placeHere', marker: 'zombie' })],
  [turn({ do: 'shamble', n: 4 }), turn({ do: 'advance', marker: 'zombie', n: 4, toward: 'city' })],
  [turn({ do: 'banish' }), turn({ do: 'choose', of: ZOMBIES, effects: [{ do: 'remove' }] })],
])('the ability %j of format 1 is migrated', (old, now) => {
  const [ability] = migrated({ skills: [{ id: 'art', abilities: [old] }] }).skills[0].abilities;
  expect(ability).toEqual(now);
  expect(abilitySchema.safeParse(ability).error).toBeUndefined();
});

test('a weakness beyond what one amount can multiply is split', () => {
  const villain = { id: 'v', art: ['a'], type: 'villain', health: 20, leastHealth: 1, token: 'skull/blank', abilities: [] };
  const [scenario] = migrated({
    scenarios: [{ id: 's', villain: { ...villain, perZombie: 4, weakness: { to: 'lore', n: 20 } } }],
  }).scenarios;
  const [{ healthChanges }] = scenarioSchema.shape.villain.parse(scenario.villain).phases;
  expect(healthChanges).toEqual([{ count: ZOMBIES, times: 4 }, ...[-9, -9, -2].map((times) => ({ measure: 'lore', times }))]);
});

test('a pack that gives one field of a scenario, or removes one, gives no more afterwards', () => {
  const zombies = { figure: 'ghoul', damage: 3, bounty: 2, most: 5 };
  const { scenarios } = migrated({
    scenarios: [
      { id: 'a', marches: false },
      { id: 'b', zombies },
      { id: 'c', remove: true },
    ],
  });
  expect(scenarios.map(Object.keys)).toEqual([
    ['id', 'abilities', 'losses'],
    ['id', 'markers'],
    ['id', 'remove'],
  ]);
  expect(scenarios[1].markers).toMatchObject([
    { figure: 'ghoul', most: 5, abilities: [{ effects: [{ n: 3 }] }, { effects: [{ n: 2 }] }] },
  ]);
});
