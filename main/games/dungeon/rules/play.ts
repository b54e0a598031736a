import { draw } from '#main/engine/deck.ts';
import { missing, must, range } from '#main/engine/list.ts';
import { clamp } from '#main/engine/numbers.ts';
import type { Referee } from '#main/engine/referee.ts';
import type { Handlers } from '#main/engine/steps.ts';
import type { Decision, Seat } from '#shared/game.ts';
import { ASKS, type Ask, type DungeonAction, type DungeonPrompt } from '#shared/games/dungeon/actions.ts';
import type { Adventure } from '#shared/games/dungeon/adventures.ts';
import { type CardId, type DeckName, type FoeId, MOST_HEROES, type Stat } from '#shared/games/dungeon/constants.ts';
import type { DungeonEvent, Roll } from '#shared/games/dungeon/events.ts';
import type { Group, Measure, Moment, PieceVerb, SeatVerb, TRAITS } from '#shared/games/dungeon/language.ts';
import type { Square } from '#shared/games/dungeon/squares.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { addLuck } from '#shared/luck.ts';
import type { Layout } from './layout.ts';
import type { Foe, Hero, State, Turn } from './state.ts';
import type { Step } from './steps.ts';
import type { Quest } from './traits.ts';
import type { World } from './world.ts';

export { cardActions, next } from '#main/engine/play.ts';

/** What it takes to look at a game. */
export interface Position {
  world: World;
  state: State;
  /** Remembered by `layoutOf`. A rule that changes a tile calls `relay`. */
  layout?: Layout | undefined;
}

/** What it takes to change one. */
export interface Play extends Position {
  referee: Referee<DungeonEvent>;
}

export interface DungeonCards {
  game: Dungeon;
  position: Position;
  play: Play;
  piece: Hero | Foe;
  verb: PieceVerb;
  seatVerb: SeatVerb;
  group: Group;
  trait: (typeof TRAITS)[number];
  measure: Measure;
  stat: Stat;
  moment: Moment;
  replaceable: 'damage' | 'afflict';
  cost: 'hp' | 'surge' | 'experience' | 'power' | 'item';
}

export type DungeonHandlers<Name extends Step['step']> = Pick<Handlers<Position, Play, Step, Dungeon>, Name>;

export const DONE: DungeonAction = { type: 'done' };

/** A phase offers dozens of squares, so each square's action is made once. */
const SQUARE_ACTIONS: DungeonAction[] = [];

export function squareAction(square: Square): DungeonAction {
  while (SQUARE_ACTIONS.length <= square) SQUARE_ACTIONS.push({ type: 'square', square: SQUARE_ACTIONS.length });
  return SQUARE_ACTIONS[square] as DungeonAction;
}

export const heroActions = (seats: readonly Seat[]): DungeonAction[] => seats.map((seat) => ({ type: 'hero', seat }));

export function asks(seat: Seat, ask: Ask, actions: DungeonAction[], about?: { card?: CardId; hero?: Seat }): Decision<Dungeon> {
  const prompt: DungeonPrompt = { ask, rule: ASKS[ask] };
  if (about?.card !== undefined) prompt.card = about.card;
  if (about?.hero !== undefined) prompt.hero = about.hero;
  return { seat, prompt, actions };
}

export const heroAt = ({ state }: Position, seat: Seat): Hero => state.heroes[seat] ?? missing('such hero');
export const activeHero = ({ state }: Position): Hero => state.heroes[state.turn.seat] ?? missing('active hero');
export const foeWith = ({ state }: Position, id: FoeId | undefined): Foe | undefined => state.foes.find((foe) => foe.id === id);
/** As a piece of the card language, a hero's number is its seat, and the foes' follow. */
export const foePiece = (foe: FoeId): number => MOST_HEROES + foe;
export const adventureOf = ({ world, state }: Position): Adventure => must(world.adventure ?? state.delve, 'adventure');
export const questOf = (position: Position): Quest => position.world.quest(adventureOf(position));

export function layoutOf(position: Position): Layout {
  position.layout ??= position.world.layout(position.state.tiles);
  return position.layout;
}

export function relay(play: Play): void {
  play.layout = undefined;
}

/** The seat that decides what concerns the whole party. */
export function leader({ world: { options }, state: { turn } }: Position): Seat {
  return options.leaders.includes(turn.seat) ? turn.seat : (options.leaders[0] ?? turn.seat);
}

export const roundOf = ({ turns, heroes }: State): number => Math.floor(turns / heroes.length) + 1;

export function newTurn(seat: Seat, phase: Turn['phase']): Turn {
  return { seat, phase, moves: 0, attacked: false, extra: 0, paused: 0, twenty: false, looted: false, quiet: false };
}

export const drawCard = ({ state, referee }: Play, deck: DeckName): CardId | undefined =>
  draw(state.decks[deck], referee, { type: 'reshuffled', deck });

/** Draws until a card is wanted, and discards the rest. It draws nothing when no such card is left. */
export function drawUntil(play: Play, name: DeckName, wanted: (card: CardId) => boolean): CardId | undefined {
  const deck = play.state.decks[name];
  if (!deck.cards.some(wanted) && !deck.discards.some(wanted)) return undefined;
  for (;;) {
    const card = must(drawCard(play, name), 'card left');
    if (wanted(card)) return card;
    deck.discards.push(card);
  }
}

const D20 = range(20).map((face) => face + 1);

export function rollD20(play: Play, roll: Omit<Roll, 'type' | 'die' | 'success'>): Roll {
  const die = play.referee.roll(D20);
  const { purpose, seat, bonus, need, card, foe } = roll;
  const event: Roll = { type: 'roll', purpose, seat, die, bonus, need, success: die + bonus >= need };
  if (card !== undefined) event.card = card;
  if (foe !== undefined) event.foe = foe;
  const { luck } = heroAt(play, seat);
  const chance = chanceOf(bonus, need);
  if (purpose === 'blow') addLuck(luck.dodges, !event.success, 1 - chance);
  else {
    addLuck(luck.rolls, event.success, chance);
    addLuck(luck.twenties, die === 20, 1 / 20);
  }
  play.referee.report(event);
  return event;
}

export const chanceOf = (bonus: number, need: number): number => clamp(21 - need + bonus, 0, 20) / 20;

/** A game can end in the middle of any step: nothing pending happens. */
export function endGame({ state, referee }: Play, ending: string): void {
  if (state.outcome) return;
  state.outcome = { winners: ending === 'won' ? range(state.heroes.length) : [], ending };
  state.steps.length = 0;
  referee.report({ type: 'over', ending });
}

/** D43. Undefined outside a campaign, and in one begun in format 1. */
export const growthOf = ({ world }: Position) => (world.options.purse ? world.content.growth : undefined);
