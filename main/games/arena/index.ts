import tutorial from '../../../assets/tutorials/arena.json' with { type: 'json' };
import { Fault } from '../../../shared/fault';
import { contentSchema, contentShape, deckListSchema, optionsSchema, readyMade } from '../../../shared/games/arena/content';
import type { Arena } from '../../../shared/games/arena/terms';
import type { GameKit } from '../../engine/game';
import { sum } from '../../engine/list';
import { normal, quickStart } from './bot/normal';
import { wits } from './bot/wits';
import { check } from './check';
import { deckFaults } from './decks';
import { explain } from './explain';
import { builtIn, format } from './format';
import { imagine } from './imagine';
import { ladder } from './ladder';
import { migrations } from './migrations';
import { odds } from './odds';
import { type Play, playing, reading } from './play';
import { choosingPrizes } from './prizes';
import { rules } from './rules';
import { setup } from './setup';
import { type State, stateSchema } from './state';
import { view } from './view';
import { buildWorld } from './world';

const SCENARIO = 'skirmish';

export const arena: GameKit<State, Arena> = {
  contentSchema,
  contentShape,
  optionsSchema,
  builtIn,
  format,
  migrations,
  odds,
  tutorial,
  campaigns: ladder,
  lists: { schema: deckListSchema, faults: deckFaults },

  checkSetup(content, { sides }) {
    for (const side of sides) {
      if (!side) continue;
      const warband = content.warbands.find(({ id }) => id === side.warband);
      if (!warband) throw new Fault('unknownWarband', { id: side.warband });
      const cards = side.cards ?? readyMade(warband).cards;
      if (deckFaults(content, { ...side, cards }).length > 0) throw new Fault('illegalDeck');
    }
  },

  create(content, options) {
    const world = buildWorld(content);
    const seats = options.sides.length;
    // A quick start leaves the prizes to the player, and follows them.
    const hurry = (play: Play) => {
      if (options.quick && play.state.round === 0 && !choosingPrizes(play.state)) quickStart(play);
    };
    return {
      seats,
      schema: stateSchema,
      setup(table) {
        const play = setup(world, options, table);
        rules.settle(play);
        hurry(play);
        return play.state;
      },
      decision: (state) => state.outcome ?? rules.ask(reading(world, state)),
      apply(state, action, table) {
        const play = playing(world, state, table);
        rules.answer(play, action);
        hurry(play);
      },
      view: (state, seat) => view(reading(world, state), seat),
      explain: (state, seat) => explain(reading(world, state), seat),
      imagine: (state, seat, random) => imagine(world, state, seat, random),
      check: (state) => check(reading(world, state), seats),
      summary: ({ round, players }) => ({ scenario: SCENARIO, round, sides: players.map(({ warband }) => warband) }),
      normal: (state, decision, random) => normal(reading(world, state), decision, random),
      wits: wits(world),
    };
  },

  scenarios(_, seats) {
    const { data: options } = optionsSchema.safeParse({ sides: Array(seats).fill(null) });
    return options ? [{ id: SCENARIO, options }] : [];
  },

  count: ({ boards, warbands, universal }) => ({
    boards: boards.length,
    warbands: warbands.length,
    fighters: sum(warbands, ({ fighters }) => fighters.length),
    warbandCards: sum(warbands, ({ cards }) => cards.length),
    universalCards: universal.length,
  }),
};
