import { sum } from '#main/engine/list.ts';
import type { Outcome } from '#shared/game.ts';
import { USUAL_SURGES } from '#shared/games/dungeon/constants.ts';
import type { DungeonOptions } from '#shared/games/dungeon/content.ts';
import type { State } from '../rules/state.ts';

const POINTS = { kill: 10, victory: 100, surge: 25, hitPoint: 5 };

/** The party's. Kills and hit points are counted for each hero, so that parties of all sizes can be compared. */
export function finalScore({ heroes, surges }: State, options: DungeonOptions, { winners }: Outcome): number {
  const further = Math.max(0, options.surges - USUAL_SURGES);
  const won = winners.length > 0;
  const ofHeroes = sum(heroes, ({ tally, hp }) => tally.kills * POINTS.kill + (won ? hp * POINTS.hitPoint : 0));
  return Math.round(ofHeroes / heroes.length) + (won ? POINTS.victory + Math.max(0, surges - further) * POINTS.surge : 0);
}
