import type { Seat } from '../../../shared/game';
import { musterFaults } from '../../../shared/games/battle/army';
import { GROUND, LAST_ROUND, LORE_DECK, LORE_HAND, MOST_SWAPS, SEATS } from '../../../shared/games/battle/words';
import { cardsIn, sameCards } from '../../engine/deck';
import { allDistinct, copiesOf, ensure, without } from '../../engine/list';
import { factionOf, halfOfSeat, pointsToMuster, type Reading, sideOf } from './play';
import { loreCards, mostCopies } from './setup/muster';
import { EMPTY, groundFor, kindOf, stands, unitOf } from './units';

function checkSide(reading: Reading, seat: Seat): void {
  const { state } = reading;
  const [side, faction] = [sideOf(reading, seat), factionOf(reading, seat)];
  const { plan, loreHand, loreDeck } = side;
  const cards = plan ? loreCards(faction, plan) : [...loreHand, ...cardsIn(loreDeck)];
  ensure(side.lore >= 0, 'no lore is owed');
  ensure(cards.length === LORE_DECK, 'every lore card is in exactly one place');
  ensure(
    cards.every((card) => copiesOf(cards, card) <= mostCopies(faction, card)) &&
      faction.decks.some(({ id }) => without(cards, reading.world.loreDeck(id)).length <= MOST_SWAPS),
    'a lore deck is a printed one, with few swaps',
  );
  ensure(without(side.shown, cards).length === 0, 'what has been shown is in the deck');
  ensure(loreHand.length <= LORE_HAND || state.steps.some(({ step }) => step === 'discardLore'), 'the lore hand holds four');
  ensure((plan !== null) === (state.stage === 'scenario' || state.stage === 'muster'), 'plans last until the reveal');
  if (!plan) return;
  ensure(
    musterFaults(faction, plan.army, pointsToMuster(reading, seat)).every(({ code }) => code === 'noUnits'),
    'an army stays within its limits',
  );
  ensure(allDistinct(plan.laid.map(({ hex }) => hex)), 'one card lies on a hex');
  ensure(
    plan.laid.every(({ hex }) => halfOfSeat(reading, seat).deployment.includes(hex)),
    'cards lie on deployment hexes',
  );
}

export function check(reading: Reading): void {
  const { state, world } = reading;
  const { commands, sides, units, cells, turn } = state;
  const held = [...cardsIn(commands), ...sides[0].commandHand, ...sides[1].commandHand];
  ensure(sameCards(held, world.commandDeck), 'every command card is in exactly one place');
  for (const seat of SEATS) checkSide(reading, seat);
  for (const [id, unit] of units.entries()) {
    const kind = kindOf(reading, unit);
    ensure(unit.id === id, 'units keep their places');
    ensure(unit.health <= kind.health && unit.health > 0 === stands(unit), 'a unit stands while it has health');
    ensure(!stands(unit) || cells[unit.hex] === id, 'a hex holds one unit');
    ensure(!stands(unit) || groundFor(reading, kind, unit.hex) !== GROUND.river, 'no unit stands in a river');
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
    ensure(unitOf(reading, id).seat === turn?.seat && stands(unitOf(reading, id)), "orders go to the mover's own units");
  ensure(
    state.combats.length === state.steps.filter(({ step }) => step === 'combatOver').length,
    'a combat and its steps go together',
  );
  ensure((state.outcome === null) === state.steps.length > 0, 'something is pending until the game is over');
  ensure(state.round <= LAST_ROUND, 'a battle has an end');
}
