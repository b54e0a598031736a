// The errands that a scenario's markers and goals give a hero.

import { type Marker, markerAt } from '#main/engine/cards/markers.ts';
import { sum } from '#main/engine/list.ts';
import { remember } from '#main/engine/remember.ts';
import { cannotPay } from '../rules/costs.ts';
import { rulesOf } from '../rules/markers.ts';
import { markerScope } from '../rules/pieces.ts';
import { heroScope } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';
import type { Bot, Goal } from './bot.ts';
import { readingOf } from './gauges.ts';
import { stormers } from './holding-out.ts';
import { mustPrune, pruningWorth } from './pruning.ts';
import { actionGoals, assaultWorth } from './siege.ts';
import { inquiryGoals, pressingInquiries } from './sleuthing.ts';
import { changeWorth, goalWorth } from './stakes.ts';
import { stopGoals, twistWorth } from './twists.ts';
import { costWorth, effectsWorth } from './worth.ts';

/** A marker whose removal does this much for a goal comes before all else. */
const URGENT = 5;
const WINNING = 100;

/** What it adds that a marker is near where it would lose the game. It is urgent within two hexes. */
const nearnessWorth = (bot: Bot, { kind, cell }: Marker): number =>
  (9 * URGENT) / (1 + (readingOf(bot).danger.get(kind)?.[cell] ?? Number.POSITIVE_INFINITY)) ** 2;

/** What removing a marker gains for where it stands. */
export const dangerWorth = (bot: Bot, marker: Marker): number => nearnessWorth(bot, marker) + pruningWorth(bot, marker);

/** What destroying a marker of this kind gains, apart from the actions that it takes. */
export const destroyingWorth = (bot: Bot, hero: Hero, marker: Marker): number =>
  assaultWorth(bot, hero, marker, bountyWorth(bot, hero, marker));

function bountyWorth(bot: Bot, hero: Hero, marker: Marker): number {
  const { effects = [], cost } = rulesOf(bot, marker).destroy ?? {};
  const bounty = effectsWorth(bot, hero, effects) + twistWorth(bot, hero, 'destroyed');
  return bounty + changeWorth(bot, hero, { marker: marker.kind }, -1) - costWorth(bot, hero, cost);
}

function meetingWorth(bot: Bot, hero: Hero, marker: Marker): number {
  const { met } = rulesOf(bot, marker);
  return met && marker.cell !== hero.hex ? effectsWorth(bot, hero, met, markerScope(marker, hero)) : 0;
}

/** The share of adventures that bring a trophy. */
const TROPHIES = 0.6;

/** R65: what an adventure does against the vines, by the scenario's answer to a trophy. */
function hedgingWorth(bot: Bot, hero: Hero): number {
  const { creepers, scenario } = bot.world;
  if (creepers.length === 0) return 0;
  return TROPHIES * sum(scenario.abilities, (each) => (each.when === 'trophy' ? effectsWorth(bot, hero, each.effects) : 0));
}

/** Adds to each goal's worth what a marker there does to a hero who comes, and what an adventure does to the markers. */
export function meeting(bot: Bot, hero: Hero, goals: Goal[]): Goal[] {
  const hedging = hedgingWorth(bot, hero);
  for (const goal of goals) {
    if (goal.action.type === 'adventure') goal.worth += hedging;
    const marker = markerAt(bot.state.markers, goal.hex);
    if (marker) goal.worth += meetingWorth(bot, hero, marker);
  }
  return goals;
}

/** The markers that the hero could destroy, and those that are good to meet. */
function markerGoals(bot: Bot, hero: Hero, markers = bot.state.markers): Goal[] {
  const worths = new Map<string, number>();
  const goals: Goal[] = [];
  for (const marker of markers) {
    const [{ kind, cell: hex }, { destroy }] = [marker, rulesOf(bot, marker)];
    if (destroy && !cannotPay(bot, hero, destroy.cost) && bot.world.cards.holds(bot, destroy.if, markerScope(marker, hero))) {
      const worth = assaultWorth(bot, hero, marker, worths.get(kind) ?? remember(worths, kind, bountyWorth(bot, hero, marker)));
      goals.push({ hex, action: { type: 'destroy' }, actions: destroy.actions, worth: worth + dangerWorth(bot, marker) });
    } else if (meetingWorth(bot, hero, marker) > 0) goals.push({ hex, action: { type: 'hex', hex }, actions: 0, worth: 0 });
  }
  return goals;
}

export const scenarioGoals = (bot: Bot, hero: Hero): Goal[] =>
  markerGoals(bot, hero).concat(inquiryGoals(bot, hero), actionGoals(bot, hero));

/** The places at which the hero would win just by being there. */
function winningGoals(bot: Bot, hero: Hero): Goal[] {
  const { world, state } = bot;
  const wins = world.scenario.wins.filter((goal) => goal.if !== 'slayer');
  if (wins.length === 0) return [];
  return [...world.board.places.values()].flat().flatMap((hex): Goal[] => {
    const there = { world, state: { ...state, heroes: state.heroes.with(hero.seat, { ...hero, hex }) } };
    const isWon = wins.some((goal) => world.cards.holds(there, goal.if, heroScope(hero, world.scenario.id)));
    return isWon ? [{ hex, action: { type: 'end' }, actions: 0, worth: WINNING }] : [];
  });
}

/** What decides the game, or soon will. */
export function urgentGoals(bot: Bot, hero: Hero): Goal[] {
  const winning = winningGoals(bot, hero);
  if (winning.length > 0) return winning;
  const stops = stopGoals(bot, hero);
  if (stops.length > 0) return stops;
  const inquiries = pressingInquiries(bot, hero);
  if (inquiries.length > 0) return inquiries;
  if (bot.state.markers.length === 0 || readingOf(bot).gauges.length === 0) return [];
  const kinds = bot.world.scenario.markers.filter(({ id }) => goalWorth(bot, hero, { marker: id }, -1) >= URGENT);
  const storming = stormers(bot);
  const markers = bot.state.markers.filter(
    (marker) =>
      storming.includes(marker) ||
      kinds.some(({ id }) => id === marker.kind) ||
      nearnessWorth(bot, marker) >= URGENT ||
      mustPrune(bot, marker),
  );
  return meeting(bot, hero, markerGoals(bot, hero, markers));
}
