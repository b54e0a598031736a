import type { Abilities, CardAbilities } from '#main/engine/cards/abilities.ts';
import type { CardLanguage } from '#main/engine/cards/language.ts';
import { distancesTo } from '#main/engine/cards/markers.ts';
import { allDistinct, at, mapValues, missing, must } from '#main/engine/list.ts';
import { type Scope, scopeOf } from '#shared/cards/play.ts';
import { Fault } from '#shared/fault.ts';
import { HOUSE, type Seat } from '#shared/game.ts';
import { isCommon } from '#shared/games/realm/abilities.ts';
import { type Board, buildBoard, type Cell } from '#shared/games/realm/board.ts';
import { CALENDARS, type Calendar } from '#shared/games/realm/calendar.ts';
import type { Card, Enemy, Villain } from '#shared/games/realm/cards.ts';
import { type CardId, type Colour, DECKS, type DeckName, type Hex } from '#shared/games/realm/constants.ts';
import { allCards, decksOf, type Held, type RealmContent, type RealmOptions, sequelsOf } from '#shared/games/realm/content.ts';
import { familyAbilities, familyCard, familyOf } from '#shared/games/realm/families.ts';
import { mapOf } from '#shared/games/realm/lands.ts';
import {
  abilityOf,
  deadlineOf,
  type Goal,
  type MarkerKind,
  markerCard,
  type Scenario,
  setAsideIn,
  totalOf,
  villainPath,
} from '#shared/games/realm/scenario.ts';
import { type Twist, twistCard, twisted, twistsOf } from '#shared/games/realm/twists.ts';
import { idsOf } from '#shared/id.ts';
import { joined, type Loadout, loadoutCache, type Printed, type Traits, traitsOf } from './loadout.ts';
import { type Lots, lotsOf } from './lots.ts';
import type { RealmCards } from './play.ts';
import type { Hero } from './state.ts';
import { type SeatTwists, seatTwists, traitsFor } from './twists.ts';
import { type Creeper, isCreeper } from './vines.ts';
import { cards } from './vocabulary.ts';

/** A kind of marker, indexed for the rules. `harm` is the damage that meeting one is sure to deal. */
function markerRules(kind: MarkerKind, language: Abilities<RealmCards>) {
  const { id, most, abilities, enemy, muster, march } = kind;
  const met = abilityOf(kind, 'met')?.effects;
  const common = abilities.filter(isCommon);
  const watching = common.length > 0 ? language.compile(markerCard(id), common) : undefined;
  return {
    id,
    most,
    met,
    harm: totalOf(met, 'damage'),
    destroy: abilityOf(kind, 'destroy'),
    sprung: abilityOf(kind, 'sprung')?.effects,
    enemy,
    muster,
    march,
    watching,
  };
}
export type MarkerRules = ReturnType<typeof markerRules>;

/** The scenario's goals, by when they are looked at. */
function goalsOf({ wins, losses }: Scenario) {
  const compiled = (goals: Goal[]) => goals.map((goal) => ({ ending: goal.ending, holds: cards.conditionOf(goal.if) }));
  const those = (holds: (goal: Goal) => boolean) => ({
    wins: compiled(wins.filter(holds)),
    losses: compiled(losses.filter(holds)),
  });
  return {
    slaying: those(({ when }) => !when),
    atOnce: those((goal) => !goal.when && goal.if !== 'slayer'),
    roundEnd: those(({ when }) => when === 'roundEnd'),
  };
}

/** The content and options of one game, indexed for the rules. Nothing in it changes. */
export interface World {
  content: RealmContent;
  options: RealmOptions;
  /** With the twists' abilities and goals. */
  scenario: Scenario;
  /** Of the scenario's own abilities and goals. */
  scope: Scope;
  /** The printed ones, and then each twist's. */
  scenarioAbilities: CardAbilities[];
  twists: Twist[];
  twistsOn(seat: Seat): SeatTwists;
  goals: ReturnType<typeof goalsOf>;
  /** The round after which the game is sure to end, if the scenario has one. */
  deadline: number | undefined;
  markers: Map<string, MarkerRules>;
  creepers: Creeper[];
  /** Whether an action can destroy any kind of marker. */
  hasDestroyable: boolean;
  /** What the scenario lets every hero do. */
  actions: Printed[];
  calendar: Calendar;
  /** The card language, here so that the rules that it calls can call it in turn. */
  cards: CardLanguage<RealmCards>;
  abilities: Abilities<RealmCards>;
  board: Board;
  villainPath: Hex[];
  sites: Cell[];
  cities: Cell[];
  gems: Cell[];
  /** For each hex, how far the nearest city is. */
  toCity: readonly number[];
  /** All that each deck may have, and how a game draws from them. */
  decks: Record<DeckName, CardId[]>;
  lots: Record<DeckName, Lots>;
  /** The scenario's cards for `addCard`. */
  setAside: CardId[];
  sequels: Map<CardId, Colour>;
  /** The sequels and the prizes, which never join a deck or its discards. */
  loose: Set<CardId>;
  /** The share of skill cards that carry a success icon. */
  successRate: number;
  card(id: CardId): Card;
  /** A card that must be of this type. */
  the<Type extends Card['type']>(type: Type, id: CardId): Extract<Card, { type: Type }>;
  deckOf(id: CardId): DeckName;
  traits(id: CardId): Traits;
  loadout(hero: Hero): Loadout;
}

export function buildWorld(content: RealmContent, options: RealmOptions): World {
  const printed = content.scenarios.find(({ id }) => id === options.scenario);
  if (!printed) throw new Fault('unknownScenario', { id: options.scenario });
  const twists = twistsOf(content, options);
  const scenario = twisted(printed, twists);
  for (const [seat, id] of options.heroes.entries()) {
    if (id === null) continue;
    if (!content.heroes.some((hero) => hero.id === id)) throw new Fault('unknownHero', { id });
    if (options.heroes.indexOf(id) < seat) throw new Fault('heroTaken', { id });
  }
  const map = mapOf(content, printed, options);
  const board = buildBoard(map);
  const brought: Held[][] = [options.heirlooms, options.luggage ?? []];
  const heirlooms = brought.flat().flatMap(({ skills, assets }) => [...skills, ...assets]);
  const decks = decksOf(content, scenario, heirlooms, map);
  const homes = new Map(DECKS.flatMap((deck) => decks[deck].map((id) => [id, deck])));
  for (const [{ id }, deck] of setAsideIn(scenario)) homes.set(id, deck);
  const sequels = new Map(sequelsOf(content, map));
  for (const [id, colour] of sequels) homes.set(id, colour);
  for (const { id } of content.prizes) homes.set(id, 'asset');
  const fits = ({ skills, assets }: Held, seat: number) =>
    options.heroes[seat] && skills.every((id) => homes.get(id) === 'skill') && assets.every((id) => homes.get(id) === 'asset');
  if (!brought.every((each) => each.every(fits)) || !allDistinct(heirlooms)) throw new Fault('badHeirlooms');
  const abilities = cards.abilities();
  const entries = new Map(
    [...allCards(content), ...twists.map(twistCard), ...content.families.map(familyCard)].map((card) => [
      card.id,
      { card, type: card.type, traits: traitsOf(card, abilities) },
    ]),
  );
  const entry = (id: CardId) => entries.get(id) ?? missing(`card "${id}"`);
  const traits = (id: CardId) => entry(id).traits;
  const foeTraits = (foe: Enemy | Villain, act: 1 | 2) => {
    const family = familyOf(content, foe);
    const lent = family && traitsOf(familyCard(family), abilities, familyAbilities(content, foe, act));
    return lent ? joined(traits(foe.id), lent) : traits(foe.id);
  };
  const bySeat = options.heroes.map((_, seat) => seatTwists(twistsOf(content, options, seat), options, abilities, foeTraits));
  const calendar = CALENDARS[options.length];
  const lots = mapValues(decks, (ids) =>
    lotsOf(
      content,
      ids.map((id) => entry(id).card),
      heirlooms,
    ),
  );
  const cities = board.cells.filter(({ site }) => site?.kind === 'city');
  return {
    content,
    options,
    scenario,
    scope: scopeOf(HOUSE, scenario.id),
    scenarioAbilities: [abilities.compile(printed.id, printed.abilities), ...traitsFor(twists, 'scenario', abilities).watching],
    twists,
    twistsOn: (seat) => at(bySeat, seat),
    goals: goalsOf(scenario),
    deadline: deadlineOf([...scenario.wins, ...scenario.losses], calendar),
    markers: new Map(scenario.markers.map((kind) => [kind.id, markerRules(kind, abilities)])),
    creepers: scenario.markers.filter(isCreeper),
    hasDestroyable: scenario.markers.some((kind) => abilityOf(kind, 'destroy')),
    actions: scenario.actions.flatMap(({ id }) => traits(id).abilities),
    calendar,
    cards,
    abilities,
    board,
    villainPath: villainPath(board, scenario),
    decks,
    lots,
    setAside: setAsideIn(scenario).map(([{ id }]) => id),
    sequels,
    loose: new Set([...sequels.keys(), ...idsOf(content.prizes)]),
    successRate: content.skills.filter(({ success }) => success).length / Math.max(1, content.skills.length),
    sites: board.cells.filter(({ site }) => site),
    cities,
    gems: board.cells.filter(({ gem }) => gem),
    toCity: distancesTo(
      board.neighbours,
      cities.map(({ hex }) => hex),
    ),
    card: (id) => entry(id).card,
    traits,
    loadout: loadoutCache(
      traits,
      bySeat.map(({ hero }) => hero),
    ),
    deckOf: (id) => must(homes.get(id), 'deck for that card'),
    the<Type extends Card['type']>(type: Type, id: CardId) {
      const { card, type: found } = entry(id);
      if (found !== type) throw new Error(`"${id}" is no ${type}`);
      return card as Extract<Card, { type: Type }>;
    },
  };
}
