import tutorial from '#assets/tutorials/dungeon.json' with { type: 'json' };
import type { GameKit } from '#main/engine/game.ts';
import { sum } from '#main/engine/list.ts';
import { DELVE } from '#shared/games/dungeon/constants.ts';
import { contentSchema, contentShape, optionsSchema } from '#shared/games/dungeon/content.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { campChoice } from './ai/camp.ts';
import { heuristics } from './ai/heuristics.ts';
import { normal } from './ai/normal.ts';
import { askedFor, obeying } from './ai/orders.ts';
import { unasked } from './ai/unasked.ts';
import { camp } from './rules/camp.ts';
import { campaigns } from './rules/campaign.ts';
import { check } from './rules/check.ts';
import { determinize } from './rules/determinize.ts';
import { builtIn, format } from './rules/format.ts';
import { migrations } from './rules/migrations.ts';
import { roundOf } from './rules/play.ts';
import { rules } from './rules/rules.ts';
import { setup } from './rules/setup.ts';
import { type State, stateSchema } from './rules/state.ts';
import { buildWorld } from './rules/world.ts';
import { deeds } from './view/deeds.ts';
import { explain } from './view/explain.ts';
import { finalScore } from './view/final-score.ts';
import { measures } from './view/measures.ts';
import { consult } from './view/threats.ts';
import { view } from './view/view.ts';

export const dungeon: GameKit<State, Dungeon> = {
  contentSchema,
  contentShape,
  optionsSchema,
  builtIn,
  deeds,
  format,
  migrations,
  campaigns: { ...campaigns, camp: { ...camp, normal: campChoice } },
  tutorial,

  create(content, options) {
    const world = buildWorld(content, options);
    return {
      seats: options.party.length,
      cooperative: true,
      noSecrets: true,
      schema: stateSchema,
      setup: (referee) => setup(world, referee),
      decision: (state) => state.outcome ?? rules.ask({ world, state, layout: undefined }),
      apply: (state, action, referee) => rules.answer({ world, state, layout: undefined, referee }, action),
      view: (state) => view({ world, state }),
      explain: (state, seat) => explain({ world, state }, seat),
      consult: (state, seat, question) => consult({ world, state }, seat, question),
      unasked: (state, decision, askingOf) => unasked({ world, state, layout: undefined }, decision, askingOf),
      determinize: (state, _, random) => determinize({ world, state }, random),
      check: (state) => check({ world, state }),
      score: (state, _, outcome) => finalScore(state, options, outcome),
      measures: (state, events) => measures({ world, state }, events),
      summary: (state) => ({
        scenario: options.adventure,
        round: roundOf(state),
        sides: state.heroes.map(({ id }) => id),
      }),
      normal: (state, decision) => normal({ world, state, layout: undefined }, decision),
      heuristics: heuristics(world),
      orders: {
        obeying: (state, decision, orders, people) => obeying({ world, state, layout: undefined }, decision, orders, people),
        askedFor: (action, orders) => askedFor(world, action, orders),
      },
    };
  },

  sides: ({ heroes }) => heroes.map(({ id }) => id),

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
