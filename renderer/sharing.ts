import { useMemo } from 'react';

const isData = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** `next`, with each part that has not changed taken from `last`, so that what shows that part need not be drawn again. */
export function sharing<Data>(last: unknown, next: Data): Data {
  if (last === next || !isData(last) || !isData(next) || Array.isArray(last) !== Array.isArray(next)) return next;
  const parts = Object.entries(next).map(([key, part]) => [key, sharing(last[key], part)] as const);
  if (parts.length === Object.keys(last).length && parts.every(([key, part]) => key in last && part === last[key]))
    return last as Data;
  return (Array.isArray(next) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as Data;
}

/** The same value for as long as its plain data is the same. */
export function useSame<Data>(data: Data): Data {
  const text = JSON.stringify(data);
  return useMemo(() => JSON.parse(text), [text]);
}
