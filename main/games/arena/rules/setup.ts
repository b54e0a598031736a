import { at, mapValues, subsets } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import { type ArenaAction, PASS } from '#shared/games/arena/actions.ts';
import { type CardId, DECKS, type DeckName, type FighterId, tokenCount } from '#shared/games/arena/constants.ts';
import { type ArenaOptions, type DeckList, readyMade } from '#shared/games/arena/content.ts';
import { BOARD_COLUMNS, BOARD_ROWS, type Hex, type Laid, PLAIN } from '#shared/games/arena/field.ts';
import { CLIMBER } from '#shared/games/arena/ladder.ts';
import { discard, draw } from './decks.ts';
import { rollOff } from './dice.ts';
import { isEdge, nearest } from './ground.ts';
import {
  type ArenaHandlers,
  among,
  asks,
  fighterAt,
  hexActions,
  next,
  type Play,
  type Position,
  playerAt,
  playing,
  roundTheTable,
  seatAfter,
  stands,
} from './play.ts';
import { prizeOffers } from './prizes.ts';
import { refill, seatActions } from './round.ts';
import { type Fighter, NO_DEEDS, NOWHERE, type Player, type State } from './state.ts';
import type { Step } from './steps.ts';
import { handSize } from './twists.ts';
import { freeStarts } from './verbs.ts';
import type { World } from './world.ts';

/** A6: a long edge has 7 half hexes, and 3 must meet. */
const MOST_OFFSET = 4;
/** A7: two hexes between any two. */
const TOKENS_APART = 3;

function newPlayer(world: World, { warband, cards }: DeckList, referee: Play['referee']): Player {
  const chosen = new Set(cards);
  const piles = (deck: DeckName) => ({
    cards: referee.shuffle(world.pool(warband)[deck].filter((card) => chosen.has(card))),
    discards: [],
    hand: [],
  });
  const luck = () => ({ rolled: 0, successes: 0, sixths: 0 });
  return {
    warband,
    glory: 0,
    spent: 0,
    activations: 0,
    objectives: piles('objectives'),
    power: piles('power'),
    scored: [],
    deeds: { ...NO_DEEDS },
    used: [],
    kills: 0,
    luck: { attack: luck(), defence: luck(), magic: luck() },
  };
}

const newFighter = (id: FighterId, seat: Seat, card: CardId): Fighter => ({
  id,
  seat,
  card,
  hex: NOWHERE,
  out: false,
  wounds: 0,
  inspired: false,
  moved: false,
  charged: false,
  guard: false,
  upgrades: [],
});

/** A5 */
export function setup(world: World, { sides, prizes, flags = {} }: ArenaOptions, referee: Play['referee']): Play {
  const { warbands } = world.content;
  const left = referee.shuffle(warbands.filter(({ id }) => !sides.some((side) => side?.warband === id)));
  const players = sides.map((side) => {
    const ready = readyMade(side ? world.warband(side.warband) : (left.pop() ?? referee.roll(warbands)));
    return newPlayer(world, { ...ready, cards: side?.cards ?? ready.cards }, referee);
  });
  const fighters: Fighter[] = [];
  players.forEach(({ warband }, seat) => {
    for (const { id } of world.warband(warband).fighters) fighters.push(newFighter(fighters.length, seat, id));
  });
  const state: State = {
    round: 0,
    active: null,
    starter: null,
    boards: [],
    tokens: [],
    revealed: false,
    lethal: [],
    players,
    fighters,
    ongoing: [],
    counters: mapValues(flags, (n) => Math.max(0, n)),
    steps: [],
    outcome: null,
  };
  const play = playing(world, state, referee);
  next(play, ...(prizes ? prizeOffers(play, CLIMBER) : []), { step: 'open' });
  return play;
}

/** A6: the first roll-off orders the rest of the set-up. */
function open(play: Play): void {
  const ranked = rollOff(play, roundTheTable(play, 0), play.state.players.length);
  const first = at(ranked, 0);
  const each = (step: 'board' | 'lethal' | 'redraw', seats = roundTheTable(play, first)) =>
    seats.map((seat): Step => ({ step, seat }));
  next(play, { step: 'deal' }, ...each('redraw'), { step: 'muster' }, { step: 'round' });
  next(play, ...each('board', ranked), { step: 'token', seat: first }, ...each('lethal'));
}

/** A6, A35 */
function placesFor(laid: Laid[]): Pick<Laid, 'column' | 'row'>[] {
  const places = laid.length === 0 ? [{ column: 0, row: 0 }] : [];
  for (const board of laid) {
    for (const row of [board.row - BOARD_ROWS, board.row + BOARD_ROWS]) {
      for (let column = board.column - MOST_OFFSET; column <= board.column + MOST_OFFSET; column++) {
        const overlaps = laid.some((other) => other.row === row && Math.abs(other.column - column) < BOARD_COLUMNS);
        if (!overlaps && !places.some((place) => place.row === row && place.column === column)) places.push({ column, row });
      }
    }
  }
  return places;
}

const plainHexes = ({ field, state }: Position): Hex[] =>
  field.hexes.filter((hex) => field.ground[hex] === PLAIN && !among(state.tokens, hex) && !among(state.lethal, hex));

/** A7. Where not even an edge is left, the token goes as far from the others as it can. */
function tokenHexes(position: Position): Hex[] {
  const { tokens, players } = position.state;
  const plain = plainHexes(position);
  const last = tokens.length === tokenCount(players.length) - 1;
  for (let gap = TOKENS_APART; gap > 1; gap--) {
    const spaced = plain.filter((hex) => nearest(hex, tokens) >= gap);
    const inner = last ? spaced : spaced.filter((hex) => !isEdge(position, hex));
    if (spaced.length > 0) return inner.length > 0 ? inner : spaced;
  }
  return plain;
}

const unplaced = ({ state }: Position, seat: Seat) =>
  state.fighters.filter((fighter) => fighter.seat === seat && !stands(fighter));

export const setupSteps = {
  open: { run: open },

  board: {
    ask({ world, state }, { seat }) {
      const left = world.content.boards.filter(({ id }) => !state.boards.some(({ board }) => board === id));
      return asks(
        seat,
        'board',
        left.map(({ id }) => ({ type: 'board', board: id })),
      );
    },
    answer(play, { seat }, action) {
      if (action.type === 'board') next(play, { step: 'lay', seat, board: action.board });
    },
  },

  lay: {
    ask({ state }, { seat, board }) {
      const actions: ArenaAction[] = [];
      for (const { column, row } of placesFor(state.boards)) {
        actions.push({ type: 'lay', turned: false, column, row }, { type: 'lay', turned: true, column, row });
      }
      return asks(seat, 'lay', actions, { board });
    },
    answer(play, { seat, board }, action) {
      if (action.type !== 'lay') return;
      const { turned, column, row } = action;
      play.state.boards.push({ seat, board, turned, column, row });
      play.field = play.world.field(play.state.boards);
      play.referee.report({ type: 'laid', seat, board });
    },
  },

  token: {
    ask(position, { seat }) {
      const { tokens, players } = position.state;
      return asks(seat, 'token', hexActions(tokenHexes(position)), { count: tokenCount(players.length) - tokens.length });
    },
    answer(play, { seat }, action) {
      if (action.type !== 'hex') return;
      const { state, referee } = play;
      state.tokens.push(action.hex);
      const more = state.tokens.length < tokenCount(state.players.length);
      next(play, more ? { step: 'token', seat: seatAfter(play, seat) } : { step: 'reveal' });
      referee.report({ type: 'tokenPlaced', seat, hex: action.hex });
    },
  },

  /** Shuffling the numbers now is the same as shuffling them first, and leaves no secret in the state. */
  reveal: {
    run({ state, referee }) {
      referee.shuffle(state.tokens);
      state.revealed = true;
      referee.report({ type: 'tokensRevealed' });
    },
  },

  /** A8 */
  lethal: {
    ask: (position, { seat }) => asks(seat, 'lethal', [PASS, ...hexActions(plainHexes(position))]),
    answer({ state, referee }, { seat }, action) {
      if (action.type !== 'hex') return;
      state.lethal.push(action.hex);
      referee.report({ type: 'lethalPlaced', seat, hex: action.hex });
    },
  },

  /** A9 */
  deal: {
    run(play) {
      for (const seat of roundTheTable(play, 0)) refill(play, seat);
    },
  },

  redraw: {
    ask: (_, { seat }) =>
      asks(
        seat,
        'redraw',
        subsets(DECKS).map((decks) => (decks.length > 0 ? { type: 'redraw', decks } : PASS)),
      ),
    answer(play, { seat }, action) {
      if (action.type !== 'redraw') return;
      const player = playerAt(play, seat);
      discard(
        play,
        seat,
        action.decks.flatMap((deck) => player[deck].hand),
      );
      for (const deck of action.decks) draw(play, seat, deck, handSize(play, seat, deck));
    },
  },

  /** A10 */
  muster: { run: (play) => next(play, { step: 'firstToPlace', seat: at(rollOff(play, roundTheTable(play, 0), 1), 0) }) },

  firstToPlace: {
    ask: (position, { seat }) => asks(seat, 'firstToPlace', seatActions(position, seat)),
    answer(play, _, action) {
      if (action.type === 'seat') next(play, { step: 'place', seat: action.seat });
    },
  },

  place: {
    ask(position, { seat }) {
      const actions: ArenaAction[] = [];
      const starts = freeStarts(position, seat);
      for (const { id } of unplaced(position, seat)) for (const hex of starts) actions.push({ type: 'place', fighter: id, hex });
      return asks(seat, 'place', actions);
    },
    answer(play, { seat }, action) {
      if (action.type !== 'place') return;
      const { fighter, hex } = action;
      fighterAt(play, fighter).hex = hex;
      play.referee.report({ type: 'placed', fighter, hex });
      if (unplaced(play, seat).length === 0) play.state.starter ??= seat;
      const following = roundTheTable(play, seatAfter(play, seat)).find((each) => unplaced(play, each).length > 0);
      if (following !== undefined) next(play, { step: 'place', seat: following });
    },
  },
} satisfies Partial<ArenaHandlers>;
