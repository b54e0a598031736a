import { expect, test } from 'vitest';
import { pointsOf, spread } from '#shared/games/battle/army.ts';
import { halfOfCard } from '#shared/games/battle/halves.ts';
import { builtIn } from '#test/main/games/battle/scene.ts';
import { refusalsOf } from '#test/support/pack.ts';

const { factions, commands } = builtIn;
const undead = factions[2];

test('the undead units are as the rules give them', () => {
  const rows = undead.units.map(({ id, move, attack, health, abilities }) => [
    id,
    move,
    attack,
    health,
    ...abilities.map(({ id, does = id, face }) => (face ? `${does} ${face}` : does)),
  ]);
  expect(rows).toEqual([
    ['reanimates', 2, 1, 3, 'regenerate cleave', 'legion'],
    ['barghests', 3, 3, 3, 'stalker', 'mark heroic'],
    ['necromancers', 2, 3, 3, 'influence heroic', 'drain lore'],
    ['bone-horrors', 1, 3, 3, 'unyielding', 'compelled'],
    ['banshee', 2, 4, 5, 'horrify heroic', 'cursed lore', 'support'],
  ]);
});

test('there are 40 command cards, half of them for 2 or 3 units in one section', () => {
  const deck = commands.flatMap((card) => Array(card.copies).fill(card));
  expect(deck).toHaveLength(40);
  expect(deck.filter(({ orders }) => orders.counts?.filter(Boolean).length === 1)).toHaveLength(20);
});

test.each(factions)('$id has its decks, spares, scenarios and lists', (faction) => {
  const { decks, spares, scenarios, lists, lore } = faction;
  expect([decks.length, spread(spares).length, scenarios.length, lists.length]).toEqual(
    faction === undead ? [2, 0, 7, 3] : [1, 5, 7, 3],
  );
  for (const { cards } of decks) {
    expect(Object.keys(cards).length).toBeGreaterThanOrEqual(12);
    expect(lore.some(({ id, when }) => cards[id] && ['foeTurn', 'targeted', 'struck'].includes(when))).toBe(true);
  }
  for (const { army } of lists) expect(pointsOf(faction, spread(army))).toBeGreaterThanOrEqual(47);
  for (const card of scenarios) expect(halfOfCard(card, 0).banners.some(({ owner }) => owner !== null)).toBe(faction === undead);
});

test('no two scenarios share a rank, and no two units a figure', () => {
  expect(new Set(factions.flatMap(({ scenarios }) => scenarios.map(({ rank }) => rank))).size).toBe(21);
  expect(new Set(factions.flatMap(({ units }) => units.map(({ figure }) => JSON.stringify(figure)))).size).toBe(15);
});

test.each([
  [(faction) => delete faction.decks[0].cards.valour, /Expected 20 cards/],
  [(faction) => Object.assign(faction.spares, { nothing: 1 }), /a lore card .*nothing/],
  [(faction) => Object.assign(faction.lists[0].army, { sunfeather: 2 }), /at most one legend/],
  [(faction) => faction.scenarios[0].marks.splice(4, 1, '.'.repeat(12)), /deployment hexes/],
  [(faction) => faction.scenarios[0].terrain.splice(3, 1, 'r'.repeat(11)), /in a river/],
  [(faction) => Object.assign(faction.lore[1], { when: 'order' }), /no meaning at the time/],
  [(faction) => Object.assign(faction.units[0], { id: 'valour' }), /two things have the id/],
])('content that is spoilt is refused: %#', (spoil, cause) => {
  const content = structuredClone(builtIn);
  spoil(content.factions[0]);
  expect(refusalsOf('battle', content)).toMatch(cause);
});
