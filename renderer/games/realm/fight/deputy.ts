import { create } from 'zustand';
import { request } from '#renderer/bridge.ts';
import type { Deputy } from '#renderer/play/playback.ts';
import { useSettings } from '#renderer/settings.ts';
import { Fault } from '#shared/fault.ts';
import type { Decision } from '#shared/game.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { forecastKey } from '#shared/games/realm/advice.ts';
import type { Realm } from '#shared/games/realm/types.ts';

/** The prompt at which a fight was last handed back because of the limit, and the chance to win there. */
export const useHandedBack = create<{ decision?: Decision<Realm>; chance?: number }>(() => ({}));

/**
 * Plays the rest of a fight as the hints would, and never retreats. It hands the fight back when the chance falls below the limit.
 * With `anyway`, the player has accepted a lower chance until the round's end, where there is a way out.
 */
export function fightOut(anyway = false): Deputy<Realm> {
  /** Undefined at the first prompt of a round that is fought anyway. */
  let wasAbove = anyway ? undefined : true;

  async function choose(serial: number, decision: Decision<Realm>): Promise<RealmAction[] | undefined> {
    const limit = useSettings.getState().fightLimit;
    const fightOn = decision.actions.find(({ type }) => type === 'fightOn');
    // An enemy's controller is given no chance, and has nothing to lose.
    const chance = (limit > 0 ? (await request('forecast', serial))[forecastKey()] : undefined) ?? 1;
    if (chance < limit && (wasAbove || (wasAbove === false && fightOn))) {
      useHandedBack.setState({ decision, chance });
      return undefined;
    }
    wasAbove = chance >= limit;
    return fightOn ? [fightOn] : ((await request('hint', serial))[0] as RealmAction[] | undefined);
  }

  let calledAt: number | undefined;
  return {
    choose: ({ serial, decision }) =>
      choose(serial, decision).catch((error) => {
        if (error instanceof Fault) return undefined;
        throw error;
      }),
    isDone({ serial, log }) {
      calledAt ??= serial;
      return serial !== calledAt && log.events.some(({ type }) => type === 'fightEnded');
    },
  };
}
