import { highest, sum } from '#main/engine/list.ts';
import type { Condition } from '#shared/cards/terms.ts';
import type { Seat } from '#shared/game.ts';
import type { Objective } from '#shared/games/arena/cards.ts';
import { ACTIVATIONS, type CardId, type Deed, isDeed, ROUNDS } from '#shared/games/arena/constants.ts';
import { goalOf, type Milestone } from '#shared/games/arena/goals.ts';
import { cardOf, lifeOf } from '../rules/fighter.ts';
import { measure } from '../rules/goals.ts';
import { type Position, playerAt, stands, warbandOf } from '../rules/play.ts';
import type { Fighter } from '../rules/state.ts';
import { roundEndGlory } from './twists.ts';

/** Something that the seat plays toward. All worth here is in glory. */
export interface Aim {
  goal: Milestone;
  worth: number;
  immediate: boolean;
  /** The deed that brings it nearer, if any. */
  deed: Deed | undefined;
  /** Whether it is read off the field. */
  standing: boolean;
}

/** One seat's reading of a position, which lasts for one decision. */
export interface Bot extends Position {
  seat: Seat;
  enemies: Fighter[];
  aims: Aim[];
  /** The seat's activations left in this round. */
  left: number;
  /** The share of the match still to be played. */
  time: number;
  /** The share of its unscored objectives that need tokens held. */
  holding: number;
}

const HOLDING = new Set<Milestone['measure']>(['held', 'heldHome', 'heldAway', 'heldMore', 'token:', 'leaderHolds', 'claim']);
const BY_DEED: Partial<Record<Milestone['measure'], Deed>> = { enemiesOut: 'kill', enemiesWounded: 'hit' };
const INSPIRATION = 0.4;

export const needsHolding = (goal: Condition): boolean => goalOf(goal).milestones.some(({ measure }) => HOLDING.has(measure));

/** Milestones that must all be met share the goal's worth. */
function aimsAt(condition: Condition, whole: number, immediate: boolean): Aim[] {
  const { milestones, any } = goalOf(condition);
  const worth = any ? whole : whole / milestones.length;
  return milestones.map((goal) => {
    const { measure: name } = goal;
    return { goal, worth, immediate, deed: isDeed(name) ? name : BY_DEED[name], standing: !isDeed(name) };
  });
}

export function botOf(position: Position, seat: Seat): Bot {
  const { world, state, field } = position;
  const { objectives, warband, activations } = playerAt(position, seat);
  const left = state.round === 0 ? ACTIVATIONS : activations;
  const time = ((ROUNDS - Math.max(1, state.round)) * ACTIVATIONS + left) / (ROUNDS * ACTIVATIONS);
  const aims: Aim[] = [];
  for (const card of objectives.hand) {
    const { goal, glory, when } = world.objective(card);
    const waiting = when === 'final' && state.round < ROUNDS;
    aims.push(...aimsAt(goal, waiting ? glory / 5 : glory + time / 3, when === 'immediate'));
  }
  const { inspire } = world.warband(warband);
  if ('all' in inspire) {
    const waiting = warbandOf(position, seat).filter(({ inspired }) => !inspired).length;
    if (waiting > 0) aims.push(...aimsAt(inspire.all, INSPIRATION * waiting * time, false));
  }
  const held = (card: CardId) => Number(needsHolding(world.objective(card).goal));
  const holding =
    (sum(objectives.hand, held) + sum(objectives.cards, held)) / (objectives.hand.length + objectives.cards.length || 1);
  const enemies = state.fighters.filter((fighter) => fighter.seat !== seat && stands(fighter));
  return { world, state, field, seat, enemies, aims, left, time, holding };
}

/** The share of a goal's worth that progress has earned, with `left` activations to go. */
function share(have: number, need: number, left: number): number {
  if (have >= need) return 1;
  return (Math.max(0, have) / need) * (need - have <= left ? 0.75 : 0.1);
}

/** What the field as it stands is worth to the aims and the twists that read it. */
export function standingWorth(bot: Bot): number {
  let total = roundEndGlory(bot, bot.seat);
  for (const { goal, worth, standing } of bot.aims) {
    if (standing) total += worth * share(measure(bot, bot.seat, goal), goal.n, bot.left - 1);
  }
  return total;
}

/** What one more of a deed is worth. */
export function deedWorth(bot: Bot, deed: Deed, by?: Fighter): number {
  let total = 0;
  for (const { goal, worth, immediate, deed: wanted } of bot.aims) {
    if (wanted !== deed) continue;
    const have = Math.min(measure(bot, bot.seat, goal), immediate ? goal.n - 1 : goal.n);
    if (have < goal.n) total += (worth * (goal.n - have <= Math.max(1, bot.left) ? 1 : 0.2)) / (goal.n - have);
  }
  if (by && !by.inspired) {
    const { inspire } = bot.world.warband(playerAt(bot, by.seat).warband);
    if ('each' in inspire && inspire.each === deed) total += INSPIRATION * bot.time;
  }
  return total;
}

/** What it is worth to deal a fighter damage, or to spare it that. */
export function harmWorth(bot: Bot, fighter: Fighter, damage: number): number {
  if (damage <= 0) return 0;
  const life = lifeOf(bot, fighter);
  const body = 1 + bot.time * (0.3 * cardOf(bot, fighter).wounds + 0.2 * fighter.upgrades.length);
  return damage >= life ? body : (body * damage * Math.min(0.6, 0.2 + 2 * bot.time)) / life;
}

/** What is gained by an enemy's fall, beyond its glory. */
export const killWorth = (bot: Bot, target: Fighter): number =>
  deedWorth(bot, 'kill') + (cardOf(bot, target).leader ? deedWorth(bot, 'leaderKill') : 0);

/** The chance of meeting a goal, from that of each of its milestones. */
export function chanceOf(goal: Condition, each: (milestone: Milestone) => number): number {
  const { milestones, any } = goalOf(goal);
  return any ? highest(milestones, each) : milestones.reduce((chance, milestone) => chance * each(milestone), 1);
}

/** A rough chance of scoring a card if it is kept. */
export const roughChance = (bot: Bot, { goal, when }: Objective): number =>
  when === 'final' && bot.state.round < ROUNDS - 1 ? 0.1 : chanceOf(goal, (milestone) => roughMilestoneChance(bot, milestone));

function roughMilestoneChance(bot: Bot, goal: Milestone): number {
  const { measure: name, n } = goal;
  const friends = warbandOf(bot, bot.seat);
  if (name.startsWith('leader') && name !== 'leaderKill' && !friends.some((each) => cardOf(bot, each).leader)) return 0;
  if ((name === 'spell' || name === 'spellKill') && !friends.some((each) => cardOf(bot, each).level > 0)) return 0;
  if (name === 'leaderKill' && !bot.enemies.some((each) => cardOf(bot, each).leader)) return 0;
  if (name === 'inspire' && friends.every(({ inspired }) => inspired)) return 0;
  if (isDeed(name)) return n > friends.length + 1 ? 0.1 : 0.8 / n + 0.1;
  const gap = n - measure(bot, bot.seat, goal);
  if (gap <= 0) return 0.9;
  if (name === 'standing' || (n > friends.length && !BY_DEED[name] && name !== 'upgrades' && name !== 'custom')) return 0;
  return 0.7 / gap;
}
