import tutorial from '../../../assets/tutorials/realm.json' with { type: 'json' };
import { LENGTHS, outingId } from '../../../shared/games/realm/calendar';
import { contentSchema, contentShape, optionsSchema } from '../../../shared/games/realm/content';
import type { Realm } from '../../../shared/games/realm/terms';
import type { GameKit } from '../../engine/game';
import { sum } from '../../engine/list';
import { normal } from './bot/normal';
import { wits } from './bot/wits';
import { check } from './check';
import { odds } from './combat/best-play/odds';
import { enemyChoice } from './combat/solver/solve';
import { forecast } from './forecast';
import { builtIn, format } from './format';
import { imagine } from './imagine';
import { migrations } from './migrations';
import { rules } from './rules';
import { saga } from './saga';
import { adviceOf, decisionOf, inTheOpen } from './secrets';
import { setup } from './setup';
import { type State, stateSchema } from './state';
import { view } from './view';
import { buildWorld } from './world';

export const realm: GameKit<State, Realm> = {
  contentSchema,
  contentShape,
  optionsSchema,
  odds,
  builtIn,
  format,
  migrations,
  tutorial,

  create(content, options) {
    const world = buildWorld(content, options);
    return {
      seats: options.heroes.length,
      schema: stateSchema,
      setup(table) {
        const state = setup(world, table);
        rules.settle({ world, state, table });
        return state;
      },
      decision: (state) => state.outcome ?? decisionOf({ world, state }),
      apply: (state, action, table) => rules.answer({ world, state, table }, action),
      house: (state, decision) => enemyChoice({ world, state }, decision),
      view: (state, seat) => view({ world, state }, seat),
      inTheOpen,
      explain: (state, seat) => adviceOf({ world, state }, seat),
      forecast: (state, seat, random) => forecast({ world, state }, seat, random),
      imagine,
      check: (state) => check({ world, state }),
      summary: (state) => ({
        scenario: outingId(options.scenario, options.length),
        round: state.round,
        sides: state.heroes.map(({ id }) => id),
      }),
      normal: (state, decision) => normal({ world, state }, decision),
      wits: wits(world),
    };
  },

  scenarios: (content, seats) =>
    LENGTHS.flatMap((length) =>
      content.scenarios.flatMap(({ id }) => {
        const { data: options } = optionsSchema.safeParse({ scenario: id, length, heroes: Array(seats).fill(null) });
        return options ? [{ id: outingId(id, length), options }] : [];
      }),
    ),

  campaigns: saga,

  count: (content) => ({
    hexes: sum(content.map.terrain, (row) => row.replaceAll('.', '').length),
    heroes: content.heroes.length,
    scenarios: content.scenarios.length,
    commonAdventures: Object.values(content.adventures).flat().length,
    scenarioAdventures: sum(content.scenarios, (scenario) => Object.values(scenario.adventures).flat().length),
    story: sum(content.scenarios, (scenario) => scenario.story.length),
    skills: content.skills.length,
    assets: content.assets.length,
  }),
};
