import { copiesIn } from '#main/engine/deck.ts';
import { at, must } from '#main/engine/list.ts';
import { Fault } from '#shared/fault.ts';
import type { Seat } from '#shared/game.ts';
import { spread } from '#shared/games/battle/army.ts';
import type { CommandCard, DiceAbility, LoreCard, ScenarioCard, Trait, UnitCard } from '#shared/games/battle/cards.ts';
import { SEATS, type Timing, type Troop } from '#shared/games/battle/constants.ts';
import type { BattleContent, BattleOptions, Faction } from '#shared/games/battle/content.ts';
import { type Half, halfOfCard } from '#shared/games/battle/halves.ts';

/** A unit's card, with its abilities ready to read: each trait is its number, 1 if it has none, or 0 if the unit lacks it. */
export interface Kind extends Record<Trait, number> {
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
}

/** The content and options of one game, indexed for the rules. Nothing in it changes. */
export interface World {
  content: BattleContent;
  options: BattleOptions;
  commandDeck: string[];
  faction(id: string): Faction;
  kind(id: string): Kind;
  command(id: string): CommandCard;
  lore(id: string): LoreCard;
  /** The cards of a printed lore deck. */
  loreDeck(id: string): readonly string[];
  scenario(id: string): ScenarioCard;
  half(id: string, seat: Seat): Half;
  /** The least that any of a faction's lore cards for that time costs. */
  cheapest(faction: string, when: Timing): number;
}

function kindOf({ id, troop, minion = false, cost, move, attack, health, range = 0, abilities }: UnitCard): Kind {
  const trait = (name: Trait) => {
    const ability = abilities.find(({ does }) => does === name);
    return ability ? ('n' in ability ? ability.n : 1) : 0;
  };
  return {
    ...{ id, troop, minion, cost, move, attack, health, range },
    uses: abilities.filter((ability) => 'face' in ability),
    stalker: trait('stalker'),
    legion: trait('legion'),
    unyielding: trait('unyielding'),
    compelled: trait('compelled'),
    aura: trait('aura'),
    pursue: trait('pursue'),
    doubleShot: trait('doubleShot'),
    rage: trait('rage'),
    ferocity: trait('ferocity'),
    immovable: trait('immovable'),
    flying: trait('flying'),
    flanking: trait('flanking'),
  };
}

function index<Item extends { id: string }, Value>(items: Item[], value: (item: Item) => Value): (id: string) => Value {
  const values = new Map(items.map((item) => [item.id, value(item)]));
  return (id) => values.get(id) ?? must<never>(undefined, `card "${id}"`);
}

const itself = <Item>(item: Item) => item;

export function buildWorld(content: BattleContent, options: BattleOptions): World {
  const { factions, commands } = content;
  for (const id of options.factions)
    if (id !== null && !factions.some((faction) => faction.id === id)) throw new Fault('unknownFaction', { id });
  const units = factions.flatMap((faction) => faction.units);
  const lore = factions.flatMap((faction) => faction.lore);
  const scenarios = factions.flatMap((faction) => faction.scenarios);
  const halves = index(scenarios, (card) => SEATS.map((seat) => halfOfCard(card, seat)));
  const prices = index(factions, (faction) => {
    const dearestFirst = faction.lore.toSorted((a, b) => b.cost - a.cost);
    return new Map(dearestFirst.map(({ when, cost }) => [when, cost]));
  });
  return {
    content,
    options,
    commandDeck: copiesIn(commands),
    faction: index(factions, itself),
    kind: index(units, kindOf),
    command: index(commands, itself),
    lore: index(lore, itself),
    loreDeck: index(
      factions.flatMap(({ decks }) => decks),
      ({ cards }) => spread(cards),
    ),
    scenario: index(scenarios, itself),
    half: (id, seat) => at(halves(id), seat),
    cheapest: (faction, when) => prices(faction).get(when) ?? Number.POSITIVE_INFINITY,
  };
}
