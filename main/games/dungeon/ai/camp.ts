// How `normal` spends in a camp: it shares out the party's items, sells what nobody needs, trains, and buys with what is left.
import { at, best, range, sum } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import type { Seat } from '#shared/game.ts';
import { type CampAction, dearestFirst, goldOf, itemsOf, packOf, priceOf } from '#shared/games/dungeon/campaign.ts';
import { type CardId, DELVE } from '#shared/games/dungeon/constants.ts';
import { nextRung } from '#shared/games/dungeon/training.ts';
import { camp, type DungeonCamp, type DungeonCampKit } from '../rules/camp.ts';
import { heroAt, type Position } from '../rules/play.ts';
import { setup } from '../rules/setup.ts';
import { buildWorld } from '../rules/world.ts';
import { heldWorth } from './worth.ts';

/** Of each item that a hero has already, so that they are spread. */
const CROWDING = 0.2;
/** An item stays where it is unless it would do more than this elsewhere. */
const STAYING = 0.5;
/** The least that a purchase must add, after the item that it pushes out. */
const WORTH_BUYING = 0.7;

/** The party on the stairs of any adventure, with no items, since a card is weighed in a position. */
function mustered({ content, carried: { options } }: DungeonCamp): Position {
  const world = buildWorld(content, { ...options, adventure: DELVE, purse: undefined });
  const state = setup(world, new Referee(Random.seeded(0)));
  for (const hero of state.heroes) hero.cards = hero.cards.filter((card) => world.typeOf(card) !== 'item');
  return { world, state, layout: undefined };
}

const holderOf = ({ carried }: DungeonCamp, card: CardId): Seat =>
  carried.options.party.findIndex(({ items }) => items?.includes(card));

/** Who should carry each of these items, and what that is worth in all. Acting on it does not change it. */
function allot(visited: DungeonCamp, position: Position, seats: Seat[], items: CardId[]) {
  const { content } = visited;
  const bearers = seats.map((seat) => ({ hero: { ...heroAt(position, seat) }, count: 0 }));
  const to = new Map<CardId, Seat>();
  let total = 0;
  for (const card of dearestFirst(content, items.toSorted())) {
    const takers = bearers
      .filter(({ count }) => count < packOf(content))
      .map((bearer) => ({ bearer, worth: heldWorth(position, card, bearer.hero) }))
      .filter(({ worth }) => worth > 0);
    if (takers.length === 0) continue;
    const stays = (seat: Seat) => (seat === holderOf(visited, card) ? STAYING : 0);
    const { bearer, worth } = best(takers, (each) => each.worth - CROWDING * each.bearer.count + stays(each.bearer.hero.seat));
    bearer.hero.cards = [...bearer.hero.cards, card];
    bearer.count++;
    to.set(card, bearer.hero.seat);
    total += worth;
  }
  return { to, total };
}

/** What is put by for these heroes' next levels: their fees, less what the party will earn with the renown that it lacks. */
function savings({ content, carried }: DungeonCamp, seats: Seat[]): number {
  const { gold = 0, renown = 0 } = content.growth?.rewards.win ?? {};
  return sum(seats, (seat) => {
    const rung = nextRung(content, at(carried.options.party, seat));
    return rung ? Math.max(0, rung.fee - (Math.max(0, rung.renown - carried.renown) * gold) / Math.max(1, renown)) : 0;
  });
}

/** Companions choose only where they lead, and then only for themselves. They leave a person's hero its fee. */
export const campChoice: DungeonCampKit['normal'] = (visited, seats) => {
  const { content, carried } = visited;
  const { leaders, party } = carried.options;
  const everyone = range(party.length);
  if (!(leaders.length > 0 ? leaders : everyone).every((seat) => seats.includes(seat))) return undefined;
  const others = everyone.filter((seat) => !seats.includes(seat));
  const actions = camp.actions(visited).filter((action) => !('seat' in action) || seats.includes(action.seat));
  const position = mustered(visited);
  const items = itemsOf(carried).filter((card) => !others.includes(holderOf(visited, card)));
  const { to, total } = allot(visited, position, seats, items);
  const spare = (card: CardId) => items.includes(card) && !to.has(card);
  const misplaced = (card: CardId) => items.includes(card) && to.get(card) !== holderOf(visited, card);
  const tidying =
    actions.find(({ type, card = '' }) => type === 'sell' && others.length === 0 && spare(card)) ??
    actions.find((action) => action.type === 'give' && to.get(action.card) === action.seat) ??
    actions.find(({ type, card = '' }) => type === 'stash' && misplaced(card));
  if (tidying) return tidying;

  const affords = (price: number, savers: Seat[]) => goldOf(carried) - price >= savings(visited, savers);
  const lessons = actions
    .filter((action) => action.type === 'train')
    .filter(({ seat }) => affords(nextRung(content, at(party, seat))?.fee ?? 0, others));
  if (lessons.length > 0)
    return best(lessons, ({ seat, level, card }) => (card ? heldWorth(position, card, heroAt(position, seat)) : 0) - 100 * level);

  const gain = (action: CampAction) => {
    if (action.type !== 'buy' || !affords(priceOf(content, action.card), everyone)) return 0;
    const after = allot(visited, position, seats, [...items, action.card]);
    return after.to.get(action.card) === action.seat ? after.total - total : 0;
  };
  const purchase = actions.length > 0 ? best(actions, gain) : undefined;
  return purchase && gain(purchase) > WORTH_BUYING ? purchase : undefined;
};
