import { cardsIn, sameCards } from '#main/engine/deck.ts';
import { allDistinct, ensure } from '#main/engine/list.ts';
import { tileOf } from '#shared/games/dungeon/squares.ts';
import { DOORS } from './doors.ts';
import { isMarker } from './encounters.ts';
import { FAR } from './layout.ts';
import { adventureOf, layoutOf, type Position } from './play.ts';
import { occupied } from './space.ts';
import { foeHp, maxHp } from './stats.ts';

function checkCards(position: Position): void {
  const { world, state } = position;
  const { monster, encounter } = world.piles(adventureOf(position));
  const rows = state.heroes.flatMap(({ row }) => row);
  const ofType = (cards: string[], type: string) => cards.filter((card) => world.card(card).type === type);
  const placed = [
    ...Object.values(state.decks).flatMap(cardsIn),
    ...state.heroes.flatMap(({ cards, curses }) => [...ofType(cards, 'item'), ...curses]),
    ...state.blessings.map(({ card }) => card),
    ...(world.options.purse?.stash ?? []),
    ...[rows, ofType(state.experience, 'monster'), state.shop, state.resolving, state.environment ?? []].flat(),
  ];
  const printed = [...monster, ...encounter, ...world.content.treasure.map(({ id }) => id)];
  ensure(sameCards(placed, printed), 'every card is in one place');
  const figures = state.foes.map(({ card }) => card);
  ensure(sameCards(ofType(rows, 'monster'), ofType(figures, 'monster')), 'each monster has a card in a row');
  const markers = rows.filter((card) => isMarker(position, card));
  ensure(
    sameCards(
      markers,
      state.traps.map(({ card }) => card),
    ),
    'each trap has a card in a row',
  );
  ensure(allDistinct(state.traps.map(({ tile }) => tile)), 'no tile is marked twice');
}

function checkBoard(position: Position): void {
  const { tiles, stack, doors, burdens, furnishings } = position.state;
  const layout = layoutOf(position);
  const squares = occupied(position);
  ensure(allDistinct(tiles.map(({ x, y }) => `${x},${y}`)), 'no two tiles share a place');
  ensure(allDistinct([...tiles.map(({ id }) => id), ...stack]), 'every tile is in one place');
  ensure(
    tiles.every((_, tile) => layout.distance(0, tile) < FAR),
    'every tile is joined to the start',
  );
  ensure(allDistinct(squares), 'no two figures share a square');
  const lying = [...burdens, ...furnishings].flatMap(({ square }) => square ?? []);
  ensure(
    [...squares, ...lying].every((square) => tileOf(square) < tiles.length && layout.isFloor(square)),
    'everything stands on floor',
  );
  const tokens = [...cardsIn(doors), ...tiles.flatMap(({ door }) => (door === 'locked' ? door : []))];
  ensure(sameCards(tokens, adventureOf(position).doors ? DOORS : []), 'every door token is in one place');
}

export function check(position: Position): void {
  const { state } = position;
  checkCards(position);
  checkBoard(position);
  for (const hero of state.heroes) {
    ensure(hero.hp >= 0 && hero.hp <= maxHp(position, hero), 'a hero has from no HP to all of them');
    ensure([hero.row, hero.conditions, hero.spent, hero.cards].every(allDistinct), 'a hero holds nothing twice');
    ensure(
      hero.spent.every((card) => hero.cards.includes(card)),
      'a hero has turned over only its own cards',
    );
  }
  ensure(
    state.foes.every((foe) => foe.hp > 0 && foe.hp <= foeHp(position, foe.card)),
    'a foe on the board is alive',
  );
  ensure(state.surges >= 0 && state.gold >= 0, 'the party owes nothing');
  ensure(state.heroes.length === position.world.options.party.length, 'each seat has a hero');
  ensure((state.steps.length === 0) === (state.outcome !== null), 'something is pending until the game ends');
}
