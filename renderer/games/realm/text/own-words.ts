// A scenario, a kind of marker or a path may have its own words for what the game says of it.
import { i18next } from '#renderer/i18n.ts';
import { message, type Values } from '#renderer/play/cards/prose.ts';
import type { Amount } from '#shared/cards/terms.ts';
import type { MARKER_MESSAGES, PATH_MESSAGES, SCENARIO_MESSAGES, TRACK_MESSAGES } from '#shared/games/realm/messages.ts';
import { markerWord } from '../symbols.ts';
import { markerName } from './names.ts';

type MarkerMessage = (typeof MARKER_MESSAGES)[number];
type Line = { key: string; values: Record<string, string | number | undefined> };

const keyOf = (own: string, general: string, { count, context }: Values) =>
  i18next.exists(`realm-cards:${own}`, { count: typeof count === 'string' ? 2 : count, context } as Values)
    ? `realm-cards:${own}`
    : `realm-text:${general}`;

/** Each message may name the marker as `marker`, and draw it as `symbol`. */
export const markerLine = (kind: string, name: MarkerMessage, values: Line['values'] = {}): Line => ({
  key: keyOf(`markers.${kind}.${name}`, `marker.${name}`, values),
  values: { ...values, marker: markerName(kind), symbol: `[${markerWord(kind)}]` },
});

export const pathLine = (path: string, name: (typeof PATH_MESSAGES)[number], values: Line['values'] = {}): Line => ({
  key: keyOf(`paths.${path}.${name}`, `path.${name}`, values),
  values,
});

const said = ({ key, values }: Line) => message(key, values);
export const sayOfMarker = (...line: Parameters<typeof markerLine>): string => said(markerLine(...line));
export const sayOfPath = (...line: Parameters<typeof pathLine>): string => said(pathLine(...line));

export const sayOfScenario = (id: string, name: (typeof SCENARIO_MESSAGES)[number], values: Values = {}): string =>
  message(keyOf(`${id}.${name}`, `scenario.${name}`, values), values);

/** A counter's own sentence for a constant change, if it has one. */
export function sayOfCounter({ do: verb, counter, n }: { do: 'add' | 'set'; counter: string; n: Amount }): string | undefined {
  if (typeof n !== 'number' || (verb === 'set' && n > 0)) return undefined;
  const name: (typeof TRACK_MESSAGES)[number] = verb === 'set' ? 'clear' : n < 0 ? 'fall' : 'rise';
  const [key, count] = [`realm-cards:tracks.${counter}.${name}`, Math.abs(n)];
  return i18next.exists(key, { count }) ? message(key, { count }) : undefined;
}

/** A counter's own line for the log, if it has one. */
export function counterLine({ counter, n }: { counter: string; n: number }): Line | undefined {
  const key = `realm-cards:tracks.${counter}.log`;
  return i18next.exists(key) ? { key, values: { n } } : undefined;
}
