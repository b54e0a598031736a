import tutorial from '../../../assets/tutorials/dungeon.json' with { type: 'json' };
import { contentSchema, contentShape, optionsSchema } from '../../../shared/games/dungeon/content';
import type { Dungeon } from '../../../shared/games/dungeon/terms';
import { DELVE } from '../../../shared/games/dungeon/words';
import type { GameKit } from '../../engine/game';
import { sum } from '../../engine/list';
import { normal } from './bot/normal';
import { wits } from './bot/wits';
import { campaigns } from './campaign';
import { check } from './check';
import { explain } from './explain';
import { builtIn, format } from './format';
import { imagine } from './imagine';
import { migrations } from './migrations';
import { rules } from './rules';
import { setup } from './setup';
import { type State, stateSchema } from './state';
import { view } from './view';
import { buildWorld } from './world';

export const dungeon: GameKit<State, Dungeon> = {
  contentSchema,
  contentShape,
  optionsSchema,
  builtIn,
  format,
  migrations,
  campaigns,
  tutorial,

  create(content, options) {
    const world = buildWorld(content, options);
    return {
      seats: options.party.length,
      schema: stateSchema,
      setup: (table) => setup(world, table),
      decision: (state) => state.outcome ?? rules.ask({ world, state, layout: undefined }),
      apply: (state, action, table) => rules.answer({ world, state, layout: undefined, table }, action),
      view: (state) => view({ world, state }),
      explain: (state, seat) => explain({ world, state }, seat),
      imagine: (state, _, random) => imagine({ world, state }, random),
      check: (state) => check({ world, state }),
      summary: ({ turns, heroes }) => ({
        scenario: options.adventure,
        round: Math.floor(turns / heroes.length) + 1,
        sides: heroes.map(({ id }) => id),
      }),
      normal: (state, decision) => normal({ world, state, layout: undefined }, decision),
      wits: wits(world),
    };
  },

  scenarios: (content, seats) =>
    [...content.adventures.filter(({ mostHeroes }) => seats <= mostHeroes).map(({ id }) => id), DELVE].flatMap((id) => {
      const { data: options } = optionsSchema.safeParse({ adventure: id, party: Array(seats).fill({}) });
      return options ? [{ id, options }] : [];
    }),

  count: (content) => ({
    heroes: content.heroes.length,
    powers: content.powers.length,
    tiles: content.tiles.filter(({ role }) => role !== 'start').length,
    monsters: sum(content.monsters, ({ copies }) => copies),
    villains: content.villains.length,
    encounters: content.encounters.length,
    treasure: content.treasure.length,
    adventures: content.adventures.length,
    campaigns: content.campaigns.length,
  }),
};
