import { at, must, remove } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import { dungeon } from '#main/games/dungeon/index.ts';
import { placeFoe } from '#main/games/dungeon/rules/arrivals.ts';
import { check } from '#main/games/dungeon/rules/check.ts';
import { toCardLanguage } from '#main/games/dungeon/rules/migration-to-cards.ts';
import type { Play } from '#main/games/dungeon/rules/play.ts';
import { rules } from '#main/games/dungeon/rules/rules.ts';
import { setup } from '#main/games/dungeon/rules/setup.ts';
import type { Foe, Hero, State } from '#main/games/dungeon/rules/state.ts';
import { laid } from '#main/games/dungeon/rules/tiles.ts';
import { buildWorld, type World } from '#main/games/dungeon/rules/world.ts';
import { explain } from '#main/games/dungeon/view/explain.ts';
import { view } from '#main/games/dungeon/view/view.ts';
import { same } from '#shared/game.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { Adventure, Tile } from '#shared/games/dungeon/adventures.ts';
import { contentSchema, type DungeonContent, type DungeonOptions, optionsSchema } from '#shared/games/dungeon/content.ts';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';
import { eastward, type Side, southward } from '#shared/games/dungeon/squares.ts';
import plainCards from './plain-cards.json' with { type: 'json' };

export const CONTENT = contentSchema.parse(dungeon.builtIn);

/** Cards that never change, so that no test of a rule depends on how the built-in ones are tuned. */
export const PLAIN = plainCards as unknown as Pick<DungeonContent, keyof typeof plainCards>;

const withPlain = ([part, plain]: [string, { id: string }[]]) => {
  const all: { id: string }[] = CONTENT[part as keyof typeof PLAIN];
  return [part, [...plain, ...all.filter(({ id }) => !plain.some((each) => each.id === id))]];
};
/** The built-in content, with the plain cards in place of those that have their ids. */
export const PLAIN_CONTENT: DungeonContent = { ...CONTENT, ...Object.fromEntries(Object.entries(PLAIN).map(withPlain)) };

export const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3] as const;

/** The square so far east and south on a tile. Tile 0 is the south half of the start, and 1 its north half. */
export const square = (tile: number, x: number, y: number) => tile * 16 + y * 4 + x;

const SHAPES = {
  white: '.... .o.. .... ....',
  black: '.... .o.. .... ....',
  corridor: '#..# #o.# #..# #..#',
  hallway: '#..# #o.# #..# #..#',
  end: '#### #o.# #..# #..#',
  door: '#++# #o.# #..# #..#',
  side: '#... #o.. #... #...',
};
export type Shape = keyof typeof SHAPES;

const tileOf = (shape: Shape, id: string): Tile => ({
  id,
  role: shape === 'hallway' ? 'hallway' : 'plain',
  rows: SHAPES[shape].split(' '),
  black: shape === 'black' || shape === 'hallway',
  decor: 'bare',
});

/** Its d20 shows the faces that it has been given, then 2s. It leaves all else in order. */
class RiggedReferee extends Referee<DungeonEvent> {
  dice: number[] = [];
  picks: number[] = [];

  override roll<Face>(faces: readonly Face[]): Face {
    return at(faces, faces.length === 20 ? (this.dice.shift() ?? 2) - 1 : (this.picks.shift() ?? 0));
  }

  override shuffle<Item>(items: Item[]): Item[] {
    return items;
  }
}

/** One of the goals in D1's table, as format 1 named it. Its migration spells that out, as it does a clock and a pursuer. */
export type Goal = { kind: string; exit?: string; count?: number };
export type Outline = Partial<Adventure> & { goal?: Goal; clock?: number; pursuer?: { villain: string; after: number } };

export interface Setting {
  /** Every card is the built-in one, even where a plain card has its id. */
  builtIn?: boolean;
  /** Cards beside the built-in ones. */
  more?: Partial<Pick<DungeonContent, 'treasure' | 'villains' | 'objects'>>;
  heroes?: string[];
  /** The decks and the stack hold only these, and are drawn in this order. */
  encounters?: string[];
  treasure?: string[];
  stack?: Shape[];
  /** Laid before play, each against a side of an earlier tile. */
  laid?: [shape: Shape, from: number, side: Side][];
  /** The first hero's cards, in place of its powers. No other hero has any. */
  cards?: string[];
  adventure?: Outline;
  options?: Partial<DungeonOptions>;
}

/** A game at its first prompt, with nothing in it but what a test names. */
export class Scene implements Play {
  readonly world: World;
  readonly state: State;
  readonly events: DungeonEvent[] = [];
  readonly referee = new RiggedReferee(Random.seeded(1), ({ event }) => this.events.push(event));

  constructor({
    heroes = ['brenna'],
    encounters = [],
    treasure = [],
    stack = [],
    laid: board = [],
    cards = [],
    more: { treasure: found = [], villains = [], objects = [] } = {},
    ...given
  }: Setting = {}) {
    const only = <Card extends { id: string }>(all: Card[], ids: string[]) =>
      ids.flatMap((id) => all.filter((card) => card.id === id));
    const plain = [
      ...board.map(([shape], index) => tileOf(shape, `laid-${index}`)),
      ...stack.map((shape, index) => tileOf(shape, `${shape}-${index}`)),
    ];
    const adventure = {
      id: 'test',
      art: ['torch'],
      mostHeroes: 5,
      goal: { kind: 'hunt', count: 30 },
      sites: [],
      ...given.adventure,
    };
    toCardLanguage.content?.({ adventures: [adventure] });
    const base = given.builtIn ? CONTENT : PLAIN_CONTENT;
    const treasures = [...base.treasure, ...found];
    const content = {
      ...base,
      encounters: only(base.encounters, encounters).toReversed(),
      treasure: only(treasures, [...treasure, ...cards]).toReversed(),
      tiles: [...base.tiles.filter(({ role }) => role !== 'plain' && role !== 'hallway'), ...plain.toReversed()],
      villains: [...base.villains, ...villains],
      objects: [...objects, ...base.objects],
      adventures: [adventure],
    };
    const items = only(treasures, cards).map(({ id }) => id);
    const party = heroes.map((hero, seat) => ({ hero, items: seat === 0 ? items : [] }));
    this.world = buildWorld(content, optionsSchema.parse({ adventure: 'test', party, printed: true, ...given.options }));
    this.state = setup(this.world, this.referee);
    for (const hero of this.state.heroes) hero.cards = hero.seat === 0 ? [...cards] : [];
    for (const [index, [, from, side]] of board.entries()) {
      const { x, y } = at(this.state.tiles, from);
      this.state.tiles.push(laid(this.world, `laid-${index}`, x + eastward(side), y + southward(side), side));
      remove(this.state.stack, `laid-${index}`);
    }
  }

  hero(seat = 0): Hero {
    return at(this.state.heroes, seat);
  }

  /** Stands the heroes on these squares, in turn order. */
  stand(...squares: number[]): this {
    for (const [seat, place] of squares.entries()) this.hero(seat).square = place;
    return this;
  }

  /** Puts a figure on a square and, if it is a monster, its card in a player's row. */
  foe(card: string, place: number, holder = 0): Foe {
    const monster = this.world.card(card).type === 'monster';
    if (monster) remove(this.state.decks.monster.cards, card);
    placeFoe(this, card, place >> 4, monster ? this.hero(holder) : undefined);
    return Object.assign(must(this.state.foes.at(-1), 'foe'), { square: place });
  }

  /** The next monsters to be drawn. */
  monsters(...cards: string[]): this {
    const deck = this.state.decks.monster.cards;
    for (const card of cards) remove(deck, card);
    deck.push(...cards.toReversed());
    return this;
  }

  experience(...cards: string[]): this {
    for (const card of cards) remove(this.state.decks.monster.cards, card);
    this.state.experience.push(...cards);
    return this;
  }

  rolls(...dice: number[]): this {
    this.referee.dice.push(...dice);
    return this;
  }

  get decision() {
    return rules.ask(this);
  }

  get ask() {
    return this.state.outcome?.ending ?? this.decision.prompt.ask;
  }

  get view() {
    return view(this);
  }

  get advice() {
    return explain(this, this.decision.seat);
  }

  offered<Type extends DungeonAction['type']>(type: Type) {
    return this.decision.actions.filter((action): action is DungeonAction & { type: Type } => action.type === type);
  }

  get reach(): number[] {
    return this.offered('square').map((action) => action.square);
  }

  told<Type extends DungeonEvent['type']>(type: Type) {
    return this.events.filter((event): event is DungeonEvent & { type: Type } => event.type === type);
  }

  does(action: DungeonAction): this {
    if (!this.decision.actions.some((legal) => same(legal, action))) throw new Error(`${JSON.stringify(action)} is not offered`);
    rules.answer(this, action);
    check(this);
    return this;
  }

  moves = (to: number) => this.does({ type: 'square', square: to });
  attacks = (card: string, foe: Foe) => this.does({ type: 'attack', card, foe: foe.id });
  uses = (card: string) => this.does({ type: 'use', card });
  ends = () => this.does({ type: 'done' });
}

export const scene = (setting?: Setting) => new Scene(setting);
