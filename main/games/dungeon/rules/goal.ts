import { sum } from '#main/engine/list.ts';
import type { Site } from '#shared/games/dungeon/adventures.ts';
import { LAST_TURN } from '#shared/games/dungeon/constants.ts';
import { tileOf } from '#shared/games/dungeon/squares.ts';
import { adventureOf, endGame, type Play, type Position } from './play.ts';
import { baseOf, isPresent, isStanding } from './space.ts';
import type { Foe } from './state.ts';
import { isMonster } from './stats.ts';

export const allFound = (position: Position): boolean => position.state.found === adventureOf(position).sites.length;

/** The tile of the adventure's last site, or -1 until it is found. */
export function lastSite(position: Position): number {
  const id = adventureOf(position).sites.at(-1)?.tile;
  return position.state.tiles.findIndex((tile) => tile.id === id);
}

/** D25. The exit opens once every site has been found. */
export function exitTile(position: Position): number | null {
  if (!allFound(position)) return null;
  const { goal } = adventureOf(position);
  return 'exit' in goal ? position.state.tiles.findIndex(({ id }) => id === goal.exit) : null;
}

function inChamber({ world, state }: Position, tile: number): boolean {
  const { role } = world.tile(state.tiles[tile]?.id ?? '');
  return role === 'entrance' || role === 'wing';
}

/** Whether the goal calls for this foe's end. */
export function isQuarry(position: Position, foe: Foe): boolean {
  const { goal, sites } = adventureOf(position);
  const leads = sites.some(({ villain }) => villain === foe.card);
  if (goal.kind === 'slay') return leads;
  if (goal.kind === 'destroy') return !isMonster(position, foe);
  if (goal.kind === 'clear') return leads || baseOf(position, foe).some((square) => inChamber(position, tileOf(square)));
  return goal.kind === 'hunt';
}

const standsOnSite = (position: Position): boolean =>
  position.state.heroes.some((hero) => isStanding(hero) && tileOf(hero.square) === lastSite(position));

const quarryLeft = (position: Position): number => position.state.foes.filter((foe) => isQuarry(position, foe)).length;
const objectsAt = (sites: Site[]): number => sum(sites, ({ objects = [] }) => objects.length);
const villainsAt = (sites: Site[]): number => sites.filter(({ villain }) => villain).length;

/** The goal is met when `done` reaches `of`. */
export function progress(position: Position): { done: number; of: number } {
  const { state } = position;
  const { goal, sites } = adventureOf(position);
  switch (goal.kind) {
    case 'slay':
      return { done: villainsAt(sites.slice(0, state.found)) - quarryLeft(position), of: villainsAt(sites) };
    case 'destroy':
      return { done: objectsAt(sites.slice(0, state.found)) - quarryLeft(position), of: objectsAt(sites) };
    case 'clear':
      return { done: Number(allFound(position) && quarryLeft(position) === 0), of: 1 };
    case 'race':
      return { done: Number(standsOnSite(position)), of: 1 };
    case 'escape':
      return { done: state.heroes.filter((hero) => !isPresent(hero)).length, of: state.heroes.length };
    case 'fetch':
    case 'rescue':
      return {
        done: state.burdens.filter(({ square, bearer }) => square === null && bearer === null).length,
        of: objectsAt(sites),
      };
    case 'hunt':
    case 'hold':
      return { done: Math.min(state.score, goal.count), of: goal.count };
  }
}

/** D1. */
export function judge(play: Play): void {
  if (!allFound(play)) return;
  const { done, of } = progress(play);
  if (done >= of) endGame(play, 'won');
  else if (!play.state.heroes.some(isPresent)) endGame(play, 'fled');
}

/** What the adventure makes of a turn's end. */
export function judgeTurn(play: Play): void {
  const { state, referee } = play;
  const { goal, clock = LAST_TURN } = adventureOf(play);
  if (goal.kind === 'hold' && standsOnSite(play)) referee.report({ type: 'held', n: ++state.score });
  judge(play);
  if (state.turns >= clock) endGame(play, 'late');
}
