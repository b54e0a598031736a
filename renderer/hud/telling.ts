import { useEffect, useState } from 'react';
import { useSitting } from '../table/sitting';

const LINGER = 450;

/** The event being shown. It lingers over the gaps between a computer's moves, which would otherwise flash by. */
export function useTelling<Event>(): Event | undefined {
  const event = useSitting(({ shown }) => shown?.playing?.event as Event | undefined);
  const asked = useSitting(({ shown }) => Boolean(shown?.decision?.actions.length));
  const [last, setLast] = useState(event);
  if (asked ? last : event && event !== last) setLast(event);
  useEffect(() => {
    if (event) return;
    const timer = setTimeout(() => setLast(undefined), LINGER);
    return () => clearTimeout(timer);
  }, [event]);
  return event ?? (asked ? undefined : last);
}
