import type { Seat } from '../../../shared/game';
import type { Goal, Objective } from '../../../shared/games/arena/cards';
import { NOBODY } from '../../../shared/games/arena/field';
import { type CardId, type Deed, isDeed, ROUNDS, type Standing } from '../../../shared/games/arena/words';
import { remove } from '../../engine/list';
import { clamp } from '../../engine/numbers';
import { draw } from './decks';
import { cardOf, holds, isEngaged } from './fighter';
import { isAway } from './ground';
import { did, type Play, playerAt, type Reading, stands, warbandOf } from './play';
import type { Fighter } from './state';

type Measure = (reading: Reading, seat: Seat, goal: Goal) => number;

const friends =
  (counts: (reading: Reading, fighter: Fighter, goal: Goal) => boolean): Measure =>
  (reading, seat, goal) => {
    let count = 0;
    for (const each of reading.state.fighters) if (each.seat === seat && stands(each) && counts(reading, each, goal)) count++;
    return count;
  };

const enemies = ({ state }: Reading, seat: Seat, counts: (fighter: Fighter) => boolean) =>
  state.fighters.filter((fighter) => fighter.seat !== seat && counts(fighter)).length;

export function heldBy(reading: Reading, seat: Seat): number {
  let count = 0;
  for (const fighter of reading.state.fighters) if (fighter.seat === seat && holds(reading, fighter)) count++;
  return count;
}

const MEASURES: Record<Standing, Measure> = {
  held: heldBy,
  heldHome: friends((reading, fighter) => holds(reading, fighter) && reading.field.territory[fighter.hex] === fighter.seat),
  heldAway: friends((reading, fighter) => holds(reading, fighter) && isAway(reading, fighter)),
  heldMore: (reading, seat) =>
    heldBy(reading, seat) - Math.max(...reading.state.players.map((_, rival) => (rival === seat ? 0 : heldBy(reading, rival)))),
  token: friends(({ state }, { hex }, { number = 0 }) => state.tokens[number - 1] === hex),
  leaderHolds: friends((reading, fighter) => holds(reading, fighter) && cardOf(reading, fighter).leader),
  invaders: friends(isAway),
  leaderAway: friends((reading, fighter) => isAway(reading, fighter) && cardOf(reading, fighter).leader),
  between: friends(({ field }, { hex }) => field.territory[hex] === NOBODY),
  homeClear: (reading, seat) =>
    Number(enemies(reading, seat, (enemy) => stands(enemy) && reading.field.territory[enemy.hex] === seat) === 0),
  standing: friends(() => true),
  leaderStands: friends((reading, fighter) => cardOf(reading, fighter).leader),
  unbroken: (reading, seat) => Number(!playerAt(reading, seat).deeds.loss && warbandOf(reading, seat).length > 0),
  inspired: friends((_, { inspired }) => inspired),
  upgrades: (reading, seat) => Math.max(0, ...warbandOf(reading, seat).map(({ upgrades }) => upgrades.length)),
  engaged: friends(isEngaged),
  enemiesOut: (reading, seat) => enemies(reading, seat, ({ out }) => out),
  enemiesWounded: (reading, seat) => enemies(reading, seat, ({ wounds }) => wounds > 0),
};

/** How far a seat has come toward a goal, which is met at its `n`. */
export function measure(reading: Reading, seat: Seat, goal: Goal): number {
  const { measure: name } = goal;
  return isDeed(name) ? playerAt(reading, seat).deeds[name] : MEASURES[name](reading, seat, goal);
}

/** An immediate objective waits for its deed to be done while it is in the hand. */
export function progress(reading: Reading, seat: Seat, { goal, when }: Objective): number {
  return clamp(measure(reading, seat, goal), 0, when === 'immediate' ? goal.n - 1 : goal.n);
}

function scoreAll(play: Play, seat: Seat, due: (objective: Objective) => boolean): CardId[] {
  const player = playerAt(play, seat);
  const met = player.objectives.hand.filter((card) => {
    const objective = play.world.objective(card);
    return due(objective) && measure(play, seat, objective.goal) >= objective.goal.n;
  });
  for (const card of met) {
    remove(player.objectives.hand, card);
    player.scored.push(card);
    player.glory += play.world.objective(card).glory;
    play.table.report({ type: 'scored', seat, card });
  }
  return met;
}

/** A19 */
export function scoreEndPhase(play: Play, seat: Seat): void {
  play.table.reveal();
  scoreAll(play, seat, ({ when }) => when === 'end' || (when === 'final' && play.state.round === ROUNDS));
}

/** A30 */
export function inspire(play: Play, fighter: Fighter): void {
  if (fighter.inspired || !stands(fighter)) return;
  fighter.inspired = true;
  play.table.report({ type: 'inspired', fighter: fighter.id });
  did(play, fighter.seat, 'inspire');
}

function inspireWarband(play: Play, seat: Seat): void {
  const condition = play.world.warband(playerAt(play, seat).warband).inspire;
  if ('each' in condition) {
    for (const { deed, by } of play.fresh) if (deed === condition.each && by?.seat === seat) inspire(play, by);
  } else if (measure(play, seat, condition.all) >= condition.all.n) {
    for (const fighter of play.state.fighters) if (fighter.seat === seat) inspire(play, fighter);
  }
}

/** A seat does these only by its own choice. After any other, even scoring nothing tells a rival of its hand. */
const CHOSEN: Deed[] = ['charge', 'invade', 'dash', 'claim', 'gambit', 'upgrade'];

/** A20, A30: what follows at once from a step. An objective drawn now comes too late for these deeds. */
export function review(play: Play): void {
  const { state, fresh } = play;
  if (state.round === 0) return;
  for (let seat = 0; seat < state.players.length; seat++) inspireWarband(play, seat);
  if (fresh.length === 0) return;
  if (fresh.some(({ seat, deed }) => !CHOSEN.includes(deed) && (deed !== 'guard' || seat !== state.active))) play.table.reveal();
  for (let seat = 0; seat < state.players.length; seat++) {
    if (!fresh.some((each) => each.seat === seat)) continue;
    const scored = scoreAll(
      play,
      seat,
      ({ when, goal }) => when === 'immediate' && fresh.some((each) => each.seat === seat && each.deed === goal.measure),
    );
    draw(play, seat, 'objectives', scored.length);
  }
  play.fresh = [];
}
