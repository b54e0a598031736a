import type { Abilities } from '#main/engine/cards/abilities.ts';
import type { CardLanguage } from '#main/engine/cards/language.ts';
import { allDistinct, at, distinct, missing } from '#main/engine/list.ts';
import { idsIn } from '#shared/cards/validate.ts';
import { Fault } from '#shared/fault.ts';
import type { Adventure, Tile } from '#shared/games/dungeon/adventures.ts';
import type { Card, CardOf } from '#shared/games/dungeon/cards.ts';
import { holderOf } from '#shared/games/dungeon/cards.ts';
import { type CardId, DELVE } from '#shared/games/dungeon/constants.ts';
import { allCards, type DungeonContent, type DungeonOptions, type Member } from '#shared/games/dungeon/content.ts';
import type { Team } from '#shared/games/dungeon/language.ts';
import { isPickOf } from '#shared/games/dungeon/picks.ts';
import { inRegion, regionOf } from '#shared/games/dungeon/regions.ts';
import { type Scale, scaleOf } from '#shared/games/dungeon/scaling.ts';
import { type Laid, maskOf, SIDES } from '#shared/games/dungeon/squares.ts';
import { cardOfTwist, deepened, type Twist } from '#shared/games/dungeon/twists.ts';
import { idsOf } from '#shared/id.ts';
import { Layout } from './layout.ts';
import { type Piles, pilesOf, placedItems } from './piles.ts';
import type { DungeonCards } from './play.ts';
import type { Hero } from './state.ts';
import { type Compiled, compiled, type Kit, kitOf, type Quest, questFor, type Traits, topicsOf, traitsOf } from './traits.ts';
import { cards } from './vocabulary.ts';

/** The content and options of one game, indexed for the rules. */
export interface World {
  content: DungeonContent;
  options: DungeonOptions;
  /** Null for a random delve. */
  adventure: Adventure | null;
  /** D37. */
  twists: Twist[];
  /** Their abilities. */
  twisting: Compiled[];
  /** D39, D40. */
  scale: Scale;
  /** A random delve's region is not known until it is drawn. */
  piles(adventure: Adventure): Piles;
  /** The card language, here so that the rules that it calls can call it in turn. */
  cards: CardLanguage<DungeonCards>;
  abilities: Abilities<DungeonCards>;
  /** Of all the cards that heroes can hold, of all the foes, and of all else. A delve could be about anything. */
  topics: Record<Team | 'others', number>;
  quest(adventure: Adventure): Quest;
  traits(id: CardId): Traits;
  /** Undefined for an adventure or a twist, which has effects as a card has. */
  typeOf(id: string): Card['type'] | undefined;
  kit(hero: Hero): Kit;
  card(id: CardId): Card;
  /** A card that must be of one of these types. */
  the<Type extends Card['type']>(id: CardId, type: Type, orType?: Type): CardOf<Type>;
  /** `turned` holds its masks for each quarter turn. */
  tile(id: string): Tile & { turned: { walls: number; doorway: number; spawn: number }[] };
  layout(tiles: readonly Laid[]): Layout;
  /** Puts cards or tiles in the order of their ids, many times faster than comparing those. */
  sort(pile: string[]): string[];
}

function isKitOf({ printed, cards }: Kit, hero: Hero): boolean {
  if (printed.id !== hero.id || cards.length !== hero.cards.length) return false;
  for (let index = cards.length - 1; index >= 0; index--) if (cards[index] !== hero.cards[index]) return false;
  return true;
}

function checkMember(content: DungeonContent, { hero: id, powers, level = 1 }: Member): void {
  const hero = content.heroes.find((each) => each.id === id);
  if (id && !hero) throw new Fault('unknownHero', { id });
  if (powers && !isPickOf(content, id, powers, level)) throw new Fault('badOptions');
}

function checkOptions(content: DungeonContent, options: DungeonOptions, adventure: Adventure | null): void {
  const { party, leaders, tieBreakers } = options;
  if (party.length > Math.min(content.heroes.length, adventure?.mostHeroes ?? party.length)) throw new Fault('wrongSeats');
  const items = placedItems(options);
  if (!items.every((item) => content.treasure.some((card) => card.id === item && card.type === 'item')))
    throw new Fault('badOptions');
  if (!allDistinct(items) || [...leaders, ...tieBreakers].some((seat) => seat >= party.length)) throw new Fault('badOptions');
  for (const [seat, member] of party.entries()) {
    checkMember(content, member);
    if (member.hero && party.findIndex(({ hero }) => hero === member.hero) < seat)
      throw new Fault('heroTaken', { id: member.hero });
  }
}

/** By id. An object with no prototype is read faster than a Map. */
function indexed<Item extends { id: string }, Entry>(items: Item[], entry: (item: Item) => Entry): Record<string, Entry> {
  const index: Record<string, Entry> = Object.create(null);
  for (const item of items) index[item.id] = entry(item);
  return index;
}

function sorter(items: { id: string }[]): World['sort'] {
  const ids = idsOf(items).sort();
  const places = indexed(items, ({ id }) => ids.indexOf(id));
  const counts = new Int32Array(ids.length);
  return (pile) => {
    for (const id of pile) {
      const place = places[id] ?? missing(`card or tile "${id}"`);
      counts[place] = (counts[place] as number) + 1;
    }
    for (let place = 0, size = 0; size < pile.length; place++) {
      for (let left = counts[place] as number; left > 0; left--) pile[size++] = ids[place] as string;
      counts[place] = 0;
    }
    return pile;
  };
}

/** One that would place a foe which a pack of format 1 has removed is left out. */
function twistsOf(content: DungeonContent, { twists: laid = [] }: DungeonOptions): Twist[] {
  const foes = idsOf([...content.monsters, ...content.villains, ...content.objects]);
  return distinct(idsOf(laid)).flatMap((id) => {
    const twist = content.twists.find((each) => each.id === id);
    if (!twist) throw new Fault('badOptions');
    return idsIn(twist, 'card').every((card) => foes.includes(card.id)) ? twist : [];
  });
}

export function buildWorld(content: DungeonContent, options: DungeonOptions): World {
  const chosen = content.adventures.find(({ id }) => id === options.adventure);
  if (!chosen && options.adventure !== DELVE) throw new Fault('unknownScenario', { id: options.adventure });
  const abilities = cards.abilities();
  const twists = twistsOf(content, options);
  const twisting = twists.map((twist) => compiled(abilities, cardOfTwist(twist.id), twist.abilities));
  const scale = scaleOf(content, chosen, options);
  const adventure = chosen ? deepened(inRegion(content, chosen), twists, scale.deeper) : null;
  checkOptions(content, options, adventure);
  // A delve's abilities are those of any adventure, and must be known before they are asked for.
  const quests = (adventure ? [adventure] : content.adventures.map((each) => inRegion(content, each))).map((each) =>
    questFor(abilities, each),
  );
  let quest = at(quests, 0);
  const printed = indexed(allCards(content), (card) => traitsOf(abilities, card));
  const traits = (id: CardId) => printed[id] ?? missing(`card "${id}"`);
  const all = Object.values(printed);
  const masks = ({ rows }: Tile) =>
    SIDES.map((turn) => ({ walls: maskOf(rows, '#', turn), doorway: maskOf(rows, '+', turn), spawn: maskOf(rows, 'o', turn) }));
  const tiles = indexed(content.tiles, (tile) => Object.assign({ turned: masks(tile) }, tile));
  let latest = new Layout();
  const kits: Kit[] = [];
  const piles = new Map<string | undefined, Piles>();
  return {
    content,
    options,
    adventure,
    twists,
    twisting,
    cards,
    abilities,
    topics: {
      heroes: topicsOf(all.filter(({ card }) => holderOf(card) === 'heroes')),
      foes: topicsOf(all.flatMap(({ forms }) => forms)),
      others: adventure
        ? topicsOf([quest, ...twisting, ...all.filter(({ type }) => type === 'environment' || type === 'blessing')])
        : ~0,
    },
    quest(played) {
      if (quest.adventure !== played) quest = questFor(abilities, played);
      return quest;
    },
    traits,
    typeOf: (id) => printed[id]?.type,
    scale,
    piles(played) {
      const known = piles.get(played.region) ?? pilesOf(content, options, regionOf(content, played), scale.danger);
      piles.set(played.region, known);
      return known;
    },
    kit(hero) {
      let kit = kits[hero.seat];
      if (!kit || !isKitOf(kit, hero)) {
        kit = kitOf(hero.seat, traits(hero.id), hero.cards.map(traits));
        kits[hero.seat] = kit;
      }
      return kit;
    },
    card: (id) => traits(id).card,
    the<Type extends Card['type']>(id: CardId, type: Type, orType?: Type) {
      const found = traits(id);
      if (found.type !== type && found.type !== orType) throw new Error(`"${id}" is no ${type}`);
      return found.card as CardOf<Type>;
    },
    tile: (id) => tiles[id] ?? missing(`tile "${id}"`),
    sort: sorter([...allCards(content), ...content.tiles]),
    layout(laid) {
      latest = latest.of(laid);
      return latest;
    },
  };
}
