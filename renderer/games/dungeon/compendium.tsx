import { i18next } from '#renderer/i18n.ts';
import { campaignSections } from '#renderer/play/campaign/compendium.ts';
import { type Entry, type Section, section, term } from '#renderer/play/compendium.ts';
import { printedEntry } from '#renderer/play/printedEntry.tsx';
import type { Adventure, Tile } from '#shared/games/dungeon/adventures.ts';
import { type Card as CardData, formsOf } from '#shared/games/dungeon/cards.ts';
import { allCards, type DungeonContent } from '#shared/games/dungeon/content.ts';
import { cardsAt, placedBy } from '#shared/games/dungeon/goal.ts';
import { inRegion } from '#shared/games/dungeon/regions.ts';
import { DungeonCard } from './cards/DungeonCard.tsx';
import { TilePlan } from './cards/TilePlan.tsx';
import { goalText, regionText, termsText } from './text/adventures.ts';
import { cardName, flavour, placeName, regionName, say, tale, wayName } from './text/names.ts';
import { kindText, rulesText, tacticText } from './text/rules.ts';
import { twistText } from './text/twists.ts';

function factsOf(card: CardData, { powers, adventures }: DungeonContent): Entry['facts'] {
  const { id } = card;
  const met = adventures.filter((adventure) => [...cardsAt(adventure.sites), ...placedBy(adventure)].includes(id));
  return [
    'hp' in card && card.hp !== undefined && ['hp', `${card.hp} [hp]`],
    'ac' in card && ['ac', `${card.ac} [ac]`],
    'speed' in card && ['speed', `${card.speed} [speed]`],
    'surge' in card && ['surge', `${card.surge} [hp]`],
    'experience' in card && ['experience', `${card.experience} [xp]`],
    'copies' in card && ['copies', card.copies],
    'price' in card && ['price', say('stats.gold', { count: card.price })],
    'hero' in card && ['hero', cardName(card.hero)],
    ['powers', powers.filter(({ hero }) => hero === id).map((power) => cardName(power.id))],
    ['adventures', met.map((adventure) => tale(adventure.id, 'name'))],
  ];
}

function cardEntry(card: CardData, content: DungeonContent): Entry {
  const { id } = card;
  const forms = formsOf(card);
  const later = forms.slice(1);
  const tactics = new Set(forms.flatMap((form) => form.tactics));
  const title = say('plate.enraged');
  const hero = card.type === 'hero' ? card : undefined;
  const pet = content.figures[hero?.pet ?? ''];
  const figures = [...new Set([id, ...later.map(({ figure }) => figure)])].map((each) => content.figures[each]);
  return {
    id,
    name: cardName(id),
    card: <DungeonCard id={id} />,
    reverse: later.length > 0 && {
      title,
      card: later.map((_, index) => <DungeonCard key={index} id={id} phase={index + 1} />),
    },
    words: [
      kindText(card),
      ...[...tactics].map(tacticText),
      ...rulesText(card),
      flavour(id),
      ...(hero?.ways ?? []).map((way) => wayName(way.id)),
    ],
    figures: [
      ...figures.map((figure, index) => figure && { figure, ...(index > 0 && { caption: title }) }),
      pet && { figure: pet },
    ],
    facts: factsOf(card, content),
  };
}

function tileEntry(tile: Tile, { tiles }: DungeonContent): Entry {
  const { id, role } = tile;
  const chamber = tiles.find(({ wings }) => wings?.includes(id));
  const kind = term(`tiles.${role}`);
  const number = tiles.filter((each) => each.role === role).indexOf(tile) + 1;
  // A place's name is written for the middle of a sentence.
  const place = (role === 'goal' || role === 'entrance' || chamber) && placeName(chamber?.id ?? id);
  const name = place ? place.charAt(0).toUpperCase() + place.slice(1) : term('tiles.numbered', { kind, number });
  const triangle = role !== 'start' && role !== 'wing' && term(tile.black ? 'tiles.black' : 'tiles.white');
  const lines = [triangle || term(`tiles.${role}Text`)];
  return printedEntry(id, name, { colour: '#7a6f60', picture: <TilePlan {...tile} />, kind, lines });
}

const taleEntry = ({ id, art }: Pick<Adventure, 'id' | 'art'>, name: string, kind: string, text: string): Entry =>
  printedEntry(id, name, { colour: '#b8632f', icons: art, kind, lines: [text] });

export function compendium(content: DungeonContent): Section[] {
  const entries = new Map(allCards(content).map((card) => [card, cardEntry(card, content)]));
  const of = (cards: CardData[]) => cards.flatMap((card) => entries.get(card) ?? []);
  const regions = (content.regions ?? []).map((region) =>
    taleEntry(region, regionName(region.id), i18next.t('dungeon-setup:region'), regionText(region).join(' ')),
  );
  const adventures = content.adventures.map((adventure) => ({
    ...taleEntry(adventure, tale(adventure.id, 'name'), term('adventure'), goalText(adventure, content)),
    tale: [tale(adventure.id, 'opening'), ...termsText(inRegion(content, adventure), content)],
  }));
  return [
    section('dungeon.heroes', of(content.heroes)),
    section('powers', of(content.powers)),
    { title: say('decks.monster'), entries: of(content.monsters) },
    section('dungeon.villains', of(content.villains)),
    { title: say('decks.encounter'), entries: of(content.encounters) },
    { title: say('decks.treasure'), entries: of(content.treasure) },
    section('objects', of(content.objects)),
    section('adventures', [...regions, ...adventures]),
    section(
      'tiles',
      content.tiles.map((tile) => tileEntry(tile, content)),
    ),
    ...campaignSections('dungeon', content, twistText, (id) => content.figures[id]),
  ];
}
