// What a bot reads in a scenario's data: which things bring its goals nearer, and how fast they grow by themselves.
import { distancesTo } from '#main/engine/cards/markers.ts';
import { range, sum } from '#main/engine/list.ts';
import { remember } from '#main/engine/remember.ts';
import { type Amount, type Condition, filterOf, type Variable } from '#shared/cards/terms.ts';
import { effectsIn } from '#shared/cards/validate.ts';
import { DIE_FACES, type Hex } from '#shared/games/realm/constants.ts';
import type { Effect } from '#shared/games/realm/language.ts';
import type { Position } from '../rules/play.ts';
import type { World } from '../rules/world.ts';

/** Something that effects change: a kind of marker, a counter, or a measure such as lore. */
export type Source = { marker: string } | { counter: string } | { measure: string };

/** A marker that a selector may or may not keep, depending on where it stands. */
const PERHAPS = 0.1;

/** By how much one more of the source raises what is counted. */
export function weightIn(counted: Variable, source: Source): number {
  if ('measure' in counted)
    return Number('measure' in source && source.measure === (counted.measure === 'newlyBurnt' ? 'burnt' : counted.measure));
  if ('counter' in counted) return Number('counter' in source && source.counter === counted.counter);
  if (!('count' in counted && 'marker' in source)) return 0;
  const { who, named, with: traits, within } = filterOf(counted.count);
  if (who !== 'markers' || (named && !named.includes(source.marker))) return 0;
  return traits || within !== undefined ? PERHAPS : 1;
}

/** A number that brings a goal about by reaching `n`: from below if `sign` is 1, and from above if it is -1. */
export interface Gauge {
  of: Variable;
  n: Amount;
  sign: number;
  isWanted: boolean;
}

function gaugesIn(condition: Condition, isWanted: boolean, sign = 1): Gauge[] {
  if (typeof condition === 'string') return [];
  switch (condition.is) {
    case 'and':
    case 'or':
      return condition.of.flatMap((part) => gaugesIn(part, isWanted, sign));
    case 'not':
      return gaugesIn(condition.of, isWanted, -sign);
    case 'any':
      return [{ of: { count: condition.of }, n: 1, sign, isWanted }];
    case 'none':
      return [{ of: { count: condition.of }, n: 0, sign: -sign, isWanted }];
    case 'flag':
      return [{ of: { counter: condition.counter, own: condition.own }, n: 1, sign, isWanted }];
    case 'trait':
    case 'all':
      return [];
    default: {
      const { is, of, n } = condition;
      return typeof of === 'number' ? [] : [{ of, n, sign: is === 'atLeast' || is === 'moreThan' ? sign : -sign, isWanted }];
    }
  }
}

/** What some effects add to a count, taking a counted amount for 1. */
const addedBy = (effects: readonly Effect[] | undefined, counted: Variable): number =>
  sum(effectsIn(effects), ({ effect }) => {
    const n = 'n' in effect && typeof effect.n === 'number' ? effect.n : 1;
    if (effect.do === 'add') return n * weightIn(counted, { counter: effect.counter });
    if (effect.do === 'victim') return weightIn(counted, { measure: 'victims' });
    const isPlaced = effect.do === 'place' || effect.do === 'placeHere' || effect.do === 'spread' || effect.do === 'sow';
    return isPlaced ? n * weightIn(counted, effect) : 0;
  });

/** The share of the markers that the story and the rounds bring that is expected to last. */
const LASTING = 0.625;

/** What is added to a count in a round. An ability's share may wait for a condition. */
function growthsOf({ scenario: { story, abilities }, calendar }: World, counted: Variable): { n: number; if?: Condition }[] {
  const lasting = 'count' in counted ? LASTING : 1;
  const perStory = sum(story, ({ omens }) => addedBy(omens, counted)) / Math.max(1, story.length);
  const byRounds = abilities.flatMap((each) =>
    each.when === 'round' || each.when === 'roundEnd' ? { n: lasting * addedBy(each.effects, counted), if: each.if } : [],
  );
  return [{ n: (lasting * perStory * calendar.story.length) / calendar.actRounds }, ...byRounds].filter(({ n }) => n !== 0);
}

/** How fast what a goal or the villain's health counts is growing by itself, in a round. */
export function growthOf(position: Position, counted: Variable): number {
  const { cards, scope } = position.world;
  const growths = readingOf(position).growths.get(counted) ?? [];
  return Math.round(100 * sum(growths, (each) => (cards.holds(position, each.if, scope) ? each.n : 0))) / 100;
}

/** For each hex, how far a marker of this kind would be from standing where it counts toward a loss. */
function dangerOf(position: Position, gauges: Gauge[], kind: string): readonly number[] {
  const { cards, board, scope } = position.world;
  const loses = (cell: Hex) =>
    gauges.some(
      ({ of, sign, isWanted }) =>
        !isWanted &&
        sign > 0 &&
        'count' in of &&
        filterOf(of.count).with &&
        cards.matcher(of.count)(position, { id: 0, kind, cell }, scope),
    );
  return distancesTo(board.neighbours, range(board.cells.length).filter(loses));
}

function read(position: Position) {
  const { world } = position;
  const { wins, losses, appearsIf, villain } = world.scenario;
  const gauges = [
    ...wins.flatMap((goal) => gaugesIn(goal.if, true)),
    ...losses.flatMap((goal) => gaugesIn(goal.if, false)),
    ...(appearsIf ? gaugesIn(appearsIf, true) : []),
  ];
  const counted = [...gauges.map(({ of }) => of), ...villain.phases.flatMap(({ healthChanges }) => healthChanges)];
  const isRemovable = ({ of }: Gauge) =>
    [...world.markers.values()].some(({ id, destroy }) => destroy && weightIn(of, { marker: id }));
  return {
    gauges,
    /** R44: the hexes that the villain may be expected to go along its path in a round. */
    pathPace: sum(
      world.scenario.abilities.flatMap((ability) => effectsIn('effects' in ability ? ability.effects : [])),
      ({ effect }) => (effect.do === 'follow' ? effect.n / (effect.rolled ? DIE_FACES.length : 1) : 0),
    ),
    danger: new Map(world.scenario.markers.map(({ id }) => [id, dangerOf(position, gauges, id)])),
    growths: new Map(counted.map((each) => [each, growthsOf(world, each)])),
    /** The losses that no action puts off. */
    clocks: gauges.filter((gauge) => !gauge.isWanted && !isRemovable(gauge)),
  };
}

const readings = new WeakMap<World, ReturnType<typeof read>>();
/** It depends on the position's world alone. */
export const readingOf = (position: Position) =>
  readings.get(position.world) ?? remember(readings, position.world, read(position));
