import { effectSteps as stepsOf } from '#main/engine/cards/steps.ts';
import { cardsIn, newDeck } from '#main/engine/deck.ts';
import { mapValues, must } from '#main/engine/list.ts';
import type { Referee } from '#main/engine/referee.ts';
import { HOUSE, type Seat } from '#shared/game.ts';
import type { HeroCard } from '#shared/games/realm/cards.ts';
import type { DeckName } from '#shared/games/realm/constants.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import { headStartOf, partySetup } from '#shared/games/realm/scenario.ts';
import { noLuck } from '#shared/luck.ts';
import { inherit, unpack } from './heirlooms.ts';
import { stat } from './hero.ts';
import { drawLots } from './lots.ts';
import { refillMarkets } from './market.ts';
import { newCase } from './mystery.ts';
import { asks, effectSteps, heroAt, hexActions, next, type Play, type RealmHandlers, tell } from './play.ts';
import { sitesOf } from './sites.ts';
import { drawSkills } from './skills.ts';
import type { Hero, State } from './state.ts';
import { twistSetupSteps } from './twists.ts';
import type { World } from './world.ts';

function newHero({ id, gold }: HeroCard, seat: Seat, allies: number): Hero {
  return {
    seat,
    id,
    hex: null,
    gold,
    damage: 0,
    lore: 0,
    allies,
    delayed: false,
    defeated: false,
    out: false,
    hand: [],
    skills: [],
    assets: [],
    stowed: [],
    quests: [],
    purses: {},
    kept: [],
    sequels: [],
    trophies: { combat: [], exploration: [], social: [] },
    changed: false,
    flasks: 0,
    followers: [],
    beaten: null,
    trail: [],
    used: [],
    challenged: [],
    follows: null,
    owes: 0,
    contests: null,
    duels: [],
    offeredIn: null,
    tally: { hexes: 0, wins: 0, defeats: 0, quests: 0, gold: 0 },
    luck: { dice: noLuck(), tests: noLuck(), tokens: noLuck() },
  };
}

function deal(play: Play): void {
  refillMarkets(play);
  for (const hero of play.state.heroes) drawSkills(play, hero, stat(play, hero, 'hand'));
}

/** R2, R3 */
export function setup(world: World, referee: Referee<RealmEvent>): State {
  const picked = world.options.heroes;
  const left = referee.shuffle(world.content.heroes.filter(({ id }) => !picked.includes(id)));
  const deck = (name: DeckName) => newDeck(drawLots(world, name, referee), referee);
  const { mystery } = world.scenario;
  const state: State = {
    round: 0,
    turn: null,
    heroes: picked.map((id, seat) =>
      newHero(id ? world.the('hero', id) : must(left.pop(), 'hero left to deal'), seat, world.scenario.allies),
    ),
    decks: {
      combat: deck('combat'),
      exploration: deck('exploration'),
      social: deck('social'),
      story: deck('story'),
      skill: deck('skill'),
      asset: deck('asset'),
    },
    markets: world.cities.map(() => []),
    shopping: null,
    spentGems: [],
    burnt: world.sites.filter(({ site }) => world.options.burnt?.includes(site?.id ?? '')).map(({ hex }) => hex),
    foreshadowed: [],
    storyQuests: [],
    villain: { phase: 0, hex: null, slayer: null },
    markers: [],
    mystery: mystery ? newCase(mystery, referee) : null,
    setAside: [...world.setAside],
    resolving: [],
    attempt: null,
    roll: null,
    test: null,
    fight: null,
    offer: null,
    call: null,
    ongoing: [],
    counters: mapValues(world.options.flags ?? {}, (n) => Math.max(0, n)),
    steps: [],
    outcome: null,
  };
  const play = { world, state, referee };
  next(
    play,
    ...state.heroes.map(({ seat }) => ({ step: 'start', seat }) as const),
    ...stepsOf(world.scope, [...world.scenario.setup, ...partySetup(world.scenario, world.options)]),
    ...twistSetupSteps(world.twists, HOUSE),
    { step: 'round' },
  );
  unpack(play);
  if (world.options.heirlooms.some(({ skills, assets }) => skills.length + assets.length > 0)) {
    next(play, { step: 'deal' });
    inherit(play);
  } else deal(play);
  return state;
}

export const setupSteps = {
  /** R48: what the heroes left behind is shuffled back first. */
  deal: {
    run(play) {
      const { decks } = play.state;
      for (const name of ['skill', 'asset'] as const) decks[name] = newDeck(cardsIn(decks[name]), play.referee);
      deal(play);
    },
  },
  start: {
    ask(position, { seat }) {
      const sites = sitesOf(position, position.world.the('hero', heroAt(position, seat).id).startsAt);
      // A scenario's own map may lack that kind of site, or all may be burnt.
      return asks(seat, 'start', hexActions(sites.length > 0 ? sites : position.world.cities.map(({ hex }) => hex)));
    },
    answer(play, { seat }, action) {
      if (action.type !== 'hex') return;
      const hero = heroAt(play, seat);
      hero.hex = action.hex;
      tell(play, hero, { type: 'placed' });
      const { options, scenario } = play.world;
      const headStart = options.length === 'short' ? headStartOf(scenario, hero.id) : [];
      next(
        play,
        ...effectSteps(hero, hero.id, [...play.world.the('hero', hero.id).setup, ...headStart]),
        ...twistSetupSteps(play.world.twistsOn(seat).twists, seat),
      );
    },
  },
} satisfies Partial<RealmHandlers>;
