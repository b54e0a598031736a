import { at, sum } from '#main/engine/list.ts';
import { filterOf } from '#shared/cards/terms.ts';
import { hasCaptive, pursuerIn, type Task } from '#shared/games/dungeon/goal.ts';
import { tileOf } from '#shared/games/dungeon/squares.ts';
import { allFound, progressIn, tileNamed } from '../rules/goal.ts';
import { adventureOf, layoutOf, type Position, questOf } from '../rules/play.ts';
import { tilesTo } from '../rules/space.ts';
import { captiveHp } from '../rules/stats.ts';
import { hasTask, isQuarry, willBeQuarry } from './quarry.ts';
import type { Note, Sign } from './weights.ts';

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
  const { sites } = adventureOf(position);
  let total = 0;
  for (const { tile, villain, objects = [] } of sites.slice(state.found)) {
    if (world.tile(tile).wings) note('chamberAhead', 1);
    const quarry = villain && willBeQuarry(position, world.card(villain)) ? world.the(villain, 'villain').hp : 0;
    const fixtures = sum(objects, (id) => (world.traits(id).type === 'fixture' ? world.the(id, 'fixture').hp : 0));
    note('quarryAhead', quarry);
    note('fixtureAhead', fixtures);
    total += quarry + fixtures;
  }
  return total;
}

/** Notes the kills to make or the turns to hold, and returns the turns that they will take. */
function noteCount(position: Position, task: Task, note: Note): number {
  if (task.do !== 'hunt' && task.do !== 'hold') return 0;
  const { foes, heroes } = position.state;
  const { done, of } = progressIn(position, task.until) ?? { done: 0, of: 0 };
  // A hunt wants monsters: one at hand is part of a kill.
  const atHand = foes.filter(
    (foe) => task.do === 'hunt' && heroes.some(({ square }) => square !== null && tilesTo(position, foe, tileOf(square)) <= 1),
  );
  const left = Math.max(0, of - done - sum(atHand, ({ hp }) => 0.5 / hp));
  note(task.do === 'hunt' ? 'killToMake' : 'turnToHold', left);
  return left;
}

/** Notes the way out, and returns the turns that it will take. */
function noteExit(position: Position, note: Note): number {
  const { state } = position;
  const exit = tileNamed(position, adventureOf(position).exit);
  if (exit < 0) return 0;
  if (allFound(position))
    return sum(state.heroes, ({ square }) =>
      square === null ? 0 : 1 + PER_TILE_WALKED * layoutOf(position).distance(exit, tileOf(square)),
    );
  note('wayBack', 1);
  return WAY_BACK;
}

/** The sign that tells how hard a task is in general. */
function signOf(position: Position, task: Task): Sign {
  switch (task.do) {
    case 'defeat': {
      const { who, with: traits } = filterOf(task.of);
      return who === 'fixtures' ? 'destroy' : traits ? 'clear' : 'slay';
    }
    case 'fetch':
      return hasCaptive(adventureOf(position), position.world.card) ? 'rescue' : 'fetch';
    default:
      return ({ reach: 'race', explore: 'race', leave: 'escape', hunt: 'hunt', hold: 'hold', wait: 'hold' } as const)[task.do];
  }
}

/** Notes what the goal still asks of the party. The depths of the sites are those of a determinized state. */
export function noteOutlook(position: Position, note: Note): Outlook {
  const { state } = position;
  const { adventure, tasks, clock } = questOf(position);
  const { sites, events = [] } = adventure;
  const tiles = allFound(position) ? 0 : Math.max(1, at(state.depths, sites.length - 1) - state.drawn);
  // Of several tasks, the last is taken to be the hardest.
  const last = tasks.at(-1);
  note(last ? signOf(position, last) : 'hold', 1);
  note('tileToDraw', tiles);
  note('unfound', Number(tiles > 0));
  const standing = sum(state.foes, (foe) => (isQuarry(position, foe) ? foe.hp : 0));
  const quarryHp = noteSites(position, note) + standing;
  const chores = sum(tasks, (task) => noteCount(position, task, note)) + noteExit(position, note);
  const turns = tiles + PER_QUARRY_HP * quarryHp + chores;
  const lasting = (turns + 2) / 12;

  for (const pursuer of events.map(pursuerIn))
    if (pursuer && state.turns < pursuer.after) note('pursuer', Math.max(0, turns - (pursuer.after - state.turns)) / 12);
  for (const burden of state.burdens) {
    const hp = captiveHp(position, burden);
    if (hp !== undefined && (burden.square !== null || burden.bearer !== null)) note('captive', lasting / hp);
  }
  if (clock !== undefined) {
    const left = Math.max(0, clock - state.turns);
    const slack = (left - turns + (1 - PER_TILE_RACED) * tiles) / Math.sqrt(1 + left);
    // Next to nothing while there is time to spare, and then ever more.
    note(hasTask(position, 'hunt') ? 'lateHunt' : 'late', Math.log(1 + Math.exp(2 - 2 * slack)));
  }
  return { turns, lasting, quarryHp };
}
