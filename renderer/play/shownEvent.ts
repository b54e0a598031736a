import { useEffect, useState } from 'react';
import { usePlayback } from './playback.ts';

const LINGER = 450;

/** The event being shown. It lingers over the gaps between a computer's moves, which would otherwise flash by. */
export function useShownEvent<Event>(): Event | undefined {
  const event = usePlayback(({ shown }) => shown?.playing?.event as Event | undefined);
  const asked = usePlayback(({ shown }) => Boolean(shown?.decision?.actions.length));
  const [last, setLast] = useState(event);
  if (asked ? last : event && event !== last) setLast(event);
  useEffect(() => {
    if (event) return;
    const timer = setTimeout(() => setLast(undefined), LINGER);
    return () => clearTimeout(timer);
  }, [event]);
  return event ?? (asked ? undefined : last);
}
