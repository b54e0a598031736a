import { logistic } from '#main/engine/numbers.ts';
import type { Condition } from '#shared/cards/terms.ts';
import { isDeed } from '#shared/games/arena/constants.ts';
import { goalOf, type Milestone } from '#shared/games/arena/goals.ts';
import { measure } from '../rules/goals.ts';
import { type Position, playerAt, warbandOf } from '../rules/play.ts';
import { chanceOf } from './bot.ts';
import type { Outlook } from './outlook.ts';

type Name = Milestone['measure'];

/** How many steps toward a goal a warband could simply choose to take, where that is how they are taken. */
function sureSteps(own: Outlook, name: Name): number | undefined {
  switch (name) {
    case 'charge':
    case 'engaged':
      return own.charge;
    case 'invade':
      return own.invade;
    case 'dash':
      return own.dash;
    case 'claim':
      return own.claim;
    case 'guard':
      return own.guard;
    case 'between':
      return own.move;
    case 'invaders':
      return own.invaders;
    case 'leaderAway':
      return own.leaderAway;
    case 'held':
    case 'heldMore':
      return own.held;
    case 'token:':
      return own.held / 2;
    case 'heldHome':
      return own.heldHome;
    case 'heldAway':
      return own.heldAway;
    case 'leaderHolds':
      return own.leaderHolds;
    default:
      return undefined;
  }
}

/** How many it may expect, where they depend on the dice or the cards. */
function luckySteps(position: Position, own: Outlook, rival: Outlook, name: Name): number {
  const most = 0.6 * own.left;
  switch (name) {
    case 'hit':
      return Math.min(most, own.hit);
    case 'drive':
    case 'enemiesWounded':
      return 0.6 * Math.min(most, own.hit);
    case 'critical':
      return 0.5 * Math.min(most, own.hit);
    case 'hazard':
      return 0.1 * Math.min(most, own.hit);
    case 'heavy':
      return Math.min(most, own.heavy);
    case 'supported':
      return Math.min(most, own.supported + 0.1 * own.hit);
    case 'ranged':
      return Math.min(most, own.ranged);
    case 'spell':
      return Math.min(own.left, 2 * own.spell) + 0.2 * (own.fresh ? 5 : playerAt(position, own.seat).power.hand.length);
    case 'kill':
    case 'enemiesOut':
    case 'homeClear':
      return Math.min(most, own.kill);
    case 'chargeKill':
      return Math.min(most, own.kill, 0.5 * own.charge);
    case 'leaderKill':
      return Math.min(most, own.leaderKill);
    case 'spellKill':
      return Math.min(most, own.spellKill);
    case 'defend':
      return Math.min(0.5 * rival.left, rival.miss);
    case 'loss':
      return Math.min(0.6 * rival.left, rival.kill);
    case 'gambit':
      return 0.5 * (own.fresh ? 5 : playerAt(position, own.seat).power.hand.length);
    // Nothing is known of how it is met, so it is taken to come with time.
    case 'custom':
      return 0.25 * own.left;
    case 'upgrade':
    case 'upgrades': {
      const { glory, spent } = playerAt(position, own.seat);
      return 0.5 * Math.min(3, glory - spent + 0.3 * own.left);
    }
    default:
      return 0;
  }
}

/** How many steps back a rival may be expected to force. */
function threatTo(rival: Outlook, name: Name): number {
  const most = 0.6 * rival.left;
  switch (name) {
    case 'held':
    case 'heldHome':
    case 'heldAway':
    case 'token:':
    case 'leaderHolds':
      return Math.min(most, rival.unseat);
    case 'heldMore':
      return Math.min(most, rival.unseat + 0.2 * rival.held);
    case 'leaderStands':
    case 'leaderAway':
      return Math.min(most, rival.leaderKill);
    case 'homeClear':
      return Math.min(most, rival.invade);
    case 'enemiesOut':
      return 0;
    default:
      return Math.min(most, rival.kill);
  }
}

// The next three are logistic regressions on the objectives that bots held, and whether they scored them in that round.

/** Of keeping a standing, with `spare` to lose. One that a move can restore is safer. */
function chanceToKeep(own: Outlook, rival: Outlook, name: Name, spare: number): number {
  const restored = Number(sureSteps(own, name) !== undefined);
  return logistic(
    2.99 - 2.55 * Math.sqrt(threatTo(rival, name)) + 1.84 * spare - 0.2 * rival.left + 0.08 * own.left + 0.97 * restored,
  );
}

/** Of closing a gap by choice. A standing, unlike a deed, can be lost again. */
function chanceByChoice(own: Outlook, rival: Outlook, name: Name, gap: number, steps: number): number {
  const lack = Math.max(0, gap - Math.min(own.left, steps));
  const risk = isDeed(name) ? 0 : 1 + Math.sqrt(threatTo(rival, name));
  return logistic((lack === 0 ? 0.83 : -0.02) - 0.2 * gap + 0.3 * own.left - 2.64 * lack - 0.58 * risk);
}

/** Of closing it by luck. */
const chanceByLuck = (own: Outlook, gap: number, steps: number): number =>
  logistic(1.38 + (0.22 + 0.83 * gap) * Math.log(0.03 + steps) - 2.13 * gap + 0.35 * own.left + 0.06 * steps);

/** The chance that a goal will stand met at the end of the outlook's round, if the warband plays toward it. */
export const scoreChance = (position: Position, own: Outlook, rival: Outlook, goal: Condition, immediate: boolean): number =>
  chanceOf(goal, (milestone) => milestoneChance(position, own, rival, milestone, immediate && isDeed(milestone.measure)));

function milestoneChance(position: Position, own: Outlook, rival: Outlook, goal: Milestone, immediate: boolean): number {
  let { measure: name } = goal;
  const deed = isDeed(name);
  const have = own.fresh && (deed || name === 'unbroken') ? Number(!deed) : measure(position, own.seat, goal);
  const gap = Math.max(goal.n - have, immediate ? 1 : -2);
  if (gap <= 0) return deed || name === 'enemiesOut' ? 1 : chanceToKeep(own, rival, name, -gap);
  if (name === 'standing' || name === 'leaderStands' || name === 'unbroken') return 0;
  // Fighters are inspired by another goal, toward which only those that still wait can help.
  let share = 1;
  if (name === 'inspire' || name === 'inspired') {
    const friends = warbandOf(position, own.seat);
    const waiting = friends.filter(({ inspired }) => !inspired).length;
    if (waiting < gap) return 0;
    const { inspire } = position.world.warband(playerAt(position, own.seat).warband);
    if ('all' in inspire)
      return goalOf(inspire.all).milestones.some((each) => each.measure.startsWith('inspire'))
        ? 0
        : scoreChance(position, own, rival, inspire.all, false);
    name = inspire.each;
    share = waiting / friends.length;
  }
  const sure = sureSteps(own, name);
  return sure === undefined
    ? chanceByLuck(own, gap, share * luckySteps(position, own, rival, name))
    : chanceByChoice(own, rival, goal.measure, gap, share * sure);
}
