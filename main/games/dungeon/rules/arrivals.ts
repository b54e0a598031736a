import type { CardId } from '#shared/games/dungeon/constants.ts';
import { activeHero, drawUntil, type Play } from './play.ts';
import { roomNear } from './space.ts';
import type { Hero } from './state.ts';

/** Stands a figure on a tile's spawn square, or as near as there is room. It says whether there was any. */
export function placeFoe(play: Play, card: CardId, tile: number, holder?: Hero): boolean {
  const { world, state, referee } = play;
  const square = roomNear(play, card, tile);
  if (square === undefined) return false;
  const printed = world.card(card);
  const id = state.nextFoe++;
  state.foes.push({
    id,
    card,
    square,
    hp: ('hp' in printed && printed.hp) || 1,
    large: world.traits(card).large,
    phase: 0,
    stunned: false,
  });
  holder?.row.push(card);
  referee.report({ type: 'spawned', foe: id, card });
  return true;
}

/** D10. A card that the player already holds is redrawn; if no other is left, no monster appears. */
export function spawnMonster(play: Play, tile: number, holder = activeHero(play)): void {
  const card = drawUntil(play, 'monster', (each) => !holder.row.includes(each));
  if (card && !placeFoe(play, card, tile, holder)) play.state.decks.monster.discards.push(card);
}
