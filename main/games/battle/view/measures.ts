import type { BattleEvent } from '#shared/games/battle/events.ts';
import type { State } from '../rules/state.ts';
import { stands } from '../rules/units.ts';

/** A unit is not idle if it has moved in any way, attacked or countered, or fallen and been raised. */
export function measures({ units }: State, events: BattleEvent[]) {
  const busy = new Set(
    events.flatMap((event) => (event.type === 'moved' || event.type === 'attacked' || event.type === 'risen' ? event.unit : [])),
  );
  const idle = units.filter((unit) => stands(unit) && !busy.has(unit.id));
  return { idleShare: idle.length / Math.max(1, units.length) };
}
