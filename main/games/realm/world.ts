import { Fault } from '../../../shared/fault';
import type { Ability, Perk } from '../../../shared/games/realm/abilities';
import type { AbilityRef } from '../../../shared/games/realm/actions';
import { type Board, buildBoard, type Cell } from '../../../shared/games/realm/board';
import { CALENDARS, type Calendar } from '../../../shared/games/realm/calendar';
import type { Card } from '../../../shared/games/realm/cards';
import {
  allCards,
  decksOf,
  type RealmContent,
  type RealmOptions,
  type Scenario,
  villainPath,
} from '../../../shared/games/realm/content';
import {
  type Attribute,
  type CardId,
  type DamageKind,
  DECKS,
  type DeckName,
  type Hex,
  STATS,
  type Terrain,
} from '../../../shared/games/realm/words';
import { must } from '../../engine/list';

export type PerkName =
  | Exclude<Perk['perk'], 'test' | 'stride' | 'might' | 'armour' | 'pierce'>
  | `test:${Attribute}`
  | `stride:${Terrain}`
  | `${'might' | 'armour' | 'pierce'}:${DamageKind}`;

/** An ability with its place on its card. `key` marks it as used. */
export interface Printed<Kind extends Ability = Ability> extends AbilityRef {
  key: string;
  does: Kind;
}

/** What a card gives whoever holds it. */
export interface Traits {
  perks: Map<PerkName, number>;
  /** All but the perks. */
  abilities: Printed[];
}

/** The content and options of one game, indexed for the rules. Nothing in it changes. */
export interface World {
  content: RealmContent;
  options: RealmOptions;
  scenario: Scenario;
  calendar: Calendar;
  board: Board;
  villainPath: Hex[];
  cities: Cell[];
  decks: Record<DeckName, CardId[]>;
  /** The share of skill cards that carry a success icon. */
  successRate: number;
  card(id: CardId): Card;
  /** A card that must be of this type. */
  the<Type extends Card['type']>(type: Type, id: CardId): Extract<Card, { type: Type }>;
  deckOf(id: CardId): DeckName;
  traits(id: CardId): Traits;
}

function perkName(perk: Perk): PerkName {
  if (perk.perk === 'test') return `test:${perk.attribute}`;
  if (perk.perk === 'stride') return `stride:${perk.terrain}`;
  return 'kind' in perk ? `${perk.perk}:${perk.kind}` : perk.perk;
}

function traitsOf(card: Card): Traits {
  const traits: Traits = { perks: new Map(card.type === 'hero' ? STATS.map((stat) => [stat, card[stat]]) : []), abilities: [] };
  for (const [ability, does] of ('abilities' in card ? card.abilities : []).entries()) {
    if (does.when === 'always')
      traits.perks.set(perkName(does), (traits.perks.get(perkName(does)) ?? 0) + ('n' in does ? does.n : 1));
    else traits.abilities.push({ card: card.id, ability, key: `${card.id}:${ability}`, does });
  }
  return traits;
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
  if (!options.heirlooms.every(fits) || new Set(heirlooms).size < heirlooms.length) throw new Fault('badHeirlooms');
  const entries = new Map(allCards(content).map((card) => [card.id, { card, traits: traitsOf(card) }]));
  const entry = (id: CardId) => entries.get(id) ?? must<never>(undefined, `card "${id}"`);
  return {
    content,
    options,
    scenario,
    calendar: CALENDARS[options.length],
    board,
    villainPath: villainPath(board, scenario),
    decks,
    successRate: content.skills.filter(({ success }) => success).length / Math.max(1, content.skills.length),
    cities: board.cells.filter(({ site }) => site?.kind === 'city'),
    card: (id) => entry(id).card,
    traits: (id) => entry(id).traits,
    deckOf: (id) => must(homes.get(id), 'deck for that card'),
    the<Type extends Card['type']>(type: Type, id: CardId) {
      const { card } = entry(id);
      if (card.type !== type) throw new Error(`"${id}" is no ${type}`);
      return card as Extract<Card, { type: Type }>;
    },
  };
}
