import { useMemo } from 'react';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import { useRealm } from '../state.ts';
import { SUSPENSEFUL } from './lines.ts';

/** The log, less an event whose result the table has yet to show. */
export function useToldLog(): RealmEvent[] {
  const log = useRealm((shown) => shown.log);
  const waiting = useRealm(({ playing }) => playing !== null && SUSPENSEFUL.includes(playing.event.type));
  return useMemo(() => (waiting ? log.slice(0, -1) : log), [log, waiting]);
}
