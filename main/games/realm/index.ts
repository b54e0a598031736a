import tutorial from '#assets/tutorials/realm.json' with { type: 'json' };
import type { GameKit } from '#main/engine/game.ts';
import { sum } from '#main/engine/list.ts';
import { goalsSchema } from '#shared/games/realm/advice.ts';
import { LENGTHS, outingId } from '#shared/games/realm/calendar.ts';
import { LAND_SEEDS } from '#shared/games/realm/constants.ts';
import { contentSchema, contentShape, optionsSchema } from '#shared/games/realm/content.ts';
import { lay } from '#shared/games/realm/lands.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import { odds } from './ai/best-play/odds.ts';
import { forecast } from './ai/forecast.ts';
import { heuristics } from './ai/heuristics.ts';
import { normal } from './ai/normal.ts';
import { enemyChoice } from './ai/solver/solve.ts';
import { check } from './rules/check.ts';
import { determinize } from './rules/determinize.ts';
import { builtIn, format } from './rules/format.ts';
import { migrations } from './rules/migrations.ts';
import { rules } from './rules/rules.ts';
import { setup } from './rules/setup.ts';
import { type State, stateSchema } from './rules/state.ts';
import { buildWorld } from './rules/world.ts';
import { saga } from './saga/kit.ts';
import { deeds } from './view/deeds.ts';
import { finalScore } from './view/final-score.ts';
import { journey } from './view/journey.ts';
import { measures } from './view/measures.ts';
import { adviceOf, decisionOf, inTheOpen } from './view/secrets.ts';
import { unasked } from './view/unasked.ts';
import { view } from './view/view.ts';

export const realm: GameKit<State, Realm> = {
  contentSchema,
  contentShape,
  optionsSchema,
  odds,
  builtIn,
  deeds,
  format,
  migrations,
  tutorial,

  create(content, options) {
    const world = buildWorld(content, options);
    return {
      seats: options.heroes.length,
      ...(options.together && { cooperative: true }),
      schema: stateSchema,
      setup(referee) {
        const state = setup(world, referee);
        rules.settle({ world, state, referee });
        return state;
      },
      decision: (state) => state.outcome ?? decisionOf({ world, state }),
      apply: (state, action, referee) => rules.answer({ world, state, referee }, action),
      house: (state, decision) => enemyChoice({ world, state }, decision),
      unasked: (state, ...asked) => unasked({ world, state }, ...asked),
      view: (state, seat) => view({ world, state }, seat),
      inTheOpen,
      explain: (state, seat) => adviceOf({ world, state }, seat),
      consult: (state, seat, goals) => goalsSchema.parse(goals).map((hexes) => journey({ world, state }, seat, hexes)),
      forecast: (state, seat, random) => forecast({ world, state }, seat, random),
      determinize: (state, seat, random) => determinize(world, state, seat, random),
      check: (state) => check({ world, state }),
      score: (state, seat, outcome) => finalScore(state, seat, outcome, options),
      summary: (state) => ({
        scenario: outingId(options.scenario, options.length),
        round: state.round,
        sides: state.heroes.map(({ id }) => id),
      }),
      measures: (state, events) => measures({ world, state }, events),
      normal: (state, decision) => normal({ world, state }, decision),
      heuristics: heuristics(world),
    };
  },

  lands: {
    lay,
    choose: (options, land, seed) => ({ ...options, land, landSeed: seed === undefined ? undefined : seed % LAND_SEEDS }),
  },

  sides: ({ heroes }) => heroes.map(({ id }) => id),

  scenarios: (content, seats) =>
    LENGTHS.flatMap((length) =>
      content.scenarios.flatMap(({ id }) => {
        const { data: options } = optionsSchema.safeParse({ scenario: id, length, heroes: Array(seats).fill(null) });
        return options ? [{ id: outingId(id, length), options }] : [];
      }),
    ),

  together: (options) => ({ ...options, together: true }),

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
