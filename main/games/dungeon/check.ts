import { tileOf } from '../../../shared/games/dungeon/squares';
import { cardsIn, copiesIn, sameCards } from '../../engine/deck';
import { allDistinct, ensure } from '../../engine/list';
import { DOORS } from './doors';
import { isMarker } from './encounters';
import { FAR } from './layout';
import { adventureOf, layoutOf, type Reading } from './play';
import { occupied } from './space';
import { foeCard, maxHp } from './stats';

function checkCards(reading: Reading): void {
  const { world, state } = reading;
  const { content } = world;
  const rows = state.heroes.flatMap(({ row }) => row);
  const ofType = (cards: string[], type: string) => cards.filter((card) => world.card(card).type === type);
  const placed = [
    ...Object.values(state.decks).flatMap(cardsIn),
    ...state.heroes.flatMap(({ cards, curses }) => [...ofType(cards, 'item'), ...curses]),
    ...state.blessings.map(({ card }) => card),
    ...[rows, ofType(state.experience, 'monster'), state.shop, state.resolving, state.environment ?? []].flat(),
  ];
  const printed = [...copiesIn(content.monsters), ...[...content.encounters, ...content.treasure].map(({ id }) => id)];
  ensure(sameCards(placed, printed), 'every card is in one place');
  const figures = state.foes.map(({ card }) => card);
  ensure(sameCards(ofType(rows, 'monster'), ofType(figures, 'monster')), 'each monster has a card in a row');
  const markers = rows.filter((card) => isMarker(reading, card));
  ensure(
    sameCards(
      markers,
      state.traps.map(({ card }) => card),
    ),
    'each trap has a card in a row',
  );
  ensure(allDistinct(state.traps.map(({ tile }) => tile)), 'no tile is marked twice');
}

function checkBoard(reading: Reading): void {
  const { tiles, stack, doors, burdens } = reading.state;
  const layout = layoutOf(reading);
  const squares = occupied(reading);
  ensure(allDistinct(tiles.map(({ x, y }) => `${x},${y}`)), 'no two tiles share a place');
  ensure(allDistinct([...tiles.map(({ id }) => id), ...stack]), 'every tile is in one place');
  ensure(
    tiles.every((_, tile) => layout.distance(0, tile) < FAR),
    'every tile is joined to the start',
  );
  ensure(allDistinct(squares), 'no two figures share a square');
  const lying = burdens.flatMap(({ square }) => square ?? []);
  ensure(
    [...squares, ...lying].every((square) => tileOf(square) < tiles.length && layout.isFloor(square)),
    'everything stands on floor',
  );
  const tokens = [...cardsIn(doors), ...tiles.flatMap(({ door }) => (door === 'locked' ? door : []))];
  ensure(sameCards(tokens, adventureOf(reading).doors ? DOORS : []), 'every door token is in one place');
}

export function check(reading: Reading): void {
  const { state } = reading;
  checkCards(reading);
  checkBoard(reading);
  for (const hero of state.heroes) {
    ensure(hero.hp >= 0 && hero.hp <= maxHp(reading, hero), 'a hero has from no HP to all of them');
    ensure([hero.row, hero.conditions, hero.spent, hero.cards].every(allDistinct), 'a hero holds nothing twice');
    ensure(
      hero.spent.every((card) => hero.cards.includes(card)),
      'a hero has turned over only its own cards',
    );
  }
  ensure(
    state.foes.every((foe) => foe.hp > 0 && foe.hp <= foeCard(reading, foe).hp),
    'a foe on the board is alive',
  );
  ensure(state.surges >= 0 && state.gold >= 0, 'the party owes nothing');
  ensure(state.heroes.length === reading.world.options.party.length, 'each seat has a hero');
  ensure((state.steps.length === 0) === (state.outcome !== null), 'something is pending until the game ends');
}
