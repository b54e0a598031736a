import { z } from 'zod';
import type { GameKit } from '#main/engine/game.ts';
import { ranked } from '#main/engine/heuristics.ts';
import { range } from '#main/engine/list.ts';
import { Match } from '#main/engine/match.ts';
import type { Save } from '#main/storage/stored.ts';
import { graphSchema } from '#shared/campaign/graph.ts';
import type { GameTypes, Prompt } from '#shared/game.ts';
import { twistOptions } from '#shared/twists.ts';

const stateSchema = z.strictObject({
  turn: z.int(),
  steps: z.int(),
  /** Each seat's hidden card. */
  hands: z.array(z.string()),
  won: z.boolean(),
});
export type ToyState = z.infer<typeof stateSchema>;

const MOVES = ['step', 'roll', 'draw', 'pass', 'win'] as const;
export type Move = (typeof MOVES)[number];

export interface Toy {
  content: { title: string };
  options: { seats: number };
  prompt: Prompt & { card?: string };
  action: { type: Move; card?: string };
  event: { type: Move; card?: string };
  view: { steps: number; hand?: string };
  advice: { hand?: string };
}

export const toyGraph = graphSchema({
  play: z.strictObject({}),
  offers: z.strictObject({ wares: z.array(z.string()) }),
  verbs: [z.strictObject({ do: z.literal('coins'), n: z.int() })],
  measures: ['coins'],
});
const contentShape = z.strictObject({
  title: z.string(),
  campaigns: z.array(toyGraph).optional(),
  twists: z.array(z.strictObject({ id: z.string() })).optional(),
  trials: z.array(z.string()).optional(),
});

/** The least game that has chance, secrets, turns and an end. Every hidden card's name begins with "secret". */
export const toy: GameKit<ToyState, Toy> = {
  contentSchema: contentShape,
  contentShape,
  migrations: [],
  optionsSchema: z.strictObject({ seats: z.int().min(1), ...twistOptions }),
  builtIn: { title: 'Toy' },
  scenarios: (_, seats) => [{ id: 'toy', options: { seats } }],
  sides: () => [],
  tutorial: null,
  count: () => ({}),
  odds: (question) => ({ top: 1 / z.strictObject({ sides: z.int() }).parse(question).sides }),
  lists: {
    schema: z.array(z.string()),
    faults: (_, list: string[]) => (list.length > 0 ? [] : [{ code: 'empty', values: {} }]),
    faultMessages: {},
    seat: (options) => options,
  },
  campaigns: {
    graphSchema: toyGraph,
    carriedSchema: z.strictObject({ coins: z.int(), bought: z.array(z.string()) }),
    begin: () => ({ coins: 0, bought: [] }),
    party: () => ['toy'],
    options: () => ({ seats: 1 }),
    // A match is won with any steps, and each is a coin.
    fold({ carried }, { steps }) {
      carried.coins += steps;
      return { result: steps > 0 ? 'won' : 'lost', counters: { steps } };
    },
    apply({ carried }, { n }) {
      carried.coins += n;
    },
    measures: ({ carried: { coins } }) => ({ coins }),
    camp: {
      stockSchema: z.array(z.string()),
      lay: (_, { wares }, random) => random.shuffle([...wares]),
      actions: ({ carried, stock }) => (carried.coins > 0 ? stock.map((ware) => ({ type: 'buy', ware })) : []),
      apply({ carried, stock }, { ware }) {
        carried.coins--;
        carried.bought.push(...stock.splice(stock.indexOf(ware), 1));
      },
      normal: ({ carried, stock: [ware] }) => (carried.coins > 0 && ware ? { type: 'buy', ware } : undefined),
    },
  },
  create: (_, { seats }) => ({
    seats,
    schema: stateSchema,
    setup: () => ({ turn: 0, steps: 0, hands: range(seats).map((seat) => `secret-${seat}`), won: false }),
    decision: ({ turn, hands, won }) =>
      won
        ? { winners: [turn], ending: 'won' }
        : { seat: turn, prompt: { ask: 'turn', rule: 'T1', card: hands[turn] }, actions: MOVES.map((type) => ({ type })) },
    apply(state, { type }, referee) {
      const seat = state.turn;
      if (type === 'step') state.steps++;
      if (type === 'roll') state.steps += referee.roll([10, 20, 30]);
      if (type === 'draw') state.hands[seat] = `secret-${seat}-${referee.roll(['a', 'b'])}`;
      if (type === 'pass') state.turn = (seat + 1) % seats;
      if (type === 'win') state.won = true;
      referee.report({ type }, type === 'draw' ? { seat, event: { type, card: state.hands[seat] } } : undefined);
    },
    house: () => ({ type: 'pass' }),
    view: ({ steps, hands }, seat) => ({ steps, hand: hands[seat] }),
    explain: ({ hands }, seat) => ({ hand: hands[seat] }),
    determinize: (state, seat) => ({ ...state, hands: state.hands.map((card, owner) => (owner === seat ? card : 'guess')) }),
    check({ steps }) {
      if (steps < 0) throw new Error('steps are negative');
    },
    score: (_, seat, { winners }) => Number(winners.includes(seat)),
    summary: ({ steps }) => ({ scenario: 'toy', round: steps, sides: range(seats).map(String) }),
    normal: () => ({ type: 'pass' }),
    heuristics: {
      shortlist: (_, { actions }) => ({
        candidates: ranked<Toy>(actions, ({ type }) => Number(type === 'pass')),
        uncertainty: 10,
      }),
      evaluate: ({ steps }) => steps,
      farEnough: () => true,
      noise: 2,
    },
  }),
};

/** Stands in for `main/games/registry`, through `vi.mock`. */
export const registry = { games: { realm: toy }, builtInContent: () => toy.builtIn };

export function toySave(...moves: Move[]): Save {
  const content = { title: 'Toy' };
  const options = { seats: 1 };
  const match = Match.start<unknown, GameTypes>(toy.create(content, options), 1);
  for (const type of moves) match.act(0, [{ type }]);
  return { game: 'realm', players: [{ name: 'Ann "the\nBold"', control: 'person' }], content, options, match };
}
