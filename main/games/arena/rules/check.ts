import { allDistinct, ensure, sum } from '#main/engine/list.ts';
import { ACTIVATIONS, ROUNDS, UPGRADE_COST } from '#shared/games/arena/constants.ts';
import { BLOCKED, OFF, PLAIN } from '#shared/games/arena/field.ts';
import { deckFaults } from './decks.ts';
import { cardsOf } from './determinize.ts';
import { lifeOf } from './fighter.ts';
import { type Position, stands } from './play.ts';
import { handSize } from './twists.ts';

export function check(position: Position, seats: number): void {
  const { world, state, field } = position;
  const { players, fighters, tokens, lethal } = state;
  ensure(players.length === seats, 'every seat has a player');
  ensure(state.round <= ROUNDS, 'there are three rounds');
  ensure((state.outcome !== null) === (state.steps.length === 0), 'something is pending until the match ends');

  players.forEach((player, seat) => {
    const { warband, objectives, glory, spent, activations } = player;
    const cards = cardsOf(state, seat);
    ensure(deckFaults(world.content, { warband, cards }).length === 0, "a seat's cards, each in one place, make a legal deck");
    ensure(objectives.hand.length <= handSize(position, seat, 'objectives'), 'nobody holds more objectives than a full hand');
    const own = fighters.filter((fighter) => fighter.seat === seat);
    const printed = world.warband(warband).fighters.map(({ id }) => id);
    ensure(own.map(({ card }) => card).join() === printed.join(), "a seat's fighters are its warband's");
    ensure(spent <= glory && spent >= UPGRADE_COST * sum(own, ({ upgrades }) => upgrades.length), 'each upgrade was paid for');
    ensure(activations <= ACTIVATIONS, 'a round has four activations');
  });

  const standing = fighters.filter(stands);
  ensure(allDistinct(standing.map(({ hex }) => hex)), 'no two fighters share a hex');
  fighters.forEach((fighter, id) => {
    const ground = field.ground[fighter.hex];
    ensure(fighter.id === id, 'fighters keep their places');
    ensure(lifeOf(position, fighter) > 0, "a fighter's wounds are under its limit");
    if (stands(fighter)) ensure(ground !== OFF && ground !== BLOCKED && !fighter.out, 'a fighter stands on an open hex');
    else ensure(fighter.out || state.round === 0, 'a fighter is on the field or out of action');
  });

  const marked = [...tokens, ...lethal];
  ensure(allDistinct(marked), 'no two tokens share a hex');
  ensure(
    marked.every((hex) => field.ground[hex] === PLAIN),
    'tokens lie on plain hexes',
  );
}
