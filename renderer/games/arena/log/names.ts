import type { Line } from '#renderer/hud/Sentence.tsx';
import type { Seat } from '#shared/game.ts';
import type { CardId, FighterId } from '#shared/games/arena/constants.ts';
import { cardName } from '../cards/text.ts';
import { arenaNow } from '../state.ts';

/** What a message may speak of. */
export type Name = { seat: Seat } | { fighter: FighterId } | { fighters: FighterId[] } | { cards: CardId[] };
export type ArenaLine = Line<Name>;

export function seatName(seat: Seat): string {
  const { players, view } = arenaNow();
  return players[seat]?.name || cardName(view.players[seat]?.warband ?? '');
}
