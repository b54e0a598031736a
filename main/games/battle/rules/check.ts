import { cardsIn, sameCards } from '#main/engine/deck.ts';
import { allDistinct, copiesOf, ensure, without } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import { musterFaults, pointsOf } from '#shared/games/battle/army.ts';
import { GROUND, LAST_ROUND, LORE_DECK, LORE_HAND, MOST_SWAPS, SEATS } from '#shared/games/battle/constants.ts';
import { footingOf } from '#shared/games/battle/footing.ts';
import { factionOf, halfOfSeat, type Position, pointsToMuster, sideOf } from './play.ts';
import { loreCards, mostCopies } from './setup/muster.ts';
import { EMPTY, groundFor, kindOf, stands, unitOf } from './units.ts';

function checkSide(position: Position, seat: Seat): void {
  const { state } = position;
  const [side, faction] = [sideOf(position, seat), factionOf(position, seat)];
  const { plan, loreHand, loreDeck } = side;
  const cards = plan ? loreCards(faction, plan) : [...loreHand, ...cardsIn(loreDeck)];
  ensure(side.lore >= 0, 'no lore is owed');
  ensure(cards.length === LORE_DECK, 'every lore card is in exactly one place');
  ensure(
    cards.every((card) => copiesOf(cards, card) <= mostCopies(faction, card)) &&
      faction.decks.some(({ id }) => without(cards, position.world.loreDeck(id)).length <= MOST_SWAPS),
    'a lore deck is a printed one, with few swaps',
  );
  ensure(without(side.shown, cards).length === 0, 'what has been shown is in the deck');
  ensure(loreHand.length <= LORE_HAND || state.steps.some(({ step }) => step === 'discardLore'), 'the lore hand holds four');
  ensure((plan !== null) === (state.stage === 'scenario' || state.stage === 'muster'), 'plans last until the reveal');
  if (!plan) return;
  // An army that is carried over from the last battle may cost more, until it is deployed.
  const carried = footingOf(position.world, seat).mustered?.army ?? [];
  const most = Math.max(pointsToMuster(position, seat), plan.laid.length > 0 ? 0 : pointsOf(faction, carried));
  ensure(
    musterFaults(faction, plan.army, most).every(({ code }) => code === 'noUnits'),
    'an army stays within its limits',
  );
  ensure(allDistinct(plan.laid.map(({ hex }) => hex)), 'one card lies on a hex');
  ensure(
    plan.laid.every(({ hex }) => halfOfSeat(position, seat).deployment.includes(hex)),
    'cards lie on deployment hexes',
  );
}

export function check(position: Position): void {
  const { state, world } = position;
  const { commands, sides, units, cells, turn } = state;
  const held = [...cardsIn(commands), ...sides[0].commandHand, ...sides[1].commandHand];
  ensure(sameCards(held, world.commandDeck), 'every command card is in exactly one place');
  for (const seat of SEATS) checkSide(position, seat);
  for (const [id, unit] of units.entries()) {
    const kind = kindOf(position, unit);
    ensure(unit.id === id, 'units keep their places');
    ensure(unit.health <= kind.health && unit.health > 0 === stands(unit), 'a unit stands while it has health');
    ensure(!stands(unit) || cells[unit.hex] === id, 'a hex holds one unit');
    ensure(!stands(unit) || groundFor(position, kind, unit.hex) !== GROUND.river, 'no unit stands in a river');
  }
  ensure(
    cells.every((id, hex) => id === EMPTY || units[id]?.hex === hex),
    'each hex knows its unit',
  );
  ensure(
    state.graveyards.every(({ hex }) => state.ground[hex] === GROUND.open),
    'graveyards lie on open ground',
  );
  for (const id of turn ? [...turn.ordered, ...turn.armed] : [])
    ensure(unitOf(position, id).seat === turn?.seat && stands(unitOf(position, id)), "orders go to the mover's own units");
  ensure(
    state.combats.length === state.steps.filter(({ step }) => step === 'combatOver').length,
    'a combat and its steps go together',
  );
  ensure((state.outcome === null) === state.steps.length > 0, 'something is pending until the game is over');
  ensure(state.round <= LAST_ROUND, 'a battle has an end');
}
