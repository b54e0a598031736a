import tutorial from '#assets/tutorials/battle.json' with { type: 'json' };
import type { GameKit } from '#main/engine/game.ts';
import { range, sum } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { spread } from '#shared/games/battle/army.ts';
import { SEATS } from '#shared/games/battle/constants.ts';
import { contentSchema, contentShape, optionsSchema } from '#shared/games/battle/content.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import { heuristics } from './ai/heuristics.ts';
import { normal } from './ai/normal.ts';
import { unasked } from './ai/unasked.ts';
import { check } from './rules/check.ts';
import { determinize } from './rules/determinize.ts';
import { builtIn, format } from './rules/format.ts';
import { migrations } from './rules/migrations.ts';
import type { Play } from './rules/play.ts';
import { rules } from './rules/rules.ts';
import { newState } from './rules/setup/field.ts';
import { savedArmies } from './rules/setup/saved-army.ts';
import { type State, stateSchema } from './rules/state.ts';
import { war } from './rules/war/war.ts';
import { buildWorld } from './rules/world.ts';
import { deeds } from './view/deeds.ts';
import { explain } from './view/explain.ts';
import { finalScore } from './view/final-score.ts';
import { measures } from './view/measures.ts';
import { odds } from './view/odds.ts';
import { view } from './view/view.ts';

/** The field is made by the players' own cards, so there is one way to play. */
const SCENARIO = 'pitched-battle';

/** The computer makes each choice before the cards are dealt, for either seat knowing only what that seat would. */
function quickStart(play: Play): void {
  const random = Random.seeded(play.referee.roll(range(2 ** 12)));
  while (play.state.stage !== 'battle') {
    const decision = rules.ask(play);
    if (decision.prompt.rule === 'B7' && !play.world.options.handsChosen) return;
    rules.answer(play, normal({ world: play.world, state: determinize(play, decision.seat, random) }, decision, random));
  }
}

export const battle: GameKit<State, Battle> = {
  contentSchema,
  contentShape,
  optionsSchema,
  builtIn,
  deeds,
  format,
  migrations,

  create(content, options) {
    const world = buildWorld(content, options);
    return {
      seats: SEATS.length,
      duel: true,
      schema: stateSchema,
      setup(referee) {
        const state = newState(world, referee);
        if (options.quick) quickStart({ world, state, referee });
        return state;
      },
      decision: (state) => state.outcome ?? rules.ask({ world, state }),
      apply: (state, action, referee) => rules.answer({ world, state, referee }, action),
      unasked: (state, decision, askingOf) => unasked({ world, state }, decision, askingOf),
      view: (state, seat) => view({ world, state }, seat),
      explain: (state, seat) => explain({ world, state }, seat),
      determinize: (state, seat, random) => determinize({ world, state }, seat, random),
      check: (state) => check({ world, state }),
      score: finalScore,
      summary: ({ round, sides }) => ({ scenario: SCENARIO, round, sides: sides.map(({ faction }) => faction) }),
      measures,
      normal: (state, decision, random) => normal({ world, state }, decision, random),
      heuristics: heuristics(world),
    };
  },

  sides: ({ factions }) => factions.map(({ id }) => id),

  scenarios: (_, seats) => (seats === SEATS.length ? [{ id: SCENARIO, options: { factions: [null, null], quick: false } }] : []),

  tutorial,
  campaigns: war,

  count: ({ commands, factions }) => ({
    factions: factions.length,
    units: sum(factions, ({ units }) => units.length),
    commands: sum(commands, ({ copies }) => copies),
    lore: sum(factions, ({ decks, spares }) => spread(spares).length + sum(decks, ({ cards }) => spread(cards).length)),
    scenarios: sum(factions, ({ scenarios }) => scenarios.length),
    lists: sum(factions, ({ lists }) => lists.length),
  }),

  odds,
  lists: savedArmies,
};
