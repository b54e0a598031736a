import { useLayoutEffect, useRef } from 'react';
import { sharing } from '#renderer/sharing.ts';

type Handler = (...given: unknown[]) => unknown;

/** The same props, but each handler and each unchanged `style` is the same thing at every render, so that `memo` holds. */
export function useSteady<Props extends object>(props: Props): Props {
  const latest = useRef<Record<string, unknown>>({});
  const kept = useRef<Record<string, unknown>>({}).current;
  const steady = { ...props } as Record<string, unknown>;
  useLayoutEffect(() => {
    latest.current = props as Record<string, unknown>;
  });
  for (const [name, value] of Object.entries(props)) {
    if (name === 'style') kept[name] = sharing(kept[name], value);
    else if (typeof value === 'function' && name.startsWith('on'))
      kept[name] ??= (...given: unknown[]) => (latest.current[name] as Handler | undefined)?.(...given);
    else continue;
    steady[name] = kept[name];
  }
  return steady as Props;
}
