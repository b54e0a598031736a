import { drawSome, newDeck } from '#main/engine/deck.ts';
import { at, must, range } from '#main/engine/list.ts';
import type { Referee } from '#main/engine/referee.ts';
import type { Site } from '#shared/games/dungeon/adventures.ts';
import { USUAL_SURGES } from '#shared/games/dungeon/constants.ts';
import type { Member } from '#shared/games/dungeon/content.ts';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';
import { deepened, totalOf } from '#shared/games/dungeon/twists.ts';
import { idsOf } from '#shared/id.ts';
import { noLuck } from '#shared/luck.ts';
import { trialOf } from '#shared/twists.ts';
import { randomDelve } from './delve.ts';
import { DOORS } from './doors.ts';
import { drawCard, layoutOf, newTurn, type Play } from './play.ts';
import { rules } from './rules.ts';
import type { Hero, State } from './state.ts';
import { maxHp } from './stats.ts';
import { laid } from './tiles.ts';
import { drawItem, stockShop } from './treasure.ts';
import type { World } from './world.ts';

/** Abreast, so that none hides another; then the squares that every start tile has. */
const STARTING_SQUARES = [5, 6, 4, 7, 21, 22, 9, 10];

/** D3. The draws that could bring a site, once so many tiles have been drawn. */
export function possibleDepths({ depth: [first, last] }: Site, drawn: number): number[] {
  const from = Math.max(first, drawn + 1);
  return range(Math.max(from, last) - from + 1).map((offset) => from + offset);
}

function newHero(world: World, { powers, level = 1, items = [] }: Member, id: string, seat: number): Hero {
  const { fixed, pick } = world.the(id, 'hero');
  return {
    seat,
    id,
    level,
    square: null,
    hp: 0,
    cards: [fixed, ...(powers ?? pick), ...items],
    spent: [],
    conditions: [],
    curses: [],
    row: [],
    aim: 0,
    tally: { kills: 0, dealt: 0, taken: 0, tiles: 0 },
    luck: { rolls: noLuck(), twenties: noLuck(), dodges: noLuck() },
  };
}

/** D2, D3, D37. */
export function setup(world: World, referee: Referee<DungeonEvent>): State {
  const { content, options, twists } = world;
  const { party, purse } = options;
  // D37.
  const surges = trialOf(content, options) > 0 ? Math.min(options.surges, USUAL_SURGES) : options.surges;
  const delve = world.adventure ? null : deepened(randomDelve(content, referee, options.region), twists, world.scale.deeper);
  const adventure = must(world.adventure ?? delve, 'adventure');
  const piles = world.piles(adventure);
  const unpicked = referee.shuffle(idsOf(content.heroes).filter((id) => !party.some(({ hero }) => hero === id)));

  const state: State = {
    delve,
    turns: 0,
    turn: newTurn(0, 'shop'),
    heroes: party.map((member, seat) => newHero(world, member, member.hero ?? must(unpicked.pop(), 'hero left'), seat)),
    foes: [],
    nextFoe: 0,
    tiles: [laid(world, at(content.tiles, 0).id, 0, 0, 0), laid(world, at(content.tiles, 1).id, 0, -1, 0)],
    stack: referee.shuffle(piles.stack.slice()),
    drawn: 0,
    depths: adventure.sites.map((site) => referee.roll(possibleDepths(site, 0))),
    found: 0,
    happened: [],
    ongoing: [],
    counters: { ...options.flags },
    doors: newDeck(adventure.doors ? DOORS : [], referee),
    decks: {
      monster: newDeck(piles.monster, referee),
      encounter: newDeck(piles.encounter, referee),
      treasure: newDeck(piles.treasure, referee),
    },
    traps: [],
    burdens: [],
    furnishings: [],
    sideGoal: false,
    environment: null,
    blessings: [],
    experience: [],
    surges: Math.max(0, surges + world.scale.surges + totalOf(twists, 'surges')),
    gold: purse?.gold ?? 0,
    shop: [],
    purchases: [],
    unsold: [],
    resolving: [],
    steps: [{ step: 'beginTurn', seat: 0 }],
    outcome: null,
  };

  const play: Play = { world, state, layout: undefined, referee };
  const floor = STARTING_SQUARES.filter((square) => layoutOf(play).isFloor(square));
  for (const hero of state.heroes) {
    hero.square = at(floor, hero.seat);
    const items = (at(party, hero.seat).items ? 0 : 1) + (adventure.items ?? 0);
    hero.cards.push(...drawSome(items, () => drawItem(play)));
    hero.hp = maxHp(play, hero);
  }
  state.experience = drawSome((adventure.experience ?? 0) + totalOf(twists, 'experience'), () => drawCard(play, 'monster'));
  if (purse?.shop) stockShop(play);
  if (state.shop.length > 0) state.steps.push({ step: 'shop' });
  rules.settle(play);
  return state;
}
