// When a hero is ready for the villain. A lost fight costs a rout (R42), so the way to win is to grow strong first.

import { clamp } from '#main/engine/numbers.ts';
import type { Position } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';
import { hexesLeft } from '../rules/villain.ts';
import { lastRoundToFight } from './clock.ts';
import { readingOf } from './gauges.ts';
import { isHoldingOut, roundOfRuin } from './holding-out.ts';

/** The share of the villain's march that a hero counts on, since the dice may hurry it. */
const TRUSTED = 0.75;

/** R70: the chance asked for by a hero who can win without the fight. */
const SURE = 0.8;

/** R44: the last round in which to begin on the villain, with what its march adds to the game. */
function lastChance(position: Position): number {
  const { world, state } = position;
  const last = lastRoundToFight(position);
  const { pathPace: pace } = readingOf(position);
  if (pace === 0 || world.deadline !== undefined) return last;
  return Math.max(last, state.round - 1) + (TRUSTED * hexesLeft(position, world.villainPath)) / pace;
}

/**
 * By what a defeat costs, the chance that a hero asks for: `least`, and `each` more for every round to spare, up to `most`.
 * It leaves a fight in which its chance has fallen below `retreat`.
 */
const CAUTION = {
  nothingLost: { least: 0, each: 0.04, most: 0.5, retreat: 0 },
  rout: { least: 0.24, each: 0.06, most: 0.65, retreat: 0.08 },
  lastStand: { least: 0.3, each: 0.09, most: 0.75, retreat: 0.35 },
};

export function cautionOf({ world }: Position, hero: Hero) {
  return CAUTION[world.twistsOn(hero.seat).lastStand ? 'lastStand' : world.options.rout ? 'rout' : 'nothingLost'];
}

/** The chance on which a hero who would reach the villain in that round sets out. At the very end, any will do. */
export function chanceWanted(position: Position, hero: Hero, arrival: number): number {
  const { least, each, most } = cautionOf(position, hero);
  if (isHoldingOut(position, hero)) return SURE;
  const spare = Math.min(lastChance(position), roundOfRuin(position)) - arrival;
  return spare < 0.2 ? 0 : clamp(least + each * spare, least, most);
}
