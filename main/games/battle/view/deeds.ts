import type { DeedEvents, DeedKit } from '#main/engine/deeds/kit.ts';
import { at } from '#main/engine/list.ts';
import { TROOPS, type Troop, type UnitId } from '#shared/games/battle/constants.ts';
import type { BattleEvent, Cause } from '#shared/games/battle/events.ts';
import type { Battle } from '#shared/games/battle/types.ts';
import type { State } from '../rules/state.ts';

interface Notes {
  /** Of the event's unit. */
  troop?: Troop;
  /** All the points of a score. */
  n?: number;
  improvised?: boolean;
  /** These tell how a unit was destroyed: its last damage and, where that came of a combat against it, that combat. */
  cause?: Cause;
  by?: UnitId;
  byTroop?: Troop;
  counter?: boolean;
}

const events = {
  commanded: { improvised: 'boolean' },
  ordered: { unit: 'number', troop: TROOPS },
  attacked: { troop: TROOPS, counter: 'boolean', dice: 'number' },
  destroyed: {
    troop: TROOPS,
    cause: ['hits', 'cornered', 'panic', 'frenzy', 'spell'],
    by: 'number',
    byTroop: TROOPS,
    counter: 'boolean',
  },
  risen: {},
  played: {},
  scored: { n: 'number', banners: 'number', scenario: 'number' },
} satisfies DeedEvents<BattleEvent, Notes>;

export const deeds: DeedKit<State, Battle> = {
  events,
  notes({ factions }, log, { units }) {
    const troops = new Map(factions.flatMap((faction) => faction.units.map(({ id, troop }) => [id, troop])));
    const troopOf = (unit: UnitId) => troops.get(at(units, unit).kind);
    const combats = new Map<UnitId, { unit: UnitId; counter: boolean }>();
    let cause: Cause | undefined;
    return log.map((event): Notes | undefined => {
      if (event.type === 'turn') combats.clear();
      if (event.type === 'scored') return { n: event.banners + event.scenario };
      if (event.type === 'commanded') return { improvised: event.as === null };
      if (!('unit' in event)) return undefined;
      const troop = troopOf(event.unit);
      if (event.type === 'attacked') combats.set(event.target, event);
      if (event.type === 'damaged') cause = event.cause;
      if (event.type !== 'destroyed') return { troop };
      const combat = cause === 'spell' ? undefined : combats.get(event.unit);
      return { troop, cause, by: combat?.unit, byTroop: combat && troopOf(combat.unit), counter: combat?.counter };
    });
  },
};
