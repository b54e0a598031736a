import { release } from '#main/engine/cards/steps.ts';
import { at } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import type { Gait, Harm } from '#shared/games/arena/events.ts';
import type { Hex } from '#shared/games/arena/field.ts';
import { bonus, cardOf, clearTokens, lifeOf } from './fighter.ts';
import { isLethal } from './ground.ts';
import { did, type Play, playerAt, seatAfter, stands } from './play.ts';
import { type Fighter, NOWHERE } from './state.ts';

export function gainGlory(play: Play, seat: Seat, n: number): void {
  playerAt(play, seat).glory += n;
  play.referee.report({ type: 'glory', seat, n });
}

/** A26, A35 */
function takeOut(play: Play, fighter: Fighter, harm: Harm, cause: Seat, by?: Fighter): void {
  Object.assign(fighter, { hex: NOWHERE, out: true, wounds: 0 });
  clearTokens(fighter);
  release(play, fighter.id);
  play.referee.report({ type: 'fell', fighter: fighter.id });
  did(play, fighter.seat, 'loss');
  if (cause === fighter.seat) {
    if (play.state.players.length === 2) gainGlory(play, seatAfter(play, cause), 1);
    return;
  }
  playerAt(play, cause).kills++;
  gainGlory(play, cause, 1);
  did(play, cause, 'kill', by);
  if (cardOf(play, fighter).leader) did(play, cause, 'leaderKill', by);
  if (by?.charged) did(play, cause, 'chargeKill', by);
  if (harm === 'spell') did(play, cause, 'spellKill', by);
}

/** `cause` is the seat whose doing it is, and `by` the fighter whose attack. */
export function hurt(play: Play, fighter: Fighter, damage: number, harm: Harm, cause: Seat, by?: Fighter): void {
  if (!stands(fighter)) return;
  const n = play.world.abilities.instead(play, 'damage', { seat: fighter.seat, target: fighter.id, other: by?.id }, damage);
  if (n === 0) return;
  fighter.wounds += Math.min(n, lifeOf(play, fighter));
  play.referee.report({ type: 'hurt', fighter: fighter.id, n, harm });
  if (lifeOf(play, fighter) === 0) takeOut(play, fighter, harm, cause, by);
}

/** A29 */
function burn(play: Play, fighter: Fighter, cause: Seat): void {
  if (!isLethal(play, fighter.hex) || bonus(play, fighter, 'surefoot') > 0) return;
  if (cause !== fighter.seat) did(play, cause, 'hazard');
  hurt(play, fighter, 1, 'lethal', cause);
}

/** Takes a fighter along a path that begins at its own hex. Each lethal hex is told as it is entered, and may be the last. */
export function travel(play: Play, fighter: Fighter, path: Hex[], gait: Gait, cause: Seat): void {
  let from = 0;
  for (let index = 1; index < path.length; index++) {
    const hex = at(path, index);
    if (index < path.length - 1 && !isLethal(play, hex)) continue;
    fighter.hex = hex;
    play.referee.report({
      type: 'moved',
      fighter: fighter.id,
      path: path.slice(from, index + 1),
      gait,
      ...(from > 0 && { began: path[0] }),
    });
    from = index;
    burn(play, fighter, cause);
    if (!stands(fighter)) return;
  }
}
