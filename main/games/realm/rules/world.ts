import type { Abilities } from '#main/engine/cards/abilities.ts';
import type { CardLanguage } from '#main/engine/cards/language.ts';
import type { RealmCards } from './play.ts';
import { cards } from './vocabulary.ts';
import { allDistinct, must } from '#main/engine/list.ts';
import { Fault } from '#shared/fault.ts';
import { type Board, buildBoard, type Cell } from '#shared/games/realm/board.ts';
import { CALENDARS, type Calendar } from '#shared/games/realm/calendar.ts';
import type { Card } from '#shared/games/realm/cards.ts';
import { type CardId, DECKS, type DeckName, type Hex } from '#shared/games/realm/constants.ts';
import {
  allCards,
  decksOf,
  type RealmContent,
  type RealmOptions,
  type Scenario,
  villainPath,
} from '#shared/games/realm/content.ts';
import { distance } from '#shared/hex.ts';
import { type Loadout, loadoutCache, type Traits, traitsOf } from './loadout.ts';
import type { Hero } from './state.ts';

/** The content and options of one game, indexed for the rules. Nothing in it changes. */
export interface World {
  content: RealmContent;
  options: RealmOptions;
  scenario: Scenario;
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
  toCity: number[];
  decks: Record<DeckName, CardId[]>;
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
  const scenario = content.scenarios.find(({ id }) => id === options.scenario);
  if (!scenario) throw new Fault('unknownScenario', { id: options.scenario });
  for (const [seat, id] of options.heroes.entries()) {
    if (id === null) continue;
    if (!content.heroes.some((hero) => hero.id === id)) throw new Fault('unknownHero', { id });
    if (options.heroes.indexOf(id) < seat) throw new Fault('heroTaken', { id });
  }
  const board = buildBoard(content.map);
  const decks = decksOf(content, scenario);
  const homes = new Map(DECKS.flatMap((deck) => decks[deck].map((id) => [id, deck])));
  const heirlooms = options.heirlooms.flatMap(({ skills, assets }) => [...skills, ...assets]);
  const fits = ({ skills, assets }: RealmOptions['heirlooms'][number], seat: number) =>
    options.heroes[seat] && skills.every((id) => homes.get(id) === 'skill') && assets.every((id) => homes.get(id) === 'asset');
  if (!options.heirlooms.every(fits) || !allDistinct(heirlooms)) throw new Fault('badHeirlooms');
  const abilities = cards.abilities();
  const entries = new Map(allCards(content).map((card) => [card.id, { card, type: card.type, traits: traitsOf(card, abilities) }]));
  const entry = (id: CardId) => entries.get(id) ?? must<never>(undefined, `card "${id}"`);
  const cities = board.cells.filter(({ site }) => site?.kind === 'city');
  return {
    content,
    options,
    scenario,
    calendar: CALENDARS[options.length],
    cards,
    abilities,
    board,
    villainPath: villainPath(board, scenario),
    decks,
    successRate: content.skills.filter(({ success }) => success).length / Math.max(1, content.skills.length),
    sites: board.cells.filter(({ site }) => site),
    cities,
    gems: board.cells.filter(({ gem }) => gem),
    toCity: board.cells.map(({ at }) => Math.min(...cities.map((city) => distance(city.at, at)))),
    card: (id) => entry(id).card,
    traits: (id) => entry(id).traits,
    loadout: loadoutCache((id) => entry(id).traits),
    deckOf: (id) => must(homes.get(id), 'deck for that card'),
    the<Type extends Card['type']>(type: Type, id: CardId) {
      const { card, type: printed } = entry(id);
      if (printed !== type) throw new Error(`"${id}" is no ${type}`);
      return card as Extract<Card, { type: Type }>;
    },
  };
}
