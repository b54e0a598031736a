import { expect, test } from 'vitest';
import { normalBot } from '#main/games/realm/ai/normal.ts';
import { urgentGoals } from '#main/games/realm/ai/scenario-goals.ts';
import { villainHealth } from '#main/games/realm/rules/villain.ts';
import { contentSchema } from '#shared/games/realm/content.ts';
import { files } from '#test/support/realm-cards.ts';
import { event, hex, scene } from './scene.ts';

/** The top row's first hex is two from the town. */
const ROOT = hex.plains;

/** A game of The Creeping Blight on the small map, with a canker in each of these hexes and no other. */
function blighted(roots = [ROOT], more = {}) {
  const it = scene({
    scenario: 'creeping-blight',
    ...more,
    rules: { land: undefined, setup: [], appearsAt: 'field', ...more.rules },
  });
  it.state.markers.push(...roots.map((cell, id) => ({ id, kind: 'canker', cell })));
  return it.at('gate');
}
const hexesOf = (it, kind) => it.state.markers.filter((marker) => marker.kind === kind).map(({ cell }) => cell);

test('R64: a vine grows a hex toward the nearest site in every second round, and burns it', () => {
  const it = blighted().until(2);
  expect(hexesOf(it, 'briar')).toEqual([]);
  expect(hexesOf(it.until(3), 'briar')).toEqual([hex.home]);
  expect(hexesOf(it.until(5), 'briar')).toEqual([hex.home, hex.town]);
  expect(it.state.burnt).toEqual([hex.town]);
  expect(it.until(9).state.burnt).toEqual([hex.town, hex.stronghold]);
});

test('R64: against three heroes a vine grows in every round of Act II', () => {
  const grown = (heroes, round) => {
    const it = blighted([ROOT], { heroes });
    it.state.round = round;
    return hexesOf(it.until(round + 1), 'briar').length;
  };
  const three = ['hawthorne', 'mok', 'thorn'];
  expect([grown(three, 3), grown(three, 15), grown(three.slice(1), 15)]).toEqual([0, 1, 0]);
});

test('R64: the table tells which site will burn, and when', () => {
  const it = blighted([ROOT, hex.hills]);
  const { fires } = it.view();
  expect(fires[0]).toEqual({ kind: 'briar', root: ROOT, way: [hex.home, hex.town], hex: hex.town, round: 4 });
  expect(fires).toHaveLength(2);
  for (const { hex: site, round } of fires) {
    expect(it.until(round).state.burnt).not.toContain(site);
    expect(it.until(round + 1).state.burnt).toContain(site);
  }
});

test('R64: a canker is sown in the dry wilds, away from the sites and from another', () => {
  const it = blighted([], { cards: [event('seeds', { reward: [{ do: 'sow', marker: 'canker', n: 2 }] })] }).meets('seeds');
  const sown = hexesOf(it, 'canker').map((each) => it.world.board.cell(each));
  expect(sown).toHaveLength(2);
  for (const { site, gem, terrain, edges } of sown) {
    expect([site, gem, terrain === 'water']).toEqual([undefined, undefined, false]);
    expect(edges.map(({ to }) => it.world.board.cell(to)).filter((cell) => cell.site || sown.includes(cell))).toEqual([]);
  }
});

test('R64: sites that were burnt before the game do not count toward its loss', () => {
  const losses = [{ ending: 'overgrown', if: { is: 'atLeast', of: { measure: 'newlyBurnt' }, n: 2 } }];
  const it = blighted([ROOT], { burnt: ['shrine', 'city'], rules: { losses } }).until(5);
  expect(it.view().meters).toEqual([{ of: { measure: 'newlyBurnt' }, now: 1, limit: 2 }]);
  expect(it.until(10).state.outcome).toEqual({ winners: [], ending: 'overgrown' });
});

test('R65: a trophy cuts a briar anywhere, all that grew beyond withers, and a burnt site stays burnt', () => {
  const it = blighted([ROOT], { cards: [event('deed', { reward: [{ do: 'gold', n: 1 }] })] }).until(7);
  expect(it.at('town').can('destroy')).toBe(false);
  it.at('gate').meets('deed');
  expect(it.next.actions).toHaveLength(3);
  it.do(it.next.actions[1].type, it.next.actions[1]);
  expect(hexesOf(it, 'briar')).toEqual([hex.home]);
  expect(it.told('markersWithered')).toMatchObject([{ hexes: [hex.road] }]);
  expect(it.state.burnt).toEqual([hex.town]);
});

test('R65: uprooting a canker takes an action, withers its vine alone, and gains an ally and an adventure of any colour', () => {
  for (const [option, colour] of ['combat', 'exploration', 'social'].entries()) {
    const it = blighted([ROOT, hex.water]).until(3).at('plains').do('destroy');
    expect([it.actionsLeft, it.hero.damage, it.hero.allies]).toEqual([2, 0, 1]);
    expect(hexesOf(it, 'canker')).toEqual([hex.water]);
    expect(hexesOf(it, 'briar')).toHaveLength(1);
    const action = it.next.actions[option];
    expect(it.do(action.type, action).told('adventured')).toMatchObject([{ colour }]);
  }
});

test('R65: a canker feeds the Heartwood, and not Mother Bramble', () => {
  const healths = (it) => it.world.scenario.villain.phases.map((phase) => villainHealth(it, it.hero, phase));
  const [mother, heart] = healths(blighted([]));
  expect(healths(blighted())).toEqual([mother, heart + 2]);
});

test('the computer drops all else for a vine that is about to lose the game', () => {
  const losses = [{ ending: 'overgrown', if: { is: 'atLeast', of: { measure: 'newlyBurnt' }, n: 1 } }];
  const pressing = (rules) => {
    const it = blighted([ROOT, hex.water], { rules }).until(3);
    return urgentGoals(normalBot(it), it.hero).map((goal) => [goal.action.type, goal.hex]);
  };
  expect(pressing({})).toEqual([]);
  expect(pressing({ losses })).toContainEqual(['destroy', ROOT]);
});

test('a vine whose root is no other kind of marker is refused', () => {
  const scenarios = files.scenarios.map((each) => ({
    ...each,
    ...(each.id === 'creeping-blight' && {
      markers: each.markers.map((kind) => ({ ...kind, creeps: { root: kind.id, every: 1 } })),
    }),
  }));
  expect(contentSchema.safeParse({ ...files, scenarios }).error?.issues[0]).toMatchObject({ message: 'checks.marker' });
});
