import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtInContent } from '#main/games/registry.ts';
import { planSchema as arenaPlan, ladderSeats, withPlayers } from '#renderer/games/arena/setup/plan.ts';
import { planSchema as battlePlan } from '#renderer/games/battle/setup/plan.ts';
import { planSchema as dungeonPlan } from '#renderer/games/dungeon/setup/plan.ts';
import { planSchema as realmPlan } from '#renderer/games/realm/setup/plan.ts';
import { challengeSchema } from '#renderer/play/setup/challenge.ts';
import { changed } from '#renderer/play/setup/plan.ts';
import type { ArenaContent } from '#shared/games/arena/content.ts';
import type { BattleContent } from '#shared/games/battle/content.ts';
import type { DungeonContent } from '#shared/games/dungeon/content.ts';
import type { RealmContent } from '#shared/games/realm/content.ts';
import { settingsSchema } from '#shared/settings.ts';

const realm = builtInContent('realm') as RealmContent;
const dungeon = builtInContent('dungeon') as DungeonContent;
const arena = builtInContent('arena') as ArenaContent;
const battle = builtInContent('battle') as BattleContent;

const seated = (...sides: (string | null | undefined)[]) =>
  sides.map((side, at) => ({
    key: 5 - at,
    name: `Mira ${at}`,
    control: at ? ('hard' as const) : ('person' as const),
    side: side ?? null,
  }));

const GAMES = [
  {
    game: 'realm',
    schema: realmPlan(realm),
    side: realm.heroes[2]?.id,
    chosen: {
      tale: 'corpse-king',
      length: 'short',
      lands: { land: 'isles' },
      together: true,
      rout: false,
      lastStand: true,
      ruthless: true,
      playersControlEnemies: true,
    },
  },
  {
    game: 'dungeon',
    schema: dungeonPlan(dungeon),
    side: dungeon.heroes[1]?.id,
    chosen: {
      adventure: dungeon.adventures[1]?.id ?? '',
      surges: 0,
      handOver: true,
      ties: true,
      harsh: true,
      printed: true,
      picks: [],
    },
  },
  {
    game: 'arena',
    schema: arenaPlan(arena),
    side: arena.warbands[1]?.id,
    chosen: { quick: false, decks: { 5: 'mine' }, passing: { 5: true } },
  },
  { game: 'battle', schema: battlePlan(battle), side: battle.factions[1]?.id, chosen: { quick: true } },
] as const;

describe.each(GAMES)("$game's set-up", ({ game, schema, side, chosen }) => {
  const usual = schema.parse({});

  test('comes back whole from the settings', () => {
    const plan = { ...chosen, seats: seated(side, null) };
    const { setups } = settingsSchema.parse(JSON.parse(JSON.stringify({ setups: { [game]: plan } })));
    expect(schema.parse(setups[game])).toEqual(plan);
  });

  test('leaves a side that has gone to chance, and keeps the rest', () => {
    expect(schema.parse({ ...chosen, seats: seated('of-a-removed-pack', side) })).toEqual({
      ...chosen,
      seats: seated(null, side),
    });
  });

  test('has the usual seats in place of too few, too many, or two with one key', () => {
    const twins = seated(side, null).map((seat) => ({ ...seat, key: 0 }));
    for (const seats of [[], seated(...Array(6).fill(null)), twins]) expect(schema.parse({ seats })).toEqual(usual);
  });

  test('loses only the one choice that is damaged', () => {
    const plan = { ...chosen, seats: seated(side, null) };
    const damaged = fc.property(fc.constantFrom(...Object.keys(plan)), fc.jsonValue({ maxDepth: 2 }), (key, value) => {
      expect(schema.parse({ ...plan, [key]: value })).toEqual({ ...plan, [key]: expect.anything() });
    });
    fc.assert(damaged, { seed: 1, numRuns: 50 });
  });
});

test('a scenario or an adventure that has gone gives way to the first', () => {
  expect(realmPlan(realm).parse({ tale: 'gone', length: 'short' })).toMatchObject({
    tale: realm.scenarios[0]?.id,
    length: 'short',
  });
  expect(dungeonPlan(dungeon).parse({ adventure: 'gone' }).adventure).toBe(dungeon.adventures[0]?.id);
});

test('a campaign that 1.0.0 remembered among the single games gives way to a single game', () => {
  expect(realmPlan(realm).parse({ tale: 'saga' })).toEqual(realmPlan(realm).parse({}));
  expect(dungeonPlan(dungeon).parse({ adventure: 'embers-under-greyfell' })).toEqual(dungeonPlan(dungeon).parse({}));
  expect(arenaPlan(arena).parse({ mode: 'ladder' })).toEqual(arenaPlan(arena).parse({}));
  expect(battlePlan(battle).parse({ war: true })).toEqual(battlePlan(battle).parse({}));
});

test('a remembered trial that the ladder no longer has is none, and costs no other choice', () => {
  const schema = challengeSchema({ twists: [], trials: ['first', 'second'] });
  expect(schema.parse({})).toEqual({ trial: 0, difficulty: 'standard', oneLife: false });
  expect(schema.parse({ trial: 2 }).trial).toBe(2);
  expect(schema.parse({ trial: 3, difficulty: 'hard', oneLife: true })).toEqual({ trial: 0, difficulty: 'hard', oneLife: true });
});

test('a pick of powers is dropped when one of them has gone', () => {
  const picks = dungeon.heroes.map(({ id, pick }) => ({ hero: id, powers: pick }));
  const powers = dungeon.powers.filter(({ id }) => id !== picks[0]?.powers[0]);
  expect(dungeonPlan({ ...dungeon, powers }).parse({ picks }).picks).toEqual(picks.slice(1));
});

test("the ladder gives its climber a warband, and keeps a single match's seats and warbands", () => {
  const planned = seated(null, arena.warbands[1]?.id, arena.warbands[2]?.id);
  const ladder = ladderSeats(planned, arena);
  expect(ladder.map(({ side }) => side)).toEqual([arena.warbands[0]?.id, null]);
  expect(withPlayers(planned, changed(ladder, 4, { control: 'easy' }))).toEqual(changed(planned, 4, { control: 'easy' }));
});

test('settings without set-ups open, and a damaged set-up costs no other', () => {
  expect(settingsSchema.parse({ volume: 0.1 })).toMatchObject({ volume: 0.1, setups: {} });
  expect(settingsSchema.parse({ setups: { realm: 3, battle: { war: true } } }).setups).toEqual({
    realm: {},
    battle: { war: true },
  });
});
