// R59, R60: how a hero keeps company with its friends. It cannot tell a person from the computer, and treats both alike.
import { highest } from '#main/engine/list.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { TURN_ACTIONS } from '#shared/games/realm/constants.ts';
import { joining } from '../rules/combat/front.ts';
import { hexOf } from '../rules/hero.ts';
import { callerOf, friendsOf, leaderOf } from '../rules/party.ts';
import type { Hero } from '../rules/state.ts';
import { villainHealth } from '../rules/villain.ts';
import type { Bot, Goal } from './bot.ts';
import { partyChance } from './party-fights.ts';
import { chanceWanted } from './readiness.ts';
import { wayOf } from './travel.ts';

/** The rounds that a party allows for stragglers and for resting. */
const MUSTERING = 1;
/** A hero who is this many actions nearer to the villain than the farthest friend has time for an errand. */
const SLACK = 3;

function calledBy(bot: Bot, hero: Hero): Hero | undefined {
  const caller = callerOf(bot);
  return caller?.seat === hero.seat ? undefined : caller;
}

/** Where the party wants the hero: with a friend who calls, or at the villain when all of them together like their chance. */
export function partyGoal(bot: Bot, hero: Hero, worth: number): Goal | undefined {
  const { hex } = bot.state.villain;
  const caller = calledBy(bot, hero);
  if (caller && caller.hex !== hex) return { hex: hexOf(caller), action: { type: 'rest' }, actions: 0, worth };
  if (hex === null) return undefined;
  const goal: Goal = { hex, action: { type: 'fightVillain' }, actions: 1, worth };
  if (caller) return goal;
  const party = [hero, ...friendsOf(bot, hero)];
  const farthest = highest(party, (each) => wayOf(bot, each, hex));
  const wanted = (way: number) => chanceWanted(bot, hero, bot.state.round + way / TURN_ACTIONS + MUSTERING);
  const own = wayOf(bot, hero, hex);
  if (wanted(own) === 0) return goal;
  const isReady = partyChance(bot, party, villainHealth(bot, hero), true) >= wanted(farthest);
  return isReady && own >= farthest - SLACK ? goal : undefined;
}

/** A party goes in without the others on this chance. */
const SURE = 0.8;
/** A wound that is not worth keeping the others waiting. */
const SCRATCH = 2;

/** Whether to begin on the villain now, with the friends who are at hand. */
function isMustered(bot: Bot, hero: Hero): boolean {
  const present = [hero, ...joining(bot, hero, true)];
  const absent = friendsOf(bot, hero).filter((friend) => !present.includes(friend));
  if (chanceWanted(bot, hero, bot.state.round + 0.25) === 0) {
    // The last of those who can still come this round begins.
    const isComing = (friend: Hero) => friend.seat > hero.seat && wayOf(bot, friend, hexOf(hero)) < TURN_ACTIONS - 1;
    return !friendsOf(bot, hero).some(isComing) || (absent.length === 0 && present.every(({ damage }) => damage <= SCRATCH));
  }
  if (calledBy(bot, hero)) return false;
  if (absent.length === 0 && present.every(({ damage }) => damage <= SCRATCH)) return true;
  return partyChance(bot, present, villainHealth(bot, hero)) >= SURE;
}

/** The actions of a turn, without a fight with the villain that the party is not ready for, or training while a friend waits. */
export function befitting(bot: Bot, hero: Hero, actions: RealmAction[]): RealmAction[] {
  if (friendsOf(bot, hero).length === 0) return actions;
  const isAwaited = (calledBy(bot, hero)?.hex ?? hero.hex) !== hero.hex;
  return actions.filter(({ type }) => (type === 'fightVillain' ? isMustered(bot, hero) : type !== 'train' || !isAwaited));
}

/** A hero follows a friend who calls. A call of its own is a person's to end, so it leaves that alone. */
export function followingWorth(bot: Bot, hero: Hero, leader: number): number {
  return calledBy(bot, hero)?.seat === leader && leaderOf(bot, hero)?.seat !== leader ? 1 : 0;
}

/** The share of its worth that is left to an errand which a friend is better placed to run. */
const YIELDED = 0.3;
/** A gem is a friend's within this many actions of it. */
const NEARBY = 2.2;

/** Leaves gems, story quests and markers to the friends who are nearer. */
export function sharedOut(bot: Bot, hero: Hero, goals: Goal[]): Goal[] {
  const friends = friendsOf(bot, hero);
  if (friends.length === 0) return goals;
  for (const goal of goals) {
    const { action, hex } = goal;
    const isStory = action.type === 'quest' && !hero.quests.includes(action.card);
    if (goal.worth <= 0 || !(isStory || action.type === 'adventure' || action.type === 'destroy')) continue;
    const within = Math.min(wayOf(bot, hero, hex), isStory ? 2 * NEARBY : NEARBY);
    if (friends.some((friend) => wayOf(bot, friend, hex) < within))
      goal.worth = YIELDED * goal.worth - (isStory ? 0 : bot.prices.action);
  }
  return goals;
}
