// What an adventure's conditions and triggers ask of the party, worked out from their data.
import { isPassive, isReplacement, type Trigger } from '#shared/cards/effects.ts';
import { type Amount, type Condition, filterOf, type Selector, splitWord } from '#shared/cards/terms.ts';
import { effectsIn } from '#shared/cards/validate.ts';
import type { Adventure, Site } from './adventures.ts';
import type { Card } from './cards.ts';
import type { CardId } from './constants.ts';
import { type Ability, GROUPS, type Group, type Measure, type Verb } from './language.ts';

/** A way to bring a goal nearer. To `defeat` is to end certain foes, and to `hunt` is to slay any that can be found. */
type Means =
  | { do: 'defeat' | 'hunt'; of: Selector }
  | { do: 'reach' | 'hold'; tile: string }
  | { do: 'leave' | 'fetch' | 'explore' | 'wait' };
/** It is worth doing `until` that part of the goal is met. */
export type Task = Means & { until: Condition };

/** The conditions that must all hold. */
export const partsOf = (condition: Condition): Condition[] =>
  typeof condition === 'object' && condition.is === 'and' ? condition.of.flatMap(partsOf) : [condition];

/** Its abilities, and then its events. */
export const abilitiesOf = ({ abilities = [], events = [] }: Adventure): Ability[] => [...abilities, ...events];

const triggersOf = (adventure: Adventure): Trigger<Verb>[] =>
  abilitiesOf(adventure).flatMap((ability) => (isPassive(ability) || isReplacement(ability) ? [] : ability));

/** The triggers that change a counter. */
export const sourcesOf = (adventure: Adventure, counter: string): Trigger<Verb>[] =>
  triggersOf(adventure).filter(({ effects }) =>
    effectsIn(effects).some(({ effect }) => 'counter' in effect && effect.counter === counter),
  );

/** Where a condition waits for an amount to grow: that amount, and the least that is enough. */
export function thresholdOf(condition: Condition | undefined): { of: Exclude<Amount, number>; n: number } | undefined {
  if (typeof condition !== 'object') return undefined;
  if (condition.is === 'flag') return { of: { counter: condition.counter, own: condition.own }, n: 1 };
  if (condition.is !== 'atLeast' && condition.is !== 'moreThan') return undefined;
  const { is, of, n } = condition;
  return typeof of === 'object' && typeof n === 'number' ? { of, n: is === 'moreThan' ? n + 1 : n } : undefined;
}

/** The first turn in which a condition holds, if that is all that it asks. */
export function turnOf(condition: Condition | undefined): number | undefined {
  const { of, n } = thresholdOf(condition) ?? {};
  return of && 'measure' in of && of.measure === 'turn' && !of.times && !of.most ? n : undefined;
}

/** How many turns the party has, where its time can run out. */
export function clockOf({ lose = [] }: Adventure): number | undefined {
  const turns = lose.flatMap((loss) => turnOf(loss.if) ?? []);
  return turns.length > 0 ? Math.min(...turns) - 1 : undefined;
}

/** Where an event does no more than bring a foe down the stairs after so many turns. */
export function pursuerIn({ when, who, if: condition, effects }: Trigger<Verb>): { card: CardId; after: number } | undefined {
  const [after, [effect, more]] = [turnOf(condition), effects];
  if (when !== 'turnEnd' || who || after === undefined || more) return undefined;
  return effect?.do === 'place' && effect.at === 'stairs' ? { card: effect.card, after } : undefined;
}

/** The villains and objects that wait at these sites. */
export const cardsAt = (sites: Site[]): string[] => sites.flatMap(({ villain, objects = [] }) => [villain ?? [], objects].flat());

export const hasCaptive = ({ sites }: Adventure, card: (id: CardId) => Card): boolean =>
  cardsAt(sites)
    .map(card)
    .some((each) => each.type === 'burden' && each.hp !== undefined);

/** The foes and objects that its effects can bring. */
export const placedBy = (adventure: Adventure): CardId[] =>
  triggersOf(adventure).flatMap(({ effects }) =>
    effectsIn(effects).flatMap(({ effect }) => (effect.do === 'place' ? effect.card : [])),
  );

/** Whether a selector takes this card's figure, wherever it is and however it fares. */
export function takes(selector: Selector, { id, type }: Card): boolean {
  const { who, named, with: traits } = filterOf(selector);
  return GROUPS[who as Group].includes(type) && !traits && (named?.includes(id) ?? true);
}

/** The tile that an `on:` among these traits names. */
export const tileIn = (traits: string[] = []): string | undefined => traits.map(splitWord).find(([name]) => name === 'on:')?.[1];

const BY_MEASURE: Record<Measure, Means> = {
  turn: { do: 'wait' },
  tiles: { do: 'explore' },
  sites: { do: 'wait' },
  kills: { do: 'hunt', of: 'monsters' },
  broughtOut: { do: 'fetch' },
  surges: { do: 'wait' },
  experience: { do: 'hunt', of: 'monsters' },
  wounds: { do: 'wait' },
  heroes: { do: 'wait' },
};

function toStand(selector: Selector, more: string[] = []): Means[] {
  const { who, with: traits = [] } = filterOf(selector);
  const tile = tileIn([...traits, ...more]);
  return who === 'heroes' && tile ? [{ do: 'reach', tile }] : [];
}

const toRemove = (of: Selector): Means[] => [filterOf(of).who === 'heroes' ? { do: 'leave' } : { do: 'defeat', of }];

/** What sets a trigger off. `seen` are the counters that have led here. */
function toTrigger(adventure: Adventure, { when, who, if: condition }: Trigger<Verb>, seen: string[]): Means[] {
  if (when === 'explored') return [{ do: 'explore' }];
  if (when === 'slain' || when === 'slew') {
    const of = (when === 'slain' && who) || 'monsters';
    const { who: group, named } = filterOf(of);
    return [{ do: group === 'villains' || group === 'fixtures' || (named && group === 'foes') ? 'defeat' : 'hunt', of }];
  }
  const traits = condition ? partsOf(condition).filter((part) => typeof part === 'string') : [];
  return [...toStand(who ?? 'heroes', traits), ...(condition ? meansTo(adventure, condition, seen) : [])].map((means) =>
    means.do === 'reach' ? { ...means, do: 'hold' } : means,
  );
}

/** Of two ways to meet a condition, the first is taken. */
function meansTo(adventure: Adventure, condition: Condition, seen: string[] = []): Means[] {
  if (typeof condition === 'string') return [];
  if (condition.is === 'and' || condition.is === 'or')
    return condition.of.slice(0, condition.is === 'or' ? 1 : undefined).flatMap((part) => meansTo(adventure, part, seen));
  if (condition.is === 'none') return toRemove(condition.of);
  if (condition.is === 'any') return toStand(condition.of);
  if (condition.is === 'all') return toStand(condition.of, [condition.trait]);
  if (condition.is === 'atMost' || condition.is === 'lessThan')
    return typeof condition.of === 'object' && 'count' in condition.of ? toRemove(condition.of.count) : [];
  const of = condition.is === 'atLeast' || condition.is === 'moreThan' ? condition.of : thresholdOf(condition)?.of;
  if (typeof of !== 'object' || 'roll' in of) return [];
  if ('count' in of) return toStand(of.count);
  if ('measure' in of) return [BY_MEASURE[of.measure as Measure]];
  if (seen.includes(of.counter)) return [];
  return sourcesOf(adventure, of.counter).flatMap((trigger) => toTrigger(adventure, trigger, [...seen, of.counter]));
}

export const tasksOf = (adventure: Adventure): Task[] =>
  partsOf(adventure.win).flatMap((until) => meansTo(adventure, until).map((means) => ({ ...means, until })));
