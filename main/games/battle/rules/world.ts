import type { Abilities, CardAbilities } from '#main/engine/cards/abilities.ts';
import type { CardLanguage } from '#main/engine/cards/language.ts';
import type { Holder } from '#main/engine/cards/vocabulary.ts';
import { copiesIn } from '#main/engine/deck.ts';
import { at } from '#main/engine/list.ts';
import { Fault } from '#shared/fault.ts';
import { finder } from '#shared/finder.ts';
import type { Seat } from '#shared/game.ts';
import { spread } from '#shared/games/battle/army.ts';
import {
  type CommandCard,
  type DiceAbility,
  type Keyword,
  keywordsOf,
  type LoreCard,
  type ScenarioCard,
  type UnitCard,
} from '#shared/games/battle/cards.ts';
import { SEATS, type Timing, type Troop } from '#shared/games/battle/constants.ts';
import type { BattleContent, BattleOptions, Faction } from '#shared/games/battle/content.ts';
import { type Half, halfOfCard } from '#shared/games/battle/halves.ts';
import { heldTwists, twistCard } from '#shared/games/battle/twists.ts';
import type { BattleCards } from './play.ts';
import { cards } from './vocabulary.ts';

/** A unit's card, with its abilities ready to read: each keyword is its number, 1 if it has none, or 0 if the unit lacks it. */
export interface Kind extends Record<Keyword, number> {
  id: string;
  troop: Troop;
  minion: boolean;
  cost: number;
  move: number;
  attack: number;
  health: number;
  /** 0 for melee. */
  range: number;
  uses: DiceAbility[];
  /** Its abilities in the card language. Each is compiled as a card of its own, so that the log can name it. */
  abilities: CardAbilities[];
  /** Those of them that change one of its own stats, by that stat. */
  modifiers: Map<string, CardAbilities[]>;
}

/** The content and options of one game, indexed for the rules. Nothing in it changes. */
export interface World {
  content: BattleContent;
  options: BattleOptions;
  /** The card language, for the rules that its verbs are themselves written with. */
  cards: CardLanguage<BattleCards>;
  abilities: Abilities<BattleCards>;
  commandDeck: string[];
  /** The abilities of the match's twists, once for each seat that holds them. */
  twists: Holder[];
  faction(id: string): Faction;
  kind(id: string): Kind;
  command(id: string): CommandCard;
  lore(id: string): LoreCard;
  /** The cards of a printed lore deck. */
  loreDeck(id: string): readonly string[];
  scenario(id: string): ScenarioCard;
  scenarioAbilities(id: string): CardAbilities;
  half(id: string, seat: Seat): Half;
  /** The least that any of a faction's lore cards for that time costs. */
  cheapest(faction: string, when: Timing): number;
}

function kindOf(card: UnitCard, abilities: World['abilities']): Kind {
  const { id, troop, minion = false, cost, move, attack, health, range = 0 } = card;
  const keywords = keywordsOf(card);
  const keyword = (name: Keyword) => {
    const ability = keywords.find(({ does }) => does === name);
    return ability ? ('n' in ability ? ability.n : 1) : 0;
  };
  const compiled = card.abilities.flatMap(({ id: name, ...ability }) =>
    'does' in ability ? [] : abilities.compile(name, [ability]),
  );
  const modifiers: Kind['modifiers'] = new Map();
  for (const each of compiled)
    for (const stat of [...each.constants.keys(), ...each.variables.map((variable) => variable.stat)])
      modifiers.set(stat, [...(modifiers.get(stat) ?? []), each]);
  return {
    id,
    troop,
    minion,
    cost,
    move,
    attack,
    health,
    range,
    uses: keywords.filter((ability) => 'face' in ability),
    abilities: compiled,
    modifiers,
    unyielding: keyword('unyielding'),
    compelled: keyword('compelled'),
    support: keyword('support'),
    doubleShot: keyword('doubleShot'),
    ferocity: keyword('ferocity'),
    flying: keyword('flying'),
    flanking: keyword('flanking'),
  };
}

export function buildWorld(content: BattleContent, options: BattleOptions): World {
  const { factions, commands } = content;
  for (const id of options.factions)
    if (id !== null && !factions.some((faction) => faction.id === id)) throw new Fault('unknownFaction', { id });
  for (const { id } of options.twists ?? [])
    if (!content.twists.some((twist) => twist.id === id)) throw new Fault('unknownTwist', { id });
  const units = factions.flatMap((faction) => faction.units);
  const lore = factions.flatMap((faction) => faction.lore);
  const scenarios = factions.flatMap((faction) => faction.scenarios);
  const halves = finder(scenarios, (card) => SEATS.map((seat) => halfOfCard(card, seat)));
  const prices = finder(factions, (faction) => {
    const dearestFirst = faction.lore.toSorted((a, b) => b.cost - a.cost);
    return new Map(dearestFirst.map(({ when, cost }) => [when, cost]));
  });
  const abilities = cards.abilities();
  return {
    content,
    options,
    cards,
    abilities,
    commandDeck: copiesIn(commands),
    twists: heldTwists({ content, options })
      .filter(({ twist }) => twist.abilities.length > 0)
      .map(({ seat, twist }) => ({ abilities: abilities.compile(twistCard(twist.id), twist.abilities), seat, self: null })),
    faction: finder(factions),
    kind: finder(units, (card) => kindOf(card, abilities)),
    command: finder(commands),
    lore: finder(lore),
    loreDeck: finder(
      factions.flatMap(({ decks }) => decks),
      ({ cards }) => spread(cards),
    ),
    scenario: finder(scenarios),
    scenarioAbilities: finder(scenarios, (card) => abilities.compile(card.id, card.abilities)),
    half: (id, seat) => at(halves(id), seat),
    cheapest: (faction, when) => prices(faction).get(when) ?? Number.POSITIVE_INFINITY,
  };
}
