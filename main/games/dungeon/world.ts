import { Fault } from '../../../shared/fault';
import type { Adventure, Tile } from '../../../shared/games/dungeon/adventures';
import type { Card, CardOf } from '../../../shared/games/dungeon/cards';
import { POWER_KINDS } from '../../../shared/games/dungeon/cards';
import { allCards, type DungeonContent, type DungeonOptions, type Member, picksAt } from '../../../shared/games/dungeon/content';
import type { Ability, Perks } from '../../../shared/games/dungeon/effects';
import { type Laid, maskOf, SIDES } from '../../../shared/games/dungeon/squares';
import { type CardId, DELVE, PERKS, type Perk } from '../../../shared/games/dungeon/words';
import { must } from '../../engine/list';
import { Layout } from './layout';

/** What the rules ask of any card, in one shape, so that asking is quick. */
export interface Traits {
  card: Card;
  type: Card['type'];
  ability: Ability | undefined;
  perks: Perks | undefined;
  large: boolean;
}

/** The content and options of one game, indexed for the rules. */
export interface World {
  content: DungeonContent;
  options: DungeonOptions;
  /** Null for a random delve. */
  adventure: Adventure | null;
  traits(id: CardId): Traits;
  /** The cards that give a perk: those in a hero's hand, those that affect everyone, and the rest. */
  perks(name: Perk): Record<'items' | 'ambient' | 'others', Map<CardId, number>>;
  card(id: CardId): Card;
  /** A card that must be of one of these types. */
  the<Type extends Card['type']>(id: CardId, type: Type, orType?: Type): CardOf<Type>;
  /** `turned` holds its masks for each quarter turn. */
  tile(id: string): Tile & { turned: { walls: number; doorway: number; spawn: number }[] };
  layout(tiles: readonly Laid[]): Layout;
}

function traitsOf(card: Card): Traits {
  const ability = 'ability' in card ? card.ability : undefined;
  const passive = ability?.use === 'passive' ? ability.perks : undefined;
  const perks = card.type === 'hero' ? card.trait : 'perks' in card ? card.perks : passive;
  return { card, type: card.type, ability, perks, large: card.type === 'villain' && card.large === true };
}

function giversOf(cards: Traits[], name: Perk): ReturnType<World['perks']> {
  const among = (...types: Card['type'][]) =>
    new Map(
      cards.flatMap(({ card, type, perks }) => (perks?.[name] && types.includes(type) ? [[card.id, perks[name]] as const] : [])),
    );
  return {
    items: among('item', 'power'),
    ambient: among('environment', 'blessing', 'fixture'),
    others: among('hero', 'curse', 'burden'),
  };
}

function checkMember(content: DungeonContent, { hero: id, powers, level = 1, items = [] }: Member): void {
  if (!items.every((item) => content.treasure.some((card) => card.id === item && card.type === 'item')))
    throw new Fault('badOptions');
  const hero = content.heroes.find((each) => each.id === id);
  if (id && !hero) throw new Fault('unknownHero', { id });
  if (!powers) return;
  const picked = content.powers.filter((power) => power.hero === id && power.id !== hero?.fixed && powers.includes(power.id));
  const fits = POWER_KINDS.every((kind) => picked.filter((power) => power.kind === kind).length === picksAt(level)[kind]);
  if (!fits || picked.length !== powers.length) throw new Fault('badOptions');
}

function checkOptions(
  content: DungeonContent,
  { party, leaders, tieBreakers }: DungeonOptions,
  adventure: Adventure | null,
): void {
  if (party.length > Math.min(content.heroes.length, adventure?.mostHeroes ?? party.length)) throw new Fault('wrongSeats');
  const items = party.flatMap((member) => member.items ?? []);
  if (new Set(items).size < items.length || [...leaders, ...tieBreakers].some((seat) => seat >= party.length))
    throw new Fault('badOptions');
  for (const [seat, member] of party.entries()) {
    checkMember(content, member);
    if (member.hero && party.findIndex(({ hero }) => hero === member.hero) < seat)
      throw new Fault('heroTaken', { id: member.hero });
  }
}

export function buildWorld(content: DungeonContent, options: DungeonOptions): World {
  const adventure = content.adventures.find(({ id }) => id === options.adventure) ?? null;
  if (!adventure && options.adventure !== DELVE) throw new Fault('unknownScenario', { id: options.adventure });
  checkOptions(content, options, adventure);
  const cards = new Map(allCards(content).map((card) => [card.id, traitsOf(card)]));
  const traits = (id: CardId) => cards.get(id) ?? must<never>(undefined, `card "${id}"`);
  const perks = new Map(PERKS.map((name) => [name, giversOf([...cards.values()], name)]));
  const masks = ({ rows }: Tile) =>
    SIDES.map((turn) => ({ walls: maskOf(rows, '#', turn), doorway: maskOf(rows, '+', turn), spawn: maskOf(rows, 'o', turn) }));
  const tiles = new Map(content.tiles.map((tile) => [tile.id, { ...tile, turned: masks(tile) }]));
  let latest = new Layout([]);
  return {
    content,
    options,
    adventure,
    traits,
    perks: (name) => perks.get(name) ?? must<never>(undefined, `perk "${name}"`),
    card: (id) => traits(id).card,
    the<Type extends Card['type']>(id: CardId, type: Type, orType?: Type) {
      const found = traits(id);
      if (found.type !== type && found.type !== orType) throw new Error(`"${id}" is no ${type}`);
      return found.card as CardOf<Type>;
    },
    tile: (id) => tiles.get(id) ?? must<never>(undefined, `tile "${id}"`),
    layout(laid) {
      if (!latest.fits(laid)) latest = new Layout(laid);
      return latest;
    },
  };
}
