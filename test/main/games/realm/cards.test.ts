import { expect, test } from 'vitest';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { realm } from '#main/games/realm/index.ts';
import { beginFight } from '#main/games/realm/rules/combat/fight.ts';
import { toDiscards } from '#main/games/realm/rules/piles.ts';
import { heroScope, triggered } from '#main/games/realm/rules/play.ts';
import { rules } from '#main/games/realm/rules/rules.ts';
import { buildWorld } from '#main/games/realm/rules/world.ts';
import { scopeOf } from '#shared/cards/play.ts';
import { isOutcome } from '#shared/game.ts';
import { isCombatVerb } from '#shared/games/realm/combat-effects.ts';
import { COLOURS } from '#shared/games/realm/constants.ts';
import { effectSchema } from '#shared/games/realm/language.ts';
import { scenarioCards } from '#shared/games/realm/scenario.ts';
import { card as cardOf, cards, content } from '#test/support/realm-cards.ts';

const happening = (effect) => ({ step: 'effect', scope: scopeOf(0, 'lissa', 0, 0), effect });

const tables = new Map();

/** The first turn of a real game, with the card's hero, if it is one, in seat 0. */
function firstTurn(card, seed, scenario) {
  const lead = card?.type === 'hero' ? card.id : ['lissa', 'corbin', 'thorn'][seed % 3];
  const own = (each) => scenarioCards(each).includes(card);
  const { id } = scenario ?? content.scenarios.find(own) ?? content.scenarios[0];
  const key = `${id} ${lead}`;
  if (!tables.has(key)) {
    const options = realm.optionsSchema.parse({ scenario: id, heroes: [lead, null] });
    tables.set(key, { game: realm.create(content, options), world: buildWorld(content, options) });
  }
  const { game, world } = tables.get(key);
  const random = Random.seeded(seed);
  const events = [];
  const referee = new Referee(random, ({ event }) => events.push(event));
  const state = game.setup(referee);
  const play = { world, state, referee };
  /** Plays at random, or by `prefer`, until the next prompt of a turn. */
  const finish = (prefer = () => false) => {
    rules.settle(play);
    for (let next = game.decision(state); !isOutcome(next) && next.prompt.ask !== 'turn'; next = game.decision(state)) {
      game.apply(state, next.actions.find(prefer) ?? random.pick(next.actions), referee);
      game.check(state);
    }
  };
  finish();
  return { game, play, random, events, finish, hero: state.heroes[0] };
}

/** Takes a card from wherever it is, so that it can be put elsewhere. One that its lot left out takes another's place. */
function lift({ state, world }, id) {
  if (world.loose.has(id)) return [id];
  const held = state.heroes.flatMap(({ hand, assets, skills, quests, kept }) => [hand, assets, skills, quests, kept]);
  const piles = [...Object.values(state.decks).flatMap(Object.values), ...state.markets, state.setAside, ...held];
  const trophies = state.heroes.flatMap((hero) => Object.values(hero.trophies).flat());
  if (trophies.some(({ card }) => card === id)) return [];
  const lot = Object.values(world.lots)
    .flatMap(({ lots }) => lots)
    .find((each) => each.cards.includes(id));
  for (const taken of [id, ...(lot?.cards ?? [])]) {
    const pile = piles.find((each) => each.includes(taken));
    if (pile?.splice(pile.indexOf(taken), 1)) return [id];
  }
  return [];
}

/** An asset that the card asks its hero to hold, by its id or its kind. */
function wantedBy(card, seed) {
  const words = [...JSON.stringify(card).matchAll(/"holds:(.*?)"/g)].map(([, word]) => word);
  const word = words[seed % words.length];
  const asset = cards.find(({ type, id, kind }) => type === 'asset' && (id === word || kind === word));
  return asset && asset.kind !== card.kind ? asset.id : undefined;
}

/** A weapon and clothing of the build that the card counts. */
const fellowsOf = (card) =>
  JSON.stringify(card).includes('"build:')
    ? ['weapon', 'clothing'].flatMap(
        (kind) => content.assets.find((each) => each.kind === kind && each.build === card.build)?.id ?? [],
      )
    : [];

/** Everything printed on a card that can happen, each as the event that shows that it did. */
function happenings(card) {
  const { id } = card;
  const abilities = (card.abilities ?? []).flatMap(({ when }, ability) => {
    if (when === 'challenge') return { type: 'fightEnded', result: 'won' };
    if (when === 'instead') return { type: 'cardActed', card: id };
    // What a villain does on the map is played by its scenario's own tests.
    if (when === 'always' || (card.type === 'villain' && ['arrived', 'roundEnd'].includes(when))) return [];
    return { type: ['surge', 'combat', 'firstRound', 'eachRound'].includes(when) ? 'invoked' : 'used', card: id, ability };
  });
  const options = (card.options ?? []).flatMap(({ test }, option) =>
    (test ? [true, false] : [true]).map((success) => ({ type: 'eventEnded', card: id, option, success })),
  );
  const tiers = (card.trial?.tiers ?? []).map((_, tier) => ({ type: 'questDone', card: id, tier }));
  const results = card.type === 'enemy' ? ['won', 'lost'].map((result) => ({ type: 'fightEnded', foe: id, result })) : [];
  return [...abilities, ...options, ...tiers, ...results, ...(card.trade ? [{ type: 'traded', card: id }] : [])];
}

const RARE_MOMENTS = ['traded', 'destroyed', 'turnEnd'];

/** Puts the card where it does its work, in the hands of a hero who can pay for it, and plays on. */
function playWith(card, seed) {
  const { game, play, random, events, finish, hero } = firstTurn(card, seed);
  const { state, world } = play;
  const pile = { skill: 'skills', asset: 'assets', kept: 'kept', quest: 'quests' }[card.type];
  const isStoryQuest = card.type === 'quest' && world.deckOf(card.id) === 'story';
  const lifted = lift(play, card.id);
  if (lifted.length === 0 && card.type !== 'hero' && card.type !== 'villain') return [];
  for (const asset of hero.assets.splice(0)) toDiscards(play, asset);
  if (isStoryQuest) state.storyQuests.push({ slot: 0, card: card.id });
  else (hero[pile] ?? state.resolving).push(...lifted);
  if (card.type === 'skill' && world.the('hero', hero.id)[card.attribute] === 0) return [];
  const asset = wantedBy(card, seed) ?? (card.kind === 'equipment' || card.type === 'quest' ? undefined : 'echo-amulet');
  if (asset) hero.assets.push(...lift(play, asset));
  if (card.type === 'skill' && seed % 2) hero.assets.push(...fellowsOf(card).flatMap((id) => lift(play, id)));
  for (const [, counter] of JSON.stringify(card.abilities ?? []).matchAll(/"counter":"([^"]*)","own":true/g))
    if (seed % 2) state.steps.push(happening({ do: 'add', counter, own: true, n: 1 }));
  if (card.pack) hero.followers = ['sorcerer'];
  Object.assign(hero, { gold: 12, lore: 2, allies: 2, damage: 1 + random.below(4) });
  for (const colour of [...COLOURS, ...COLOURS])
    hero.trophies[colour].push({ card: state.decks[colour].cards.pop(), seen: true });

  const site = card.trade?.at;
  const places = world.board.places.get(card.place ?? site?.place);
  const conditions = [...(card.abilities ?? []), ...(card.options ?? [])].flatMap((each) => each.if ?? []);
  const where = site ?? conditions[seed % conditions.length] ?? (seed % 2 ? 'city' : undefined);
  if (conditions.includes('burnt')) state.burnt.push(world.sites[0].hex);
  const hexes = world.board.cells.map(({ hex }) => hex);
  const suits = (hex) => {
    hero.hex = hex;
    return world.cards.holds(play, where, heroScope(hero, card.id));
  };
  const suited = places ?? hexes.filter(suits);
  hero.hex = random.pick(suited.length > 0 ? suited : hexes);
  if (seed % 4 === 3) state.round = 13;
  if (card.type === 'hero') state.heroes[1].hex = hero.hex;
  const meets = card.type === 'event' || card.type === 'enemy';
  if (meets && world.deckOf(card.id) === 'story') state.steps.push({ step: 'storyTold', card: card.id });
  if (meets) state.steps.push({ step: 'face', seat: 0, card: card.id });
  if (meets && state.mystery) state.steps.push(happening({ do: 'victim' }));
  if (card.type === 'villain') state.villain.hex = hero.hex;
  if (card.type === 'villain') beginFight(play, hero, card);

  // A few random actions seldom bring these about.
  if (card.abilities?.some(({ when }) => when === 'instead')) state.steps.push(happening({ do: 'damage', n: 1 }));
  if (seed % 2) hero.trail = hexes.slice(0, 8);
  if (/"wins\b/.test(JSON.stringify(card))) hero.tally.wins = seed % 5;
  for (const { when } of card.abilities ?? []) if (RARE_MOMENTS.includes(when)) state.steps.push(...triggered(play, hero, when));

  const prefer = (action) =>
    (action.type === 'exert' && seed % 2) ||
    (action.card === card.id && random.below(2) && ['ability', 'use', 'trade', 'quest'].includes(action.type));
  finish(prefer);
  for (let actions = 0; actions < 6 && !meets && !isOutcome(game.decision(state)); actions++) {
    const { seat, actions: legal } = game.decision(state);
    const action =
      seat === 0
        ? (legal.find(prefer) ?? random.pick(legal.filter(({ type }) => !['hex', 'roll'].includes(type))))
        : legal.at(-1);
    game.apply(state, action, play.referee);
    finish(prefer);
    if (seat === 0 && actions === 0 && card.type !== 'quest') {
      state.steps.push(happening({ do: 'quest' }), happening({ do: 'adventure', colour: random.pick(COLOURS) }));
      finish(prefer);
    }
  }
  return events.map((event, index) =>
    event.type === 'eventEnded' ? { ...events.findLast(({ type }, at) => type === 'chose' && at < index), ...event } : event,
  );
}

/** These need a scenario's markers and counters, so its own tests play them. */
const ofScenarios = content.scenarios.flatMap(({ actions, markers }) => [
  ...actions,
  ...markers.flatMap(({ enemy }) => enemy ?? []),
]);

test.each(cards.filter((card) => happenings(card).length > 0 && !ofScenarios.includes(card)))(
  'all that $id can do happens in play, and breaks no invariant',
  (card) => {
    let missing = happenings(card);
    for (let seed = 0; seed < 600 && missing.length > 0; seed++) {
      const events = playWith(card, seed);
      missing = missing.filter(
        (wanted) => !events.some((event) => Object.entries(wanted).every(([key, value]) => event[key] === value)),
      );
    }
    expect(missing).toEqual([]);
  },
);

const raisesTheDead = ({ omens }) => omens?.length && omens.every(({ marker }) => marker === 'zombie');

test.each(cards.filter((card) => card.type !== 'villain' && raisesTheDead(card)))(
  'the omens of $id come true as it is drawn',
  (card) => {
    const { play, events, finish } = firstTurn(card, 0);
    const { state, world } = play;
    const deck = world.deckOf(card.id);
    state.markers = [{ id: 0, kind: 'zombie', cell: 0 }];
    state.decks[deck].cards.push(...lift(play, card.id));
    state.steps.push(deck === 'story' ? { step: 'round' } : happening({ do: 'adventure', colour: deck }));
    finish();
    const drawn = events.findIndex((event) => event.card === card.id);
    expect(events.slice(drawn + 1, drawn + 1 + card.omens.length)).toEqual(
      card.omens.map(({ place }) =>
        expect.objectContaining(
          place ? { type: 'markerPlaced', hex: world.board.places.get(place)[0] } : { type: 'markersMoved' },
        ),
      ),
    );
  },
);

function effectsIn(data) {
  if (typeof data !== 'object' || data === null) return [];
  return 'do' in data ? [data] : Object.values(data).flatMap(effectsIn);
}
const allEffects = [...new Set(effectsIn(cards).map((effect) => JSON.stringify(effect)))].map((text) => [text, JSON.parse(text)]);

/** Every card is with the rival, and the hero has nothing. */
function destitute() {
  const referee = firstTurn(
    undefined,
    0,
    content.scenarios.find(({ markers }) => markers.length > 0),
  );
  const { state } = referee.play;
  const [hero, rival] = state.heroes;
  rival.kept.push(
    ...[...Object.values(state.decks).flatMap(Object.values), ...state.markets, hero.hand, hero.assets].flatMap((pile) =>
      pile.splice(0),
    ),
  );
  hero.gold = 0;
  hero.allies = 0;
  rival.gold = 0;
  return referee;
}

test.each(allEffects.filter(([, effect]) => effectSchema.safeParse(effect).success))(
  '%s with no target, no cards and no gold leaves the game playable',
  (_, effect) => {
    const { game, play, finish } = destitute();
    play.state.steps.push(happening(effect));
    finish();
    expect(game.decision(play.state).actions).not.toEqual([]);
  },
);

test.each(allEffects.filter(([, effect]) => isCombatVerb(effect)))(
  '%s with no tokens on either side leaves the fight playable',
  (_, effect) => {
    for (const side of [0, 1]) {
      const { game, play, finish, hero } = destitute();
      play.state.resolving.push(...lift(play, 'sorcerer'));
      beginFight(play, hero, cardOf('sorcerer'));
      for (const token of play.state.fight.sides.flatMap(({ tokens }) => tokens)) token.spent = true;
      play.state.steps.push({ step: 'combatEffect', side, effect, paid: [], surges: 1 });
      finish();
      expect(game.decision(play.state).actions).not.toEqual([]);
    }
  },
);
