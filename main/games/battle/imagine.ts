import type { Seat } from '../../../shared/game';
import { spread } from '../../../shared/games/battle/army';
import { footingOf } from '../../../shared/games/battle/war';
import { GRAVEYARD, MOST_SWAPS, SEATS } from '../../../shared/games/battle/words';
import { copy } from '../../engine/copy';
import { redeal } from '../../engine/deck';
import { at, without } from '../../engine/list';
import type { Random } from '../../engine/random';
import { factionOf, halfOfSeat, type Reading, sideOf } from './play';
import { newPlan } from './setup/field';
import type { State } from './state';

/** A rival's lore is one of its faction's decks, with whatever else it has shown swapped in. */
function guessLore(reading: Reading, seat: Seat, random: Random): void {
  const { shown, loreHand, loreDeck } = sideOf(reading, seat);
  const possible = factionOf(reading, seat)
    .decks.map(({ id }) => reading.world.loreDeck(id))
    .filter((cards) => without(shown, cards).length <= MOST_SWAPS);
  const unseen = random.shuffle(without(random.pick(possible), shown));
  const hidden = [...without(shown, loreDeck.discards), ...unseen].slice(0, loreHand.length + loreDeck.cards.length);
  random.shuffle(hidden);
  loreHand.splice(0, loreHand.length, ...hidden.splice(0, loreHand.length));
  loreDeck.cards = hidden;
}

/** A rival's army is one of its faction's lists, laid anywhere. */
function guessPlan(reading: Reading, seat: Seat, random: Random): void {
  const [side, faction] = [sideOf(reading, seat), factionOf(reading, seat)];
  const plan = newPlan(faction, footingOf(reading.world.options, seat), random);
  side.plan = plan;
  if (reading.state.stage === 'scenario') {
    side.scenario &&= at(plan.offered, 0);
    return;
  }
  Object.assign(plan, { offered: [], army: spread(random.pick(faction.lists).army), deck: random.pick(faction.decks).id });
  const hexes = random.shuffle([...halfOfSeat(reading, seat).deployment]);
  if (side.deployed)
    plan.laid = plan.army.filter((kind) => kind !== GRAVEYARD).map((kind, index) => ({ kind, hex: at(hexes, index) }));
}

/** Hidden from a seat are the order of each deck, and its rival's hands, lore deck and choices before the reveal. */
export function imagine({ world, state: real }: Reading, seat: Seat, random: Random): State {
  const state = copy(real);
  const reading = { world, state };
  redeal([state.commands.cards, ...state.sides.flatMap((side, each) => (each === seat ? [] : [side.commandHand]))], random);
  for (const each of SEATS) {
    const side = state.sides[each];
    if (each === seat) redeal([side.loreDeck.cards], random);
    else if (side.plan) guessPlan(reading, each, random);
    else guessLore(reading, each, random);
  }
  return state;
}
