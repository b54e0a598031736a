import type { Site } from '../../../shared/games/dungeon/adventures';
import { tileOf } from '../../../shared/games/dungeon/squares';
import { LAST_TURN } from '../../../shared/games/dungeon/words';
import { sum } from '../../engine/list';
import { adventureOf, endGame, type Play, type Reading } from './play';
import { baseOf, isPresent, isStanding } from './space';
import type { Foe } from './state';
import { isMonster } from './stats';

export const allFound = (reading: Reading): boolean => reading.state.found === adventureOf(reading).sites.length;

/** The tile of the adventure's last site, or -1 until it is found. */
export function lastSite(reading: Reading): number {
  const id = adventureOf(reading).sites.at(-1)?.tile;
  return reading.state.tiles.findIndex((tile) => tile.id === id);
}

/** D25. The exit opens once every site has been found. */
export function exitTile(reading: Reading): number | null {
  if (!allFound(reading)) return null;
  const { goal } = adventureOf(reading);
  return 'exit' in goal ? reading.state.tiles.findIndex(({ id }) => id === goal.exit) : null;
}

function inChamber({ world, state }: Reading, tile: number): boolean {
  const { role } = world.tile(state.tiles[tile]?.id ?? '');
  return role === 'entrance' || role === 'wing';
}

/** Whether the goal calls for this foe's end. */
export function isQuarry(reading: Reading, foe: Foe): boolean {
  const { goal, sites } = adventureOf(reading);
  const leads = sites.some(({ villain }) => villain === foe.card);
  if (goal.kind === 'slay') return leads;
  if (goal.kind === 'destroy') return !isMonster(reading, foe);
  if (goal.kind === 'clear') return leads || baseOf(reading, foe).some((square) => inChamber(reading, tileOf(square)));
  return goal.kind === 'hunt';
}

const standsOnSite = (reading: Reading): boolean =>
  reading.state.heroes.some((hero) => isStanding(hero) && tileOf(hero.square) === lastSite(reading));

const quarryLeft = (reading: Reading): number => reading.state.foes.filter((foe) => isQuarry(reading, foe)).length;
const objectsAt = (sites: Site[]): number => sum(sites, ({ objects = [] }) => objects.length);
const villainsAt = (sites: Site[]): number => sites.filter(({ villain }) => villain).length;

/** The goal is met when `done` reaches `of`. */
export function progress(reading: Reading): { done: number; of: number } {
  const { state } = reading;
  const { goal, sites } = adventureOf(reading);
  switch (goal.kind) {
    case 'slay':
      return { done: villainsAt(sites.slice(0, state.found)) - quarryLeft(reading), of: villainsAt(sites) };
    case 'destroy':
      return { done: objectsAt(sites.slice(0, state.found)) - quarryLeft(reading), of: objectsAt(sites) };
    case 'clear':
      return { done: Number(allFound(reading) && quarryLeft(reading) === 0), of: 1 };
    case 'race':
      return { done: Number(standsOnSite(reading)), of: 1 };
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
  const { state, table } = play;
  const { goal, clock = LAST_TURN } = adventureOf(play);
  if (goal.kind === 'hold' && standsOnSite(play)) table.report({ type: 'held', n: ++state.score });
  judge(play);
  if (state.turns >= clock) endGame(play, 'late');
}
