import { at, best, range } from '#main/engine/list.ts';
import { Random } from '#main/engine/random.ts';
import { Referee } from '#main/engine/referee.ts';
import type { CampAction } from '#shared/games/dungeon/campaign.ts';
import { DELVE } from '#shared/games/dungeon/constants.ts';
import { camp, type DungeonCamp, type DungeonCampKit } from '../rules/camp.ts';
import { heroAt, type Position } from '../rules/play.ts';
import { setup } from '../rules/setup.ts';
import { buildWorld } from '../rules/world.ts';
import { giftWorth } from './normal.ts';
import { heldWorth } from './worth.ts';

/** Of 2 HP, 1 armour class and 1 surge value, on the scale of `heldWorth`. */
const LEVEL_WORTH = 4;

/** The party on the stairs of any adventure, since a card is weighed in a position. */
function mustered({ content, carried: { options } }: DungeonCamp): Position {
  const world = buildWorld(content, { ...options, adventure: DELVE, purse: undefined });
  const state = setup(world, new Referee(Random.seeded(0)));
  // That adventure's starting items are not the party's.
  for (const hero of state.heroes) {
    const { items = [] } = at(options.party, hero.seat);
    hero.cards = hero.cards.filter((card) => world.typeOf(card) !== 'item' || items.includes(card));
  }
  return { world, state, layout: undefined };
}

/** It buys what is worth most, and sells only an item that adds nothing. A person who leads is left to choose. */
export const campChoice: DungeonCampKit['normal'] = (visited, seats) => {
  const { leaders, party } = visited.carried.options;
  const leads = (leaders.length > 0 ? leaders : range(party.length)).every((seat) => seats.includes(seat));
  const actions = leads ? camp.actions(visited) : [];
  if (actions.length === 0) return undefined;
  const position = mustered(visited);
  const worth = ({ type, seat, card }: CampAction) => {
    const hero = heroAt(position, seat);
    const held = heldWorth(position, card, hero);
    if (type === 'sell') return held > 0 ? -Infinity : 0;
    if (type === 'train') return LEVEL_WORTH + held;
    return held > 0 ? giftWorth(position, hero, card) : -Infinity;
  };
  const action = best(actions, worth);
  return worth(action) > -Infinity ? action : undefined;
};
