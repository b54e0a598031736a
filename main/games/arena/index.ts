import messages from '#assets/locales/en/arena-setup.json' with { type: 'json' };
import tutorial from '#assets/tutorials/arena.json' with { type: 'json' };
import type { GameKit } from '#main/engine/game.ts';
import { sum } from '#main/engine/list.ts';
import { Fault } from '#shared/fault.ts';
import {
  contentSchema,
  contentShape,
  type DeckList,
  deckListSchema,
  optionsSchema,
  readyMade,
} from '#shared/games/arena/content.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { heuristics } from './ai/heuristics.ts';
import { normal, quickStart } from './ai/normal.ts';
import { unasked } from './ai/unasked.ts';
import { ladder } from './ladder/kit.ts';
import { check } from './rules/check.ts';
import { deckFaults } from './rules/decks.ts';
import { determinize } from './rules/determinize.ts';
import { builtIn, format } from './rules/format.ts';
import { migrations } from './rules/migrations.ts';
import { odds } from './rules/odds.ts';
import { type Play, playing, position } from './rules/play.ts';
import { rules } from './rules/rules.ts';
import { setup } from './rules/setup.ts';
import { type State, stateSchema } from './rules/state.ts';
import { buildWorld } from './rules/world.ts';
import { deeds } from './view/deeds.ts';
import { explain } from './view/explain.ts';
import { finalScore } from './view/final-score.ts';
import { view } from './view/view.ts';

const SCENARIO = 'skirmish';

export const arena: GameKit<State, Arena> = {
  contentSchema,
  contentShape,
  optionsSchema,
  builtIn,
  deeds,
  format,
  migrations,
  odds,
  tutorial,
  campaigns: ladder,
  lists: {
    schema: deckListSchema,
    faults: deckFaults,
    faultMessages: messages.faults,
    seat: (options, seat, deck: DeckList) => ({ ...options, sides: options.sides.with(seat, deck) }),
  },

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
    const world = buildWorld(content, options);
    const seats = options.sides.length;
    const hurry = (play: Play) => {
      if (options.quick) quickStart(play, options.quickRedraw ? ['prize', 'swap'] : ['prize', 'swap', 'redraw']);
    };
    return {
      seats,
      duel: true,
      schema: stateSchema,
      setup(referee) {
        const play = setup(world, options, referee);
        rules.settle(play);
        hurry(play);
        return play.state;
      },
      decision: (state) => state.outcome ?? rules.ask(position(world, state)),
      apply(state, action, referee) {
        const play = playing(world, state, referee);
        rules.answer(play, action);
        hurry(play);
      },
      unasked: (state, decision, askingOf) => unasked(position(world, state), decision, askingOf),
      view: (state, seat) => view(position(world, state), seat),
      explain: (state, seat) => explain(position(world, state), seat),
      determinize: (state, seat, random) => determinize(world, state, seat, random),
      check: (state) => check(position(world, state), seats),
      score: finalScore,
      summary: ({ round, players }) => ({ scenario: SCENARIO, round, sides: players.map(({ warband }) => warband) }),
      normal: (state, decision, random) => normal(position(world, state), decision, random),
      heuristics: heuristics(world),
    };
  },

  sides: ({ warbands }) => warbands.map(({ id }) => id),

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
