import { at, best, range, remove, sum } from '#main/engine/list.ts';
import { clamp } from '#main/engine/numbers.ts';
import { scopeOf } from '#shared/cards/play.ts';
import type { Condition } from '#shared/cards/terms.ts';
import type { Seat } from '#shared/game.ts';
import type { Objective } from '#shared/games/arena/cards.ts';
import { type CardId, type Deed, isDeed, MOST_SEATS, ROUNDS } from '#shared/games/arena/constants.ts';
import { goalOf, type Milestone } from '#shared/games/arena/goals.ts';
import { draw } from './decks.ts';
import { did, type Play, type Position, playerAt, stands } from './play.ts';
import type { Fighter } from './state.ts';

const SCOPES = range(MOST_SEATS).map((seat) => scopeOf(seat, ''));

const isMet = (position: Position, seat: Seat, goal: Condition) => position.world.cards.holds(position, goal, at(SCOPES, seat));

/** How far a seat has come toward a milestone, which is met at its `n`. */
export function measure(position: Position, seat: Seat, { counts }: Milestone): number {
  if (typeof counts === 'object' && 'holds' in counts) return Number(isMet(position, seat, counts.holds));
  return position.world.cards.amount(position, counts, at(SCOPES, seat));
}

/** An immediate objective waits for its deed to be done while it is in the hand. */
export function progress(position: Position, seat: Seat, { goal, when }: Objective): { have: number; need: number } {
  const { milestones, any } = goalOf(goal);
  const parts = milestones.map((each) => ({
    have: clamp(measure(position, seat, each), 0, each.n - Number(when === 'immediate' && isDeed(each.measure))),
    need: each.n,
  }));
  if (any) return best(parts, ({ have, need }) => have / need);
  return { have: sum(parts, ({ have }) => have), need: sum(parts, ({ need }) => need) };
}

function scoreAll(play: Play, seat: Seat, due: (objective: Objective) => boolean): CardId[] {
  const player = playerAt(play, seat);
  const met = player.objectives.hand.filter((card) => {
    const objective = play.world.objective(card);
    return due(objective) && isMet(play, seat, objective.goal);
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
  const { each, all } = play.world.inspiration(seat, playerAt(play, seat).warband);
  if (!all) {
    for (const { deed, by } of play.fresh) if (deed === each && by?.seat === seat) inspire(play, by);
  } else if (awaitsInspiration(play, seat) && all(play, at(SCOPES, seat))) {
    for (const fighter of play.state.fighters) if (fighter.seat === seat) inspire(play, fighter);
  }
}

function awaitsInspiration({ state }: Position, seat: Seat): boolean {
  for (const fighter of state.fighters) if (fighter.seat === seat && !fighter.inspired && stands(fighter)) return true;
  return false;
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
      ({ when, goal }) =>
        when === 'immediate' &&
        goalOf(goal).milestones.some(({ measure }) => fresh.some((each) => each.seat === seat && each.deed === measure)),
    );
    draw(play, seat, 'objectives', scored.length);
  }
  play.fresh = [];
}
