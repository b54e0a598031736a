import type { Seat } from '../../../../shared/game';
import type { CardId, FighterId } from '../../../../shared/games/arena/words';
import type { Line } from '../../../hud/Sentence';
import { cardName } from '../cards/text';
import { arenaNow } from '../state';

/** What a message may speak of. */
export type Name = { seat: Seat } | { fighter: FighterId } | { fighters: FighterId[] } | { cards: CardId[] };
export type ArenaLine = Line<Name>;

export function seatName(seat: Seat): string {
  const { players, view } = arenaNow();
  return players[seat]?.name || cardName(view.players[seat]?.warband ?? '');
}
