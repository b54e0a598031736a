import { copy } from '#main/engine/copy.ts';
import { redeal } from '#main/engine/deck.ts';
import { at, without } from '#main/engine/list.ts';
import type { Random } from '#main/engine/random.ts';
import type { Seat } from '#shared/game.ts';
import { spread } from '#shared/games/battle/army.ts';
import { GRAVEYARD, MOST_SWAPS, SEATS } from '#shared/games/battle/constants.ts';
import { footingOf } from '#shared/games/battle/footing.ts';
import { factionOf, halfOfSeat, type Position, sideOf } from './play.ts';
import { newPlan } from './setup/field.ts';
import type { State } from './state.ts';

/** A rival's lore is one of its faction's decks, with whatever else it has shown swapped in. */
function guessLore(position: Position, seat: Seat, random: Random): void {
  const { shown, loreHand, loreDeck } = sideOf(position, seat);
  const possible = factionOf(position, seat)
    .decks.map(({ id }) => position.world.loreDeck(id))
    .filter((cards) => without(shown, cards).length <= MOST_SWAPS);
  const unseen = random.shuffle(without(random.pick(possible), shown));
  const hidden = [...without(shown, loreDeck.discards), ...unseen].slice(0, loreHand.length + loreDeck.cards.length);
  random.shuffle(hidden);
  loreHand.splice(0, loreHand.length, ...hidden.splice(0, loreHand.length));
  loreDeck.cards = hidden;
}

/** A rival's army is one of its faction's lists, laid anywhere. */
function guessPlan(position: Position, seat: Seat, random: Random): void {
  const [side, faction] = [sideOf(position, seat), factionOf(position, seat)];
  const plan = newPlan(faction, footingOf(position.world, seat), random);
  side.plan = plan;
  if (position.state.stage === 'scenario') {
    side.scenario &&= at(plan.offered, 0);
    return;
  }
  Object.assign(plan, { offered: [], army: spread(random.pick(faction.lists).army), deck: random.pick(faction.decks).id });
  const hexes = random.shuffle([...halfOfSeat(position, seat).deployment]);
  if (side.deployed)
    plan.laid = plan.army.filter((kind) => kind !== GRAVEYARD).map((kind, index) => ({ kind, hex: at(hexes, index) }));
}

/** Hidden from a seat are the order of each deck, and its rival's hands, lore deck and choices before the reveal. */
export function determinize({ world, state: real }: Position, seat: Seat, random: Random): State {
  const state = copy(real);
  const position = { world, state };
  redeal([state.commands.cards, ...state.sides.flatMap((side, each) => (each === seat ? [] : [side.commandHand]))], random);
  for (const each of SEATS) {
    const side = state.sides[each];
    if (each === seat) redeal([side.loreDeck.cards], random);
    else if (side.plan) guessPlan(position, each, random);
    else guessLore(position, each, random);
  }
  return state;
}
