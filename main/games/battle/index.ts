import tutorial from '../../../assets/tutorials/battle.json' with { type: 'json' };
import { savedArmySchema, spread } from '../../../shared/games/battle/army';
import { contentSchema, contentShape, optionsSchema } from '../../../shared/games/battle/content';
import type { Battle } from '../../../shared/games/battle/terms';
import { SEATS } from '../../../shared/games/battle/words';
import type { GameKit } from '../../engine/game';
import { range, sum } from '../../engine/list';
import { Random } from '../../engine/random';
import { normal } from './bot/normal';
import { wits } from './bot/wits';
import { check } from './check';
import { odds } from './combat/odds';
import { explain } from './explain';
import { builtIn, format } from './format';
import { imagine } from './imagine';
import { migrations } from './migrations';
import type { Play } from './play';
import { rules } from './rules';
import { newState } from './setup/field';
import { savedArmyFaults } from './setup/saved-army';
import { type State, stateSchema } from './state';
import { view } from './view';
import { war } from './war';
import { buildWorld } from './world';

/** The field is made by the players' own cards, so there is one way to play. */
const SCENARIO = 'pitched-battle';

/** The computer makes each choice before the first turn, for either seat knowing only what that seat would. */
function quickStart(play: Play): void {
  const random = Random.seeded(play.table.roll(range(2 ** 12)));
  while (play.state.stage !== 'battle') {
    const decision = rules.ask(play);
    rules.answer(play, normal({ world: play.world, state: imagine(play, decision.seat, random) }, decision, random));
  }
}

export const battle: GameKit<State, Battle> = {
  contentSchema,
  contentShape,
  optionsSchema,
  builtIn,
  format,
  migrations,

  create(content, options) {
    const world = buildWorld(content, options);
    return {
      seats: SEATS.length,
      schema: stateSchema,
      setup(table) {
        const state = newState(world, table);
        if (options.quick) quickStart({ world, state, table });
        return state;
      },
      decision: (state) => state.outcome ?? rules.ask({ world, state }),
      apply: (state, action, table) => rules.answer({ world, state, table }, action),
      view: (state, seat) => view({ world, state }, seat),
      explain: (state, seat) => explain({ world, state }, seat),
      imagine: (state, seat, random) => imagine({ world, state }, seat, random),
      check: (state) => check({ world, state }),
      summary: ({ round, sides }) => ({ scenario: SCENARIO, round, sides: sides.map(({ faction }) => faction) }),
      normal: (state, decision, random) => normal({ world, state }, decision, random),
      wits: wits(world),
    };
  },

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
  lists: { schema: savedArmySchema, faults: savedArmyFaults },
};
