import { expect } from 'vitest';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { arena } from '#main/games/arena/index.ts';
import { NOWHERE } from '#main/games/arena/rules/state.ts';
import { scopeOf } from '#shared/cards/play.ts';
import { isOutcome, same } from '#shared/game.ts';
import { allCards } from '#shared/games/arena/content.ts';
import { hexAt } from '#shared/games/arena/field.ts';

export const content = arena.contentSchema.parse(arena.builtIn);
export const cardOf = (id) => allCards(content).find((card) => card.id === id);
export const hex = (column, row) => hexAt([column, row]);

/** Bare but for the starting hexes along its first row, and a blocked hex at 6, 2. */
export const YARD = { id: 'yard', rows: ['SSSSSSS.', '.......', '......#.', '.......', '........'] };

/** Dice show the faces that a test has asked for, and then fall freely. */
class RiggedReferee extends Referee {
  faces = [];
  roll(faces) {
    if (this.faces.length === 0) return super.roll(faces);
    expect(faces).toContain(this.faces[0]);
    this.reveal();
    return this.faces.shift();
  }
}

export class Scene {
  log = [];
  referee = new RiggedReferee(Random.seeded(1), ({ event }) => this.log.push(event));
  /** While it is set, windows in which nothing can be played are not passed. */
  alwaysAsk = false;

  /** `changes` replace parts of the content. */
  constructor(warbands, { faces = [], quick = false, options = {}, ...changes } = {}) {
    const sides = warbands.map((warband) => ({ warband }));
    this.game = arena.create({ ...content, ...changes }, { sides, quick, ...options });
    this.referee.faces = faces;
    this.state = this.game.setup(this.referee);
  }

  get next() {
    return this.game.decision(this.state);
  }
  get ask() {
    return this.next.prompt?.ask;
  }
  get glory() {
    return this.state.players.map(({ glory }) => glory);
  }
  get advice() {
    return this.game.explain(this.state, this.next.seat);
  }
  /** The hexes on offer. */
  get hexes() {
    return this.next.actions.flatMap(({ hex }) => hex ?? []);
  }

  fighter = (card) => this.state.fighters.find((fighter) => fighter.card === card);
  id = (card) => this.fighter(card).id;
  profile = (card) => this.game.view(this.state, 0).fighters[this.id(card)].profile;
  events = (type) => this.log.filter((event) => event.type === type);
  offers = (action) => this.next.actions.some((legal) => same(legal, action));
  refusal = (action) => this.advice.refusals.find((refused) => same(refused.action, action))?.reason;

  /** Takes a legal action, and then each forced one. */
  does(action) {
    expect(this.next.actions).toContainEqual(action);
    for (let taken = action; taken; ) {
      this.game.apply(this.state, taken, this.referee);
      this.game.check(this.state);
      const { next } = this;
      taken = !isOutcome(next) && next.actions.length === 1 && !(next.window && this.alwaysAsk) && next.actions[0];
    }
    return this;
  }

  /** Each argument is the faces of one roll. */
  rolls(...rolls) {
    this.referee.faces.push(...rolls.flatMap((faces) => faces.split(' ')));
    return this;
  }

  passes(times = 1) {
    for (let time = 0; time < times; time++) this.does({ type: 'pass' });
    return this;
  }

  /** Passes, or takes the first action, until `reached`. */
  until(reached) {
    while (!isOutcome(this.next) && !reached(this)) {
      this.does(this.offers({ type: 'pass' }) ? { type: 'pass' } : this.next.actions[0]);
    }
    return this;
  }

  picks = (column, row) => this.does({ type: 'hex', hex: hex(column, row) });
  chooses = (card) => this.does({ type: 'fighter', fighter: this.id(card) });
  plays = (card) => this.does({ type: 'play', card });
  guards = (card) => this.does({ type: 'guard', fighter: this.id(card) });
  moves = (card, column, row) => this.does({ type: 'move', fighter: this.id(card) }).picks(column, row);
  strike = (card, target, weapon = 0) => ({ type: 'attack', fighter: this.id(card), weapon, target: this.id(target) });
  attacks = (card, target, weapon) => this.does(this.strike(card, target, weapon));
  charges = (card, column, row, target) =>
    this.does({ type: 'charge', fighter: this.id(card) }).does({ ...this.strike(card, target), hex: hex(column, row) });

  /** Puts cards in a hand. One that is not in the deck takes the place of another of its type. */
  gives(seat, ...cards) {
    for (const card of cards) {
      const { type } = cardOf(card);
      const piles = this.state.players[seat][type === 'objective' ? 'objectives' : 'power'];
      const index = piles.cards.includes(card)
        ? piles.cards.indexOf(card)
        : piles.cards.findIndex((each) => cardOf(each).type === type);
      piles.cards.splice(index, 1);
      piles.hand.push(card);
    }
    return this;
  }

  wears(card, ...upgrades) {
    const fighter = this.fighter(card);
    const player = this.state.players[fighter.seat];
    this.gives(fighter.seat, ...upgrades);
    fighter.upgrades.push(...player.power.hand.splice(-upgrades.length));
    player.spent += upgrades.length;
    player.glory += upgrades.length;
    return this;
  }

  /** Gives a fighter more of a stat for the round. */
  boosts(card, stat, n = 1, condition = undefined) {
    const { id, seat } = this.fighter(card);
    const ability = { when: 'always', stat, n, while: condition };
    this.state.ongoing.push({ scope: scopeOf(seat, 'quicken', id, id), ability, until: 'round', once: false });
    return this;
  }

  set(card, change) {
    Object.assign(this.fighter(card), change);
    return this;
  }
}

/**
 * The first activation of a match, seat 0's, with empty hands. The boards lie one below another, so that seat 0 has
 * rows 0 to 4 and seat 1 rows 6 to 10. Fighters that `places` leaves out are out of action.
 */
export function scene(warbands, places, { tokens = [], lethal = [], rows = YARD.rows, ...changes } = {}) {
  const made = new Scene(warbands, { ...changes, boards: [...content.boards, { ...YARD, rows }] });
  const { state } = made;
  const hexes = (list) => list.map((place) => hex(...place));
  Object.assign(state, { round: 1, active: 0, starter: 0, revealed: true, tokens: hexes(tokens), lethal: hexes(lethal) });
  state.boards = warbands.map((_, seat) => ({ seat, board: YARD.id, turned: seat > 0, column: 0, row: 6 * seat }));
  for (const player of state.players) player.activations = 4;
  for (const fighter of state.fighters) {
    const place = places[fighter.card];
    Object.assign(fighter, { hex: place ? hex(...place) : NOWHERE, out: !place });
  }
  state.steps = [
    { step: 'turn', seat: 1 },
    { step: 'powerStep', seat: 0, passes: 0 },
    { step: 'activate', seat: 0 },
  ];
  made.log.length = 0;
  return made;
}

/** Brannoc, of seat 0, with Skarra to his east. */
export const duel = (others = {}, field = {}) =>
  scene(['knights', 'raiders'], { brannoc: [2, 2], skarra: [3, 2], ...others }, field);
