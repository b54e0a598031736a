import { useRef } from 'react';

/** The same function, but a call is dropped while another is under way: a second press would find a list changed by the first. */
export function useOneAtATime<Given extends unknown[]>(work: (...given: Given) => Promise<void>): typeof work {
  const busy = useRef(false);
  return async (...given) => {
    if (busy.current) return;
    busy.current = true;
    try {
      await work(...given);
    } finally {
      busy.current = false;
    }
  };
}
