import { expect } from 'vitest';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { battle } from '#main/games/battle/index.ts';
import { rules } from '#main/games/battle/rules/rules.ts';
import { buildWorld } from '#main/games/battle/rules/world.ts';
import { scopeOf } from '#shared/cards/play.ts';
import { isOutcome, same } from '#shared/game.ts';
import { spread } from '#shared/games/battle/army.ts';
import { FACES, GROUND } from '#shared/games/battle/constants.ts';
import { coordinatesOf, hexAt } from '#shared/games/battle/field.ts';

export const builtIn = battle.contentSchema.parse(battle.builtIn);

/** The units by the rulebook's words for them. */
export const KINDS = Object.fromEntries(
  [
    ['guards', 'archers', 'riders', 'golems', 'bird'],
    ['berserkers', 'poisoners', 'beastRiders', 'brutes', 'demon'],
    ['reanimates', 'barghests', 'necromancers', 'horrors', 'banshee'],
  ].flatMap((words, faction) => words.map((word, index) => [word, builtIn.factions[faction].units[index].id])),
);

const ROWS = [6, 11, 12, 11, 12];
const blank = (row = '') => ROWS.map((length, index) => (index ? '' : row).padEnd(length, '.'));
const NO_RULE = { when: 'score', if: { is: 'flag', counter: 'never' }, effects: [{ do: 'gainLore', n: 1 }] };

/** A table whose dice show the faces given, and otherwise the heroic face. */
class RiggedReferee extends Referee {
  faces = [];

  roll(faces) {
    this.reveal();
    return faces === FACES ? (this.faces.shift() ?? 'heroic') : super.roll(faces);
  }
}

/** Any game of Battle, played action by action. Only a window with nothing to play in it is passed unasked. */
export class Scene {
  events = [];

  constructor(content, factions, seed = 1, more = {}) {
    const options = { factions, quick: false, ...more };
    this.world = buildWorld(content, options);
    this.game = battle.create(content, options);
    this.referee = new RiggedReferee(Random.seeded(seed), ({ event }) => this.events.push(event));
    this.state = this.game.setup(this.referee);
  }

  get next() {
    return this.game.decision(this.state);
  }
  get ask() {
    return this.next.prompt?.ask;
  }
  get sides() {
    return this.state.sides;
  }
  offers = (action) => this.next.actions.some((each) => same(each, action));
  offered = (type) => this.next.actions.filter((action) => action.type === type);
  told = (type) => this.events.filter((event) => event.type === type);
  advice = () => this.game.explain(this.state, this.next.seat);

  act(...actions) {
    for (const action of actions) {
      if (!this.offers(action)) expect(this.next.actions, `at the prompt "${this.ask}"`).toContainEqual(action);
      this.game.apply(this.state, action, this.referee);
      this.passIdle();
    }
    return this;
  }

  passIdle() {
    while (!isOutcome(this.next) && this.state.steps.at(-1).step === 'window' && this.next.actions.length === 1)
      this.game.apply(this.state, this.next.actions[0], this.referee);
    this.game.check(this.state);
  }

  done = () => this.act({ type: 'done' });

  /** Takes the first action, which declines where one can, until that prompt. */
  until(ask, seat) {
    while (this.ask !== ask || this.next.seat !== (seat ?? this.next.seat)) this.act(this.next.actions[0]);
    return this;
  }
}

/** A battle in its first turn, on open ground unless told otherwise. */
class Skirmish extends Scene {
  unit = (name) => this.state.units[this.ids[name]];
  place = (name) => (this.unit(name).hex < 0 ? null : coordinatesOf(this.unit(name).hex));
  health = (name) => this.unit(name).health;
  /** The number of dice in the latest attack. */
  dice = () => this.told('attacked').at(-1).dice;
  reaches = (name, at) => this.offers({ type: 'move', unit: this.ids[name], hex: hexAt(at) });
  mayAttack = (name, target) => this.offers({ type: 'attack', unit: this.ids[name], target: this.ids[target] });
  mayOrder = (name) => this.offers({ type: 'order', unit: this.ids[name] });
  forecast = (name, target) =>
    this.advice().forecasts.find((each) => each.unit === this.ids[name] && each.target === this.ids[target]);

  boost(name, stat, n) {
    const { id, seat } = this.unit(name);
    this.state.ongoing.push({
      scope: scopeOf(seat, '', id, id),
      ability: { when: 'always', stat, n },
      until: 'turn',
      once: false,
    });
  }

  rolls(faces = '') {
    this.referee.faces.push(...faces.split(' ').filter(Boolean));
    return this;
  }

  /** Moves a command card into the hand of the seat that is choosing, and plays it. */
  command(card, type = 'command') {
    const { commands, sides } = this.state;
    const hand = sides[this.next.seat].commandHand;
    const pile = [commands.cards, commands.discards, ...sides.map(({ commandHand }) => commandHand)].find((each) =>
      each.includes(card),
    );
    [pile[pile.indexOf(card)], hand[0]] = [hand[0], card];
    return this.act({ type, card });
  }

  order = (...names) => this.act(...names.map((name) => ({ type: 'order', unit: this.ids[name] })));
  /** Orders these units wherever they stand, and stays in the order step. */
  ordering = (...names) =>
    this.until('command')
      .command('anyone')
      .order(...names);
  moving = (...names) => this.ordering(...names).done();
  attacking = (...names) => this.moving(...names).until('attack');
  move = (name, at) => this.act({ type: 'move', unit: this.ids[name], hex: hexAt(at) });
  hex = (at) => this.act({ type: 'hex', hex: hexAt(at) });
  pick = (...names) => this.act(...names.map((name) => ({ type: 'unit', unit: this.ids[name] })));
  attack = (name, target, faces) => this.rolls(faces).act({ type: 'attack', unit: this.ids[name], target: this.ids[target] });
  counter = (faces) => this.rolls(faces).act({ type: 'accept' });
  commit = (use, name) => this.act(name ? { type: 'commit', use, unit: this.ids[name] } : { type: 'commit', use });
  cast = (card) => this.act({ type: 'lore', card });
  /** `a` attacks `b`. With no `commits`, the attacker commits no dice. */
  fight(faces, ...commits) {
    this.attacking('a').attack('a', 'b', faces);
    for (const use of commits) this.commit(use);
    return this.ask === 'commit' ? this.done() : this;
  }
}

const ANYONE = {
  id: 'anyone',
  art: ['crown'],
  copies: 1,
  orders: { by: 'section', counts: [9, 9, 9] },
};

/**
 * `south` and `north` give the units of seats 0 and 1 by name, as `[kind, column, row, changes]`. Each army also has a unit
 * in a corner, unless `lone`. `marks` is the middle row of seat 0's half, from column 6; `hands` and `lore` are by seat.
 * `change` edits a copy of the content.
 */
export function skirmish({
  south,
  north = {},
  terrain = {},
  marks,
  northMarks,
  rules: own,
  hands = [],
  lore = [],
  graveyards = [],
  lone,
  change,
  options,
}) {
  const base = change ? structuredClone(builtIn) : builtIn;
  change?.(base);
  const content = {
    twists: base.twists,
    commands: [...base.commands, ANYONE],
    factions: base.factions.map((faction) => ({ ...faction, scenarios: [...faction.scenarios] })),
  };
  const ownerOf = (cards = []) =>
    content.factions.find((faction) => faction.lore.some(({ id }) => id === cards[0])) ?? content.factions[0];
  const factions = [ownerOf(hands[0]), ownerOf(hands[1])];
  content.factions[0].scenarios.push(
    { id: 'south', rank: 1, terrain: blank(), marks: blank(marks), abilities: own ?? [NO_RULE] },
    { id: 'north', rank: 2, terrain: blank(), marks: blank(northMarks), abilities: [NO_RULE] },
  );
  const scene = new Skirmish(
    content,
    factions.map(({ id }) => id),
    1,
    options,
  );
  const { state } = scene;
  const ground = [...state.ground];
  for (const [name, places] of Object.entries(terrain)) for (const at of places) ground[hexAt(at)] = GROUND[name];
  scene.ids = {};
  for (const [seat, army] of [south, north].entries()) {
    const reserve = lone ? {} : { [`reserve${seat}`]: ['guards', 0, seat ? 0 : 8] };
    for (const [name, [word, column, row, changes]] of Object.entries({ ...army, ...reserve })) {
      const [id, kind, hex] = [state.units.length, KINDS[word], hexAt([column, row])];
      const { health } = scene.world.kind(kind);
      state.units.push({ id, kind, seat, hex, health, panic: false, poison: false, stun: false, ...changes });
      state.cells[hex] = scene.ids[name] = id;
    }
    const loreHand = [...(hands[seat] ?? [])];
    const cards = spread(factions[seat].decks[0].cards);
    for (const card of loreHand) cards.splice(cards.indexOf(card), 1);
    const commandHand = state.commands.cards.splice(0, 4);
    const scenario = seat ? 'north' : 'south';
    Object.assign(state.sides[seat], {
      scenario,
      plan: null,
      lore: lore[seat] ?? 0,
      loreHand,
      commandHand,
      loreDeck: { cards, discards: [] },
    });
  }
  state.ground = ground.join('');
  state.graveyards = graveyards.map(([seat, at]) => ({ seat, hex: hexAt(at) }));
  state.steps = [{ step: 'beginTurn', seat: 0 }];
  rules.settle(scene);
  scene.passIdle();
  return scene;
}

/** `a` at 4,4 of seat 0 beside `b` at 5,4 of seat 1, which retreats east along row 4. */
export const duel = (a, b, { south, north, ...more } = {}) => {
  const unit = (given, column) => (typeof given === 'string' ? [given, column, 4] : [given[0], column, 4, given[1]]);
  return skirmish({ south: { a: unit(a, 4), ...south }, north: { b: unit(b, 5), ...north }, ...more });
};
