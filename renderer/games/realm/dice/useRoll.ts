import type { Shown } from '#renderer/play/playback.ts';
import { useSettings } from '#renderer/settings.ts';
import { HOUSE } from '#shared/game.ts';
import type { Realm } from '#shared/games/realm/types.ts';
import type { RollView } from '#shared/games/realm/view.ts';
import type { Speed } from '#shared/settings.ts';
import { personFights } from '../fight/pace.ts';
import { useRealm } from '../state.ts';

function rollShown({ view, playing, players }: Shown<Realm>, speed: Speed): RollView | null {
  if (playing?.event.type === 'pathRolled')
    return { seat: HOUSE, purpose: 'path', dice: playing.event.dice.map((face) => ({ face, spent: false })) };
  const roll = playing?.view.roll ?? view.roll;
  if (!roll || speed === 'full') return roll;
  if (view.fight) return personFights(view.fight, players) ? roll : null;
  return speed === 'brisk' || players[roll.seat]?.control === 'person' ? roll : null;
}

/** The dice on the table, unless they are a computer's and are being passed over. */
export const useRoll = (): RollView | null =>
  rollShown(
    useRealm((shown) => shown),
    useSettings(({ speed }) => speed),
  );
