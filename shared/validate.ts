import type { z } from 'zod';
import type english from '#assets/locales/en/faults.json';
import type { FaultData } from './fault.ts';

/** The longest that a list of cards may be. */
export const MOST_CARDS = 500;

export type Path = (string | number)[];
/** Names a message under `checks` in `faults.json`, which says what was expected. */
export type Check = keyof (typeof english)['checks'];
type Values = FaultData['values'];
/** Refuses the value at a path. */
export type Refuse = (path: Path, check: Check, values?: Values) => void;
export type Placed<Item> = [item: Item, path: Path];

/** A check's code as a fault. It is given to zod in place of a message. */
export const checkCode = (check: Check): string => `checks.${check}`;

/** The format with which a check came, if later than the first. A pack in an earlier format is not held to it. */
export const CHECKED_SINCE: Partial<Record<Check, number>> = { marker: 2, campaignNeeds: 2 };

export const appliesTo = ({ code }: FaultData, format: number): boolean =>
  Object.entries(CHECKED_SINCE).every(([check, since]) => code !== checkCode(check as Check) || format >= since);

/** The fault that a check raised. Undefined for an issue that zod raised by itself. */
export const checkFault = (issue: z.core.$ZodIssue): FaultData | undefined =>
  issue.message.startsWith('checks.') ? { code: issue.message, values: ('params' in issue && issue.params) || {} } : undefined;

/** Makes a refinement of a check that looks across a value's parts. It runs only once each part has the right shape. */
export const refinement =
  <Value>(validate: (value: Value, refuse: Refuse) => void) =>
  (value: Value, context: z.RefinementCtx): void => {
    if (context.issues.length > 0) return;
    validate(value, (path, check, params) => context.addIssue({ code: 'custom', path, message: checkCode(check), params }));
  };

/** The items of the list at `path`, each with its own path. */
export const placed = <Item>(items: readonly Item[] = [], ...path: Path): Placed<Item>[] =>
  items.map((item, index) => [item, [...path, index]]);

/** Both places are named, since either may be the one to change. */
export function validateIds(things: Placed<{ id: string }>[], refuse: Refuse): void {
  const first = new Map<string, Path>();
  for (const [{ id }, path] of things) {
    const other = first.get(id);
    if (!other) first.set(id, path);
    else for (const each of [path, other]) refuse([...each, 'id'], 'idTwice', { id });
  }
}

export function validateDistinct(names: Placed<string | undefined>[], refuse: Refuse): void {
  const seen = new Set<string>();
  for (const [name, path] of names) {
    if (name === undefined) continue;
    if (seen.has(name)) refuse(path, 'namedTwice', { name });
    seen.add(name);
  }
}

const MOST_NAMED = 12;

/** Refuses a name that is not among those known, and tells what they are. An absent name passes. */
export function validateName(
  name: string | undefined,
  known: readonly string[],
  check: Check,
  path: Path,
  refuse: Refuse,
  values?: Values,
): void {
  if (name === undefined || known.includes(name)) return;
  const some = [...known.slice(0, MOST_NAMED), ...(known.length > MOST_NAMED ? ['…'] : [])];
  refuse(path, check, { ...values, name, known: some.join(', ') || '—' });
}

/** All that can be reached from `start`, which is among it. */
export function reachable<Node>(start: Node, next: (node: Node) => Node[]): Set<Node> {
  const found = new Set([start]);
  for (const node of found) for (const other of next(node)) found.add(other);
  return found;
}
