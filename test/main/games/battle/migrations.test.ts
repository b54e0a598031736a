import { expect, test } from 'vitest';
import { battle } from '#main/games/battle/index.ts';
import { migrations } from '#main/games/battle/rules/migrations.ts';
import { decodeSave } from '#main/storage/save.ts';
import { releasedSaves } from '#test/support/released.ts';
import { builtIn, duel } from './scene.ts';

const saves = releasedSaves(1, 'battle');

test.for([
  ['steps/side-side.hexhall', 'side retreat gather counter advance panic combatOver'],
  [
    'pending/horrified.hexhall',
    'window window side retreat horrified gather counter advance panic combatOver advance combatOver',
  ],
  ['steps/counter-counter.hexhall', 'counter advance combatOver'],
])('in %s of 1.0.0, each combat gathers its lore once, and its panic comes last unless it has been dealt', ([name, order]) => {
  const { steps } = decodeSave(saves[name]).match.state;
  const combats = steps.slice(steps.findIndex(({ step }) => step === 'combatOver')).toReversed();
  expect(combats.map(({ step }) => step).join(' ')).toBe(order);
});

test('a combat that 1.0.0 saved before its retreat pays its lore', () => {
  const { match } = decodeSave(saves['steps/side-side.hexhall']);
  const before = match.log.length;
  while (match.state.combats.length > 0) match.play(match.next.actions[0]);
  expect(match.log.slice(before).filter(({ event }) => event.type === 'lore')).toMatchObject([{ event: { n: 1 } }]);
});

function migrated(content) {
  for (const migration of migrations) migration.content?.(content);
  return content;
}
const migratedIn = (part, card) => migrated({ factions: [{ [part]: [card] }] }).factions[0][part][0];

test('the built-in cards of 1.0.0 become today’s', () => {
  const { content } = JSON.parse(saves['steps/side-side.hexhall']).save;
  const { commands, factions } = battle.contentSchema.parse(migrated(content));
  const rulesOf = ({ units, lore, scenarios }) => [...units, ...lore, ...scenarios].map((card) => card.abilities ?? card.effects);
  expect(commands).toEqual(builtIn.commands);
  expect(factions.map(rulesOf)).toEqual(builtIn.factions.map(rulesOf));
});

test('a pack’s partial files and removals pass through', () => {
  const gone = () => [{ id: 'gone', remove: true }];
  const file = () => ({
    commands: gone(),
    factions: [{ id: 'daqan', units: gone(), lore: gone(), scenarios: gone() }, ...gone()],
  });
  expect([migrated(file()), migrated({})]).toEqual([file(), {}]);
});

const BOON = { does: 'boon', stat: 'dice', n: 1 };

test.for([
  [[{ does: 'heal', n: 1 }, BOON], { health: 2 }, {}],
  [[{ does: 'heal', n: 1 }, BOON, { does: 'cleanse' }], { poison: true }, {}],
  [[{ does: 'cleanse' }, BOON], { panic: true }, {}],
  [[{ does: 'mark', marker: 'poison' }, BOON], {}, { poison: true }],
  [[{ does: 'shift', n: 1 }, BOON], {}, { stun: true }],
  [[{ does: 'strike' }, BOON], {}, { stun: true }],
])('a lore card of 1.0.0 still takes only a unit to which its first effect does something: %j', ([effects, suited, unsuited]) => {
  const old = { when: 'attack', target: { group: 'cavalry', effects }, effects: [{ does: 'gainLore', n: 1 }] };
  const change = (content) => {
    Object.assign(content.factions[0].lore[0], migratedIn('lore', structuredClone(old)));
    battle.contentSchema.parse(content);
  };
  const isPlayable = (changes) => {
    const scene = duel(['riders', changes], 'guards', { hands: [['valour']], lore: [2], change })
      .moving()
      .until('attack');
    return scene.offers({ type: 'lore', card: 'valour' });
  };
  expect([isPlayable(suited), isPlayable(unsuited)]).toEqual([true, false]);
});

test('the boons and the pending lore of a turn of 1.0.0 go on', () => {
  const target = { group: 'enemy', count: 2, effects: [{ does: 'mark', marker: 'panic' }, BOON] };
  const card = { id: 'hex', when: 'attack', target, effects: [{ does: 'drawLore', n: 2 }] };
  const state = {
    units: [{ seat: 0 }, { seat: 1 }],
    turn: { card: 'pincers', slew: true, boons: [{ unit: 1, stat: 'move', n: -1 }] },
    steps: [
      { step: 'playerEffect', seat: 0, card: 'hex', index: 0 },
      { step: 'unitEffect', card: 'hex', index: 1, unit: 1, hex: null },
      { step: 'pick', seat: 0, card: 'hex', picked: [1], hex: 7 },
    ],
  };
  const content = migrated({ factions: [{ lore: [card] }] });
  for (const migration of migrations) migration.state?.(state, { content });
  expect(state.turn).toEqual({ card: 'pincers', slain: 1 });
  expect(state).toMatchObject({
    ongoing: [{ scope: { self: 1 }, ability: { when: 'always', stat: 'move', n: -1 }, until: 'turn' }],
    steps: [
      { step: 'effect', scope: { seat: 0 }, effect: { do: 'drawLore', n: 2 } },
      { step: 'effect', scope: { seat: 0, target: 1 }, effect: { do: 'boost', stat: 'dice', n: 1, until: 'turn' } },
      { step: 'chooseTarget', scope: { seat: 0, detail: 7 }, effect: { do: 'choose', of: 'enemies', count: 2 }, picked: [1] },
    ],
  });
});
