import type { CardId } from '#shared/games/dungeon/constants.ts';
import { furnish } from './furnishings.ts';
import { activeHero, drawUntil, type Play } from './play.ts';
import { roomNear, spawnSquare } from './space.ts';
import type { Hero } from './state.ts';
import { foeHp } from './stats.ts';

/** Stands a figure on a tile's spawn square, or as near as there is room. It says whether there was any. */
export function placeFoe(play: Play, card: CardId, tile: number, holder?: Hero): boolean {
  const { world, state, referee } = play;
  const square = roomNear(play, card, tile);
  if (square === undefined) return false;
  const id = state.nextFoe++;
  state.foes.push({
    id,
    card,
    square,
    hp: foeHp(play, card),
    large: world.traits(card).large,
    phase: 0,
    stunned: false,
  });
  holder?.row.push(card);
  referee.report({ type: 'spawned', foe: id, card });
  return true;
}

/** D10. A card that the player already holds is redrawn; if no other is left, no monster appears. */
export function spawnMonster(play: Play, tile: number, holder = activeHero(play), wanted?: CardId): void {
  const isWanted = (card: CardId) => card === wanted || play.world.the(card, 'monster').tougher?.than === wanted;
  const card = drawUntil(play, 'monster', (each) => !holder.row.includes(each) && (!wanted || isWanted(each)));
  if (card && !placeFoe(play, card, tile, holder)) play.state.decks.monster.discards.push(card);
}

/** Brings a named card to a tile. There is one of each villain, fixture and burden, and a monster must come from the deck. */
export function bring(play: Play, card: CardId, tile: number): void {
  const { foes, burdens } = play.state;
  const { type } = play.world.traits(card);
  if (type === 'monster') spawnMonster(play, tile, undefined, card);
  else if (type === 'furnishing') furnish(play, card, tile);
  else if ([...foes, ...burdens].some((each) => each.card === card)) return;
  else if (type !== 'burden') placeFoe(play, card, tile);
  else burdens.push({ card, square: roomNear(play, card, tile) ?? spawnSquare(play, tile), bearer: null, wounds: 0 });
}
