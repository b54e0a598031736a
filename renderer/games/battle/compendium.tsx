import { i18next } from '#renderer/i18n.ts';
import { campaignSections } from '#renderer/play/campaign/compendium.ts';
import { sentences } from '#renderer/play/cards/prose.ts';
import { type Entry, type Section, section, term } from '#renderer/play/compendium.ts';
import { printedEntry } from '#renderer/play/printedEntry.tsx';
import type { CommandCard, LoreCard, ScenarioCard, UnitCard } from '#shared/games/battle/cards.ts';
import { GRAVEYARD } from '#shared/games/battle/constants.ts';
import type { BattleContent, Counts, Faction } from '#shared/games/battle/content.ts';
import { CommandFace, colourOf, LoreFace, ScenarioFace, UnitFace } from './cards/Cards.tsx';
import { flavourOf, nameOf } from './text/names.ts';
import { abilityName, abilityText, commandText, loreText, scenarioText, timingText } from './text/rules.ts';
import { twistText } from './text/twists.ts';

const say = (key: string, values: Record<string, unknown> = {}) => i18next.t(`battle-text:${key}`, values);
const times = (id: string, copies: number) => term('times', { name: nameOf(id), copies });
const listed = (counts: Counts) => Object.entries(counts).map(([id, copies]) => times(id, copies));
const inLists = (id: string, { lists }: Faction) => lists.flatMap((list) => (list.army[id] ? times(list.id, list.army[id]) : []));

function unitEntry(unit: UnitCard, faction: Faction): Entry {
  const { id, troop, minion, abilities, figure } = unit;
  return {
    id,
    name: nameOf(id),
    card: <UnitFace id={id} faction={faction} />,
    words: [
      say(`troop.${troop}`, { context: minion ? 'minion' : undefined }),
      ...abilities.flatMap((ability) => [abilityName(ability), abilityText(ability)]),
    ],
    figures: [{ figure, colour: colourOf(faction) }],
    facts: [
      ['faction', nameOf(faction.id)],
      ['muster', `${unit.cost} [muster]`],
      ['move', `${unit.move} [move]`],
      ['dice', `${unit.attack} [dice]`],
      unit.range !== undefined && ['range', `${unit.range} [range]`],
      ['health', `${unit.health} [health]`],
      ['lists', inLists(id, faction)],
    ],
    tale: [flavourOf(id)],
  };
}

const graveyardEntry = (faction: Faction): Entry => ({
  id: GRAVEYARD,
  name: nameOf(GRAVEYARD),
  card: <UnitFace id={GRAVEYARD} faction={faction} />,
  words: [say('kind.terrain'), say('graveyard')],
  facts: [
    ['faction', nameOf(faction.id)],
    ['most', faction.graveyards],
    ['lists', inLists(GRAVEYARD, faction)],
  ],
});

function loreEntry(card: LoreCard, faction: Faction): Entry {
  const { id } = card;
  const spares = faction.spares[id];
  return {
    id,
    name: nameOf(id),
    card: <LoreFace id={id} />,
    words: [timingText(card), ...loreText(card), flavourOf(id)],
    facts: [
      ['faction', nameOf(faction.id)],
      ['decks', faction.decks.flatMap((deck) => (deck.cards[id] ? times(deck.id, deck.cards[id]) : []))],
      spares !== undefined && ['spares', spares],
    ],
  };
}

const scenarioEntry = (card: ScenarioCard, faction: Faction): Entry => ({
  id: card.id,
  name: nameOf(card.id),
  card: <ScenarioFace id={card.id} />,
  words: [say('kind.scenario', { rank: card.rank }), ...scenarioText(card).flat(), flavourOf(card.id)],
  facts: [['faction', nameOf(faction.id)]],
});

const commandEntry = (card: CommandCard): Entry => ({
  id: card.id,
  name: nameOf(card.id),
  card: <CommandFace id={card.id} />,
  words: [...commandText(card), flavourOf(card.id)],
  facts: [['copies', card.copies]],
});

const bannerEntry = (id: string, faction: Faction, kind: string, lines: string[]): Entry =>
  printedEntry(id, nameOf(id), { colour: colourOf(faction), ground: 'land', icons: faction.art, kind, lines });

function entriesOf(faction: Faction) {
  const { id, units, lore, scenarios, lists, decks } = faction;
  const ready = (name: string, kind: string, counts: Counts): Entry => ({
    ...bannerEntry(name, faction, term(kind), [nameOf(id)]),
    facts: [['holds', listed(counts)]],
  });
  return {
    faction: [
      {
        ...bannerEntry(id, faction, term('facts.faction'), [flavourOf(id)]),
        figures: [units[0] && { figure: units[0].figure, colour: colourOf(faction) }],
        facts: [['units', units.map((unit) => nameOf(unit.id))]],
      } satisfies Entry,
    ],
    units: [...units.map((unit) => unitEntry(unit, faction)), ...(faction.graveyards > 0 ? [graveyardEntry(faction)] : [])],
    lore: lore.map((card) => loreEntry(card, faction)),
    scenarios: scenarios.map((card) => scenarioEntry(card, faction)),
    lists: [
      ...lists.map((list) => ready(list.id, 'army', list.army)),
      ...decks.map((deck) => ready(deck.id, 'loreDeck', deck.cards)),
    ],
  };
}

export function compendium(content: BattleContent): Section[] {
  const factions = content.factions.map((faction) => ({ title: nameOf(faction.id), parts: entriesOf(faction) }));
  return [
    ...factions.map(({ title, parts }) => ({ title, entries: Object.values(parts).flat() })),
    section('commands', content.commands.map(commandEntry)),
    ...(['units', 'lore', 'scenarios', 'lists'] as const).map((part) =>
      section(
        part,
        factions.flatMap(({ parts }) => parts[part]),
      ),
    ),
    ...campaignSections('battle', content, (twist) => sentences(...twistText(twist))),
  ];
}
