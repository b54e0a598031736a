import { at, sum } from '#main/engine/list.ts';
import { tileOf } from '#shared/games/dungeon/squares.ts';
import { allFound, isQuarry } from '../rules/goal.ts';
import { adventureOf, layoutOf, type Position } from '../rules/play.ts';
import { tilesTo } from '../rules/space.ts';
import type { Note } from './weights.ts';

/** How much of the adventure is left. */
export interface Outlook {
  turns: number;
  /** What a lasting boon or bane counts for: 1 with ten turns to go. */
  lasting: number;
  /** Of all that the goal wants slain or destroyed, found or not. */
  quarryHp: number;
}

/** Rough rates of play, in turns. */
const PER_QUARRY_HP = 0.4;
const PER_TILE_WALKED = 0.4;
const PER_TILE_RACED = 0.85;
const WAY_BACK = 6;

/** Notes what waits at the sites not yet found, and returns its HP. */
function noteSites(position: Position, note: Note): number {
  const { world, state } = position;
  const { goal, sites } = adventureOf(position);
  let total = 0;
  for (const { tile, villain, objects = [] } of sites.slice(state.found)) {
    if (world.tile(tile).wings) note('chamberAhead', 1);
    const quarry = villain && (goal.kind === 'slay' || goal.kind === 'clear') ? world.the(villain, 'villain').hp : 0;
    const fixtures = sum(objects, (id) => (world.traits(id).type === 'fixture' ? world.the(id, 'fixture').hp : 0));
    note('quarryAhead', quarry);
    note('fixtureAhead', fixtures);
    total += quarry + fixtures;
  }
  return total;
}

/** Notes what the goal asks beyond finding and fighting, and returns the turns that it will take. */
function noteChores(position: Position, note: Note): number {
  const { state } = position;
  const { goal } = adventureOf(position);
  if ('count' in goal) {
    // A hunt wants monsters: one at hand is part of a kill.
    const atHand = state.foes.filter((foe) =>
      state.heroes.some(({ square }) => square !== null && tilesTo(position, foe, tileOf(square)) <= 1),
    );
    const left = Math.max(0, goal.count - state.score);
    const rest =
      goal.kind === 'hunt'
        ? left -
          Math.min(
            left,
            sum(atHand, ({ hp }) => 0.5 / hp),
          )
        : left;
    note(goal.kind === 'hunt' ? 'killToMake' : 'turnToHold', rest);
    return rest;
  }
  const exit = 'exit' in goal ? state.tiles.findIndex(({ id }) => id === goal.exit) : -1;
  if (exit < 0) return 0;
  if (allFound(position))
    return sum(state.heroes, ({ square }) =>
      square === null ? 0 : 1 + PER_TILE_WALKED * layoutOf(position).distance(exit, tileOf(square)),
    );
  note('wayBack', 1);
  return WAY_BACK;
}

/** Notes what the goal still asks of the party. The depths of the sites are those of a determinized state. */
export function noteOutlook(position: Position, note: Note): Outlook {
  const { world, state } = position;
  const { goal, sites, clock, pursuer } = adventureOf(position);
  const tiles = allFound(position) ? 0 : Math.max(1, at(state.depths, sites.length - 1) - state.drawn);
  note(goal.kind, 1);
  note('tileToDraw', tiles);
  note('unfound', Number(tiles > 0));
  const standing = goal.kind === 'hunt' ? 0 : sum(state.foes, (foe) => (isQuarry(position, foe) ? foe.hp : 0));
  const quarryHp = noteSites(position, note) + standing;
  const chores = noteChores(position, note);
  const turns = tiles + PER_QUARRY_HP * quarryHp + chores;
  const lasting = (turns + 2) / 12;

  if (pursuer && state.turns < pursuer.after) note('pursuer', Math.max(0, turns - (pursuer.after - state.turns)) / 12);
  for (const { card, square, bearer, wounds } of state.burdens) {
    const { hp } = world.the(card, 'burden');
    if (hp !== undefined && (square !== null || bearer !== null)) note('captive', lasting / (hp - wounds));
  }
  if (clock !== undefined) {
    const left = Math.max(0, clock - state.turns);
    const slack = (left - turns + (1 - PER_TILE_RACED) * tiles) / Math.sqrt(1 + left);
    // Next to nothing while there is time to spare, and then ever more.
    note(goal.kind === 'hunt' ? 'lateHunt' : 'late', Math.log(1 + Math.exp(2 - 2 * slack)));
  }
  return { turns, lasting, quarryHp };
}
