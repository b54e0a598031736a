import { remove } from '#main/engine/list.ts';
import { clamp } from '#main/engine/numbers.ts';
import type { Seat } from '#shared/game.ts';
import type { Goal, Objective } from '#shared/games/arena/cards.ts';
import { type CardId, type Deed, isDeed, ROUNDS, type Standing } from '#shared/games/arena/constants.ts';
import { NOBODY } from '#shared/games/arena/field.ts';
import { draw } from './decks.ts';
import { cardOf, holds, isEngaged } from './fighter.ts';
import { isAway } from './ground.ts';
import { did, type Play, type Position, playerAt, stands, warbandOf } from './play.ts';
import type { Fighter } from './state.ts';

type Measure = (position: Position, seat: Seat, goal: Goal) => number;

const friends =
  (counts: (position: Position, fighter: Fighter, goal: Goal) => boolean): Measure =>
  (position, seat, goal) => {
    let count = 0;
    for (const each of position.state.fighters) if (each.seat === seat && stands(each) && counts(position, each, goal)) count++;
    return count;
  };

const enemies = ({ state }: Position, seat: Seat, counts: (fighter: Fighter) => boolean) =>
  state.fighters.filter((fighter) => fighter.seat !== seat && counts(fighter)).length;

export function heldBy(position: Position, seat: Seat): number {
  let count = 0;
  for (const fighter of position.state.fighters) if (fighter.seat === seat && holds(position, fighter)) count++;
  return count;
}

const MEASURES: Record<Standing, Measure> = {
  held: heldBy,
  heldHome: friends((position, fighter) => holds(position, fighter) && position.field.territory[fighter.hex] === fighter.seat),
  heldAway: friends((position, fighter) => holds(position, fighter) && isAway(position, fighter)),
  heldMore: (position, seat) =>
    heldBy(position, seat) -
    Math.max(...position.state.players.map((_, rival) => (rival === seat ? 0 : heldBy(position, rival)))),
  token: friends(({ state }, { hex }, { number = 0 }) => state.tokens[number - 1] === hex),
  leaderHolds: friends((position, fighter) => holds(position, fighter) && cardOf(position, fighter).leader),
  invaders: friends(isAway),
  leaderAway: friends((position, fighter) => isAway(position, fighter) && cardOf(position, fighter).leader),
  between: friends(({ field }, { hex }) => field.territory[hex] === NOBODY),
  homeClear: (position, seat) =>
    Number(enemies(position, seat, (enemy) => stands(enemy) && position.field.territory[enemy.hex] === seat) === 0),
  standing: friends(() => true),
  leaderStands: friends((position, fighter) => cardOf(position, fighter).leader),
  unbroken: (position, seat) => Number(!playerAt(position, seat).deeds.loss && warbandOf(position, seat).length > 0),
  inspired: friends((_, { inspired }) => inspired),
  upgrades: (position, seat) => Math.max(0, ...warbandOf(position, seat).map(({ upgrades }) => upgrades.length)),
  engaged: friends(isEngaged),
  enemiesOut: (position, seat) => enemies(position, seat, ({ out }) => out),
  enemiesWounded: (position, seat) => enemies(position, seat, ({ wounds }) => wounds > 0),
};

/** How far a seat has come toward a goal, which is met at its `n`. */
export function measure(position: Position, seat: Seat, goal: Goal): number {
  const { measure: name } = goal;
  return isDeed(name) ? playerAt(position, seat).deeds[name] : MEASURES[name](position, seat, goal);
}

/** An immediate objective waits for its deed to be done while it is in the hand. */
export function progress(position: Position, seat: Seat, { goal, when }: Objective): number {
  return clamp(measure(position, seat, goal), 0, when === 'immediate' ? goal.n - 1 : goal.n);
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
    play.referee.report({ type: 'scored', seat, card });
  }
  return met;
}

/** A19 */
export function scoreEndPhase(play: Play, seat: Seat): void {
  play.referee.reveal();
  scoreAll(play, seat, ({ when }) => when === 'end' || (when === 'final' && play.state.round === ROUNDS));
}

/** A30 */
export function inspire(play: Play, fighter: Fighter): void {
  if (fighter.inspired || !stands(fighter)) return;
  fighter.inspired = true;
  play.referee.report({ type: 'inspired', fighter: fighter.id });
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
  if (fresh.some(({ seat, deed }) => !CHOSEN.includes(deed) && (deed !== 'guard' || seat !== state.active)))
    play.referee.reveal();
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
