import { expect } from 'vitest';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { realm } from '#main/games/realm/index.ts';
import { buildWorld, type World } from '#main/games/realm/rules/world.ts';
import { isOutcome, same } from '#shared/game.ts';
import { buildBoard } from '#shared/games/realm/board.ts';
import { adventureSchema, assetSchema, skillSchema, storySchema } from '#shared/games/realm/cards.ts';
import { DIE_FACES } from '#shared/games/realm/constants.ts';
import { pathOf, scenarioSchema } from '#shared/games/realm/scenario.ts';
import { twistSchema } from '#shared/games/realm/twists.ts';
import { content as builtIn } from '#test/support/realm-cards.ts';

/** Named hexes of a small map that has one of everything. */
export const SPOTS = {
  plains: [0, 0],
  forest: [1, 0],
  hills: [2, 0],
  mountain: [3, 0],
  water: [4, 0],
  outskirts: [5, 0],
  city: [6, 0],
  home: [0, 1],
  combat: [1, 1],
  exploration: [2, 1],
  social: [3, 1],
  field: [4, 1],
  gate: [6, 1],
  town: [0, 2],
  westBank: [2, 2],
  eastBank: [3, 2],
  shrine: [6, 2],
  road: [0, 3],
  westBridge: [1, 3],
  eastBridge: [2, 3],
  offRoad: [3, 3],
  stronghold: [0, 4],
  capital: [6, 4],
};

const map = {
  terrain: ['pfhmwpm', 'ppppppp', 'ppppppp', 'mmmmmmm', 'ppppppp'],
  sites: Object.entries({ city: 'city', capital: 'city', town: 'town', shrine: 'shrine', stronghold: 'stronghold' }).map(
    ([id, kind]) => ({ id, kind, at: SPOTS[id] }),
  ),
  regions: Object.entries({ field: 'field', 'mennaras-teeth': 'mountain', 'green-wood': 'forest', 'cursed-ruins': 'water' }).map(
    ([id, spot]) => ({
      id,
      hexes: [SPOTS[spot]],
    }),
  ),
  gems: { combat: [SPOTS.combat], exploration: [SPOTS.exploration], social: [SPOTS.social] },
  roads: [[SPOTS.road, SPOTS.westBridge, SPOTS.eastBridge]],
  rivers: [
    [
      [SPOTS.westBank, SPOTS.eastBank],
      [SPOTS.westBridge, SPOTS.eastBridge],
      [SPOTS.outskirts, SPOTS.city],
    ],
  ],
  paths: [{ id: 'march', hexes: [0, 1, 2, 3, 4, 5, 6].map((column) => [column, 4]) }],
};

const board = buildBoard(map);
export const hex = Object.fromEntries(Object.entries(SPOTS).map(([name, at]) => [name, board.cellAt(at).hex]));

const art = ['none'];
export const gold = (n) => [{ do: 'gold', n }];
export const always = (stat, n = 1) => ({ when: 'always', stat, n });
export const skill = (id, more = {}) =>
  skillSchema.parse({
    id,
    art,
    type: 'skill',
    attribute: 'body',
    orbs: ['grey', 'grey', 'grey', 'grey'],
    abilities: [always('steadfast')],
    ...more,
  });
export const asset = (id, more = {}) => assetSchema.parse({ id, art, type: 'asset', kind: 'equipment', cost: 20, ...more });
export const enemy = (id, more = {}) =>
  adventureSchema.parse({ id, art, type: 'enemy', health: 5, abilities: [], reward: gold(2), ...more });
export const event = (id, ...options) => adventureSchema.parse({ id, art, type: 'event', options });
export const quest = (id, trial, more = {}) => adventureSchema.parse({ id, art, type: 'quest', place: 'field', trial, ...more });
export const twist = (id, more) => twistSchema.parse({ id, art, ...more });
export const story = (card, more = {}) => storySchema.parse({ ...card, ...more });

/** The fields of `parsed` that were `given`, without the defaults of the others. */
const pick = (parsed, given) => Object.fromEntries(Object.keys(given).map((key) => [key, parsed[key]]));

const numbered = (name, count, make) => Array.from({ length: count }, (_, index) => make(`${name}-${index}`));
const fillers = (colour) => numbered(colour, 4, (id) => event(id, { reward: [] }));

/** A table whose next dice and tokens can be set. */
class RiggedReferee extends Referee {
  dice = [];
  tokens = [];

  roll(faces) {
    const queue = faces === DIE_FACES ? this.dice : faces[0] === 0 ? this.tokens : [];
    const face = super.roll(faces);
    return queue.shift() ?? face;
  }
}

/** Prompts at which a scene waits even when it has only one action, so that a test can look. */
const WAITS = ['turn', 'combat', 'nextRound'];

/**
 * The first turn of a game on the small map: the heroes stand at `home` with no cards and no gold.
 * The skill deck holds cards named `hit-N`, which carry a success, and `miss-N`. `cards` are added to their decks,
 * `rules` replace fields of the scenario and `common` those of the content, and each of `laid` is a twist on the first seat.
 */
export function scene({
  heroes = ['hawthorne'],
  cards = [],
  stories = [],
  tokens,
  enemyTokens,
  setup = false,
  headStart = [],
  handicaps = {},
  mapChanges = {},
  heroChanges = {},
  rules,
  laid = [],
  common = {},
  ...options
} = {}) {
  const ofType = (...types) => cards.filter(({ type }) => types.includes(type));
  const { id, ...scenario } = builtIn.scenarios.find((each) => each.id === options.scenario) ?? builtIn.scenarios[0];
  const content = {
    ...builtIn,
    twists: laid,
    map: { ...map, ...mapChanges },
    heroes: builtIn.heroes.map((hero) => ({
      ...hero,
      ...heroChanges,
      ...(!setup && { setup: [] }),
      ...(tokens?.[hero.id] && { tokens: tokens[hero.id] }),
    })),
    enemyTokens: { ...builtIn.enemyTokens, ...(enemyTokens && { base: enemyTokens }) },
    adventures: {
      combat: [...fillers('combat'), ...ofType('enemy')],
      exploration: [...fillers('exploration'), ...ofType('quest')],
      social: [...fillers('social'), ...ofType('event', 'kept')],
    },
    skills: [...numbered('hit', 6, (name) => skill(name, { success: true })), ...numbered('miss', 18, skill), ...ofType('skill')],
    assets: [...numbered('ware', 12, asset), ...ofType('asset')],
    farQuests: undefined,
    rivalry: undefined,
    ...common,
    scenarios: [
      {
        id,
        ...scenario,
        headStart,
        handicaps,
        appearsAt: pathOf(scenario) ? 'stronghold' : scenario.appearsAt,
        adventures: { combat: [], exploration: [], social: [] },
        story: stories,
        ...(rules && pick(scenarioSchema.partial().parse(rules), rules)),
      },
    ],
  };
  const chosen = realm.optionsSchema.parse({
    scenario: id,
    heroes,
    twists: laid.map((twist) => ({ id: twist.id, seats: [0] })),
    ...options,
  });
  const game = realm.create(content, chosen);
  let world: World | undefined;
  const events = [];
  const loaded = new RiggedReferee(Random.seeded(1), (entry) => events.push(entry.event));
  const state = game.setup(loaded);

  /** Takes a card from wherever it lies in a deck or a market, and returns the deck that it belongs to. */
  function lift(card) {
    const market = state.markets.find((each) => each.includes(card));
    const deck = market
      ? state.decks.asset
      : Object.values(state.decks).find((each) => [...each.cards, ...each.discards].includes(card));
    const pile = market ?? (deck.cards.includes(card) ? deck.cards : deck.discards);
    pile.splice(pile.indexOf(card), 1);
    if (market) market.push(deck.cards.shift());
    return deck;
  }

  const it = {
    game,
    state,
    get world() {
      world ??= buildWorld(content, chosen);
      return world;
    },
    events,
    referee: loaded,
    hero: state.heroes[0],
    rival: state.heroes[1],
    get next() {
      return game.decision(state);
    },
    get ask() {
      return it.next.prompt?.ask;
    },
    get actionsLeft() {
      return state.turn.actions;
    },
    get advice() {
      return game.explain(state, it.next.seat);
    },
    view: (seat = 0) => game.view(state, seat),
    offers: (type) => it.next.actions.filter((action) => action.type === type),
    can: (type, more = {}) => it.next.actions.some((action) => same({ ...action, type, ...more }, action)),
    whyNot: (type, more = {}) => it.advice.refusals.find(({ action }) => same({ ...action, type, ...more }, action))?.reason,
    chance: (type, more = {}) => it.advice.odds.find(({ action }) => same({ ...action, type, ...more }, action))?.chance,
    told: (type) => events.filter((each) => each.type === type),

    /** Takes a legal action, and then those that are forced. */
    do(type, more = {}) {
      expect(it.next.actions).toContainEqual({ type, ...more });
      game.apply(state, { type, ...more }, loaded);
      game.check(state);
      const { next } = it;
      if (isOutcome(next) || next.actions.length > 1 || WAITS.includes(it.ask)) return it;
      const { type: forced, ...details } = next.actions[0];
      return it.do(forced, details);
    },
    at(spot, hero = it.hero) {
      hero.hex = hex[spot];
      return it;
    },
    gives(pile, cardIds, hero = it.hero) {
      for (const card of cardIds) lift(card);
      hero[pile].push(...cardIds);
      return it;
    },
    trophies(...colours) {
      for (const colour of colours) it.hero.trophies[colour].push({ card: state.decks[colour].cards.shift(), seen: true });
      return it;
    },
    /** The cards will be drawn in this order. */
    draws(...cardIds) {
      for (const card of cardIds.toReversed()) lift(card).cards.push(card);
      return it;
    },
    stocks(...cardIds) {
      for (const card of cardIds) lift(card);
      state.decks.asset.cards.unshift(...state.markets[0].splice(0, cardIds.length));
      state.markets[0].push(...cardIds);
      return it;
    },
    rolls(...faces) {
      loaded.dice.push(...faces);
      return it;
    },
    /** 0 for a token's first face and 1 for its second: the hero's pool, then the foe's. */
    casts(...faces) {
      loaded.tokens.push(...faces.flat());
      return it;
    },
    /** Goes to the gem of the card's deck and draws the card. */
    meets(card) {
      const colour = ['combat', 'exploration', 'social'].find((each) => state.decks[each].cards.includes(card));
      return it.draws(card).at(colour).do('adventure');
    },
    /** Ends turns until the round begins, or something else is asked. */
    until(round) {
      while (state.round < round && it.ask === 'turn') it.do('end');
      return it;
    },
  };
  if (setup) return it;
  while (it.ask === 'start') game.apply(state, it.next.actions[0], loaded);
  for (const hero of state.heroes) {
    state.decks.skill.cards.unshift(...hero.hand.splice(0));
    Object.assign(hero, { gold: 0, hex: hex.home });
  }
  events.length = 0;
  return it;
}

/** A fight in which each token shows its first face; one written with a single face has a blank on the back. */
export function fightWith({ hero, enemy: pool, as = 'hawthorne', foe = {}, cards = [], before = () => {}, ...options }) {
  const whole = (tokens) => tokens.map((token) => (token.includes('/') ? token : `${token}/blank`));
  const it = scene({
    heroes: [as],
    tokens: { [as]: whole(hero) },
    enemyTokens: whole(pool),
    cards: [enemy('foe', foe), ...cards],
    ...options,
  });
  for (const card of cards) it.gives(card.type === 'skill' ? 'skills' : 'assets', [card.id]);
  before(it);
  it.casts(Array(it.view().heroes[0].tokens.length + pool.length).fill(0)).meets('foe');
  return Object.assign(it, {
    side: (side) => it.view().fight.sides[side],
    /** The symbols that a side's unspent tokens show. */
    showing: (side) =>
      it
        .side(side)
        .tokens.filter(({ spent }) => !spent)
        .map(({ token, up }) => token.split('/')[up]),
  });
}
