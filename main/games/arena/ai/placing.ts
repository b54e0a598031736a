import { at } from '#main/engine/list.ts';
import { apart, type Hex } from '#shared/games/arena/field.ts';
import { DASH } from '../rules/activation.ts';
import { blow, contestOf, driveHexes, holdsGround } from '../rules/attack.ts';
import { cardOf, damageOf, defenceOf, holds, lifeOf, moveOf, rangeOf, weaponsOf } from '../rules/fighter.ts';
import { isAway, isLethal, type Way } from '../rules/ground.ts';
import { knownChances } from '../rules/odds.ts';
import { among, playerAt } from '../rules/play.ts';
import type { Fighter } from '../rules/state.ts';
import { type Bot, deedWorth, harmWorth, killWorth, standingWorth } from './bot.ts';
import { blowGlory } from './twists.ts';

const CAUTION = 0.3;

/** Looks at the field with a fighter on another hex, and puts it back. */
export function supposing<Seen>(fighter: Fighter, hex: Hex, look: () => Seen): Seen {
  const from = fighter.hex;
  fighter.hex = hex;
  const seen = look();
  fighter.hex = from;
  return seen;
}

/** What an enemy's attack on a friend may be expected to cost, and from how far it could come. */
function dangersTo(bot: Bot, fighter: Fighter) {
  const exposure = 0.65 - 0.1 * defenceOf(bot, fighter);
  return bot.enemies.map((enemy) => {
    const weapons = weaponsOf(bot, enemy);
    const range = rangeOf(weapons);
    const acts = playerAt(bot, enemy.seat).activations > 0 && !enemy.charged;
    const soon = acts ? 1 : bot.time > bot.left / 12 ? 0.5 : 0;
    const damage = damageOf(bot, enemy, at(weapons, 0));
    const bounty = bot.world.twists.length > 0 ? blowGlory(bot, enemy, fighter, damage >= lifeOf(bot, fighter)) : 0;
    const cost = soon * exposure * (harmWorth(bot, fighter, damage) + bounty);
    return { hex: enemy.hex, range, reach: range + moveOf(bot, enemy), cost };
  });
}

/** For one friend: the worth of its standing on each hex. */
export function placeWorths(bot: Bot, fighter: Fighter): (hex: Hex) => number {
  const { state, field, holding, time } = bot;
  const dangers = dangersTo(bot, fighter);
  const reach = moveOf(bot, fighter) + rangeOf(weaponsOf(bot, fighter));
  const open = state.tokens.filter((hex) => !state.fighters.some((other) => other !== fighter && other.hex === hex));
  // Hexes of one kind are alike to the objectives, so each kind is measured once.
  const kinds: number[] = [];
  const standings: number[] = [];
  return (hex) => {
    let nearest = 20;
    let worst = 0;
    for (const danger of dangers) {
      const distance = apart(hex, danger.hex);
      nearest = Math.min(nearest, distance);
      if (distance <= danger.reach) worst = Math.max(worst, distance <= danger.range ? danger.cost : 0.7 * danger.cost);
    }
    let toToken = 8;
    for (const token of open) toToken = Math.min(toToken, apart(hex, token));
    const kind = (state.tokens.indexOf(hex) + 1) * 16 + ((field.territory[hex] ?? 0) + 1) * 2 + Number(nearest === 1);
    let known = kinds.indexOf(kind);
    if (known < 0) {
      known = kinds.push(kind) - 1;
      standings.push(supposing(fighter, hex, () => standingWorth(bot)));
    }
    const tokens = holding * (toToken === 0 ? 0.9 : -0.05 * toToken);
    const closing = (1 - holding) * (0.22 * Math.max(0, nearest - reach) + 0.015 * nearest);
    return at(standings, known) + Math.min(1, 2 * time) * (tokens - closing) - CAUTION * worst;
  };
}

/** For one friend: what each move would gain. */
export function moveWorths(bot: Bot, fighter: Fighter): (way: Pick<Way, 'hex' | 'burns'>) => number {
  const placeWorth = placeWorths(bot, fighter);
  const here = placeWorth(fighter.hex);
  const invade = deedWorth(bot, 'invade', fighter);
  const dash = deedWorth(bot, 'dash', fighter);
  const claim = deedWorth(bot, 'claim', fighter);
  return ({ hex, burns }) => {
    if (burns > 0 && burns >= lifeOf(bot, fighter)) return -9;
    const deeds =
      (isAway(bot, { seat: fighter.seat, hex }) ? invade : 0) +
      (apart(hex, fighter.hex) >= DASH ? dash : 0) +
      (among(bot.state.tokens, hex) ? claim : 0);
    return placeWorth(hex) - here + deeds - harmWorth(bot, fighter, burns);
  };
}

/** What is gained by putting an enemy on another hex, over `burns` lethal ones. */
export function shoveWorth(bot: Bot, target: Fighter, hex: Hex, burns: number): number {
  const slain = burns >= lifeOf(bot, target);
  const burnt = burns > 0 ? harmWorth(bot, target, burns) + deedWorth(bot, 'hazard') + (slain ? killWorth(bot, target) : 0) : 0;
  const unseated = 0.6 * (Number(holds(bot, target)) - Number(among(bot.state.tokens, hex)));
  return burnt + unseated + supposing(target, hex, () => standingWorth(bot)) - standingWorth(bot);
}

/** What an attack from where the fighter stands may be expected to gain. */
function attackWorth(bot: Bot, fighter: Fighter, index: number, target: Fighter): number {
  const weapon = at(weaponsOf(bot, fighter), index);
  const contest = contestOf(bot, fighter, weapon, target);
  const { hit, critical, tie } = knownChances(contest);
  const damage = blow(bot, fighter, weapon, target, false);
  const magic = weapon.dice === undefined;
  const slays = damage >= lifeOf(bot, target);
  let gain = harmWorth(bot, target, damage) + deedWorth(bot, 'hit', fighter) + blowGlory(bot, fighter, target, slays);
  if (damage >= 3) gain += deedWorth(bot, 'heavy');
  if (contest.attack.supporters > 0) gain += deedWorth(bot, 'supported');
  if (apart(fighter.hex, target.hex) > 1) gain += deedWorth(bot, 'ranged');
  if (slays) {
    gain += killWorth(bot, target) + (holds(bot, target) ? 0.5 : 0);
    gain += (fighter.charged ? deedWorth(bot, 'chargeKill') : 0) + (magic ? deedWorth(bot, 'spellKill') : 0);
  }
  let driving = 0;
  if (!slays && !contest.defence.trapped && !holdsGround(bot, target)) {
    const burns = driveHexes(bot, fighter, target).some((hex) => isLethal(bot, hex));
    driving = deedWorth(bot, 'drive') + (holds(bot, target) ? 0.5 : 0);
    if (burns) driving += harmWorth(bot, target, damage + 1) - harmWorth(bot, target, damage) + deedWorth(bot, 'hazard');
  }
  const casting = magic ? (cardOf(bot, fighter).level > 1 ? 0.8 : 0.6) * deedWorth(bot, 'spell', fighter) : 0;
  return hit * gain + (hit + tie) * driving + critical * deedWorth(bot, 'critical') + casting;
}

/** As `attackWorth`, with the further attacks of a sweep. */
export function strikeWorth(bot: Bot, fighter: Fighter, weapon: number, target: Fighter): number {
  let worth = attackWorth(bot, fighter, weapon, target);
  if (!at(weaponsOf(bot, fighter), weapon).sweep) return worth;
  for (const other of bot.enemies) {
    if (other !== target && apart(other.hex, fighter.hex) === 1) worth += attackWorth(bot, fighter, weapon, other);
  }
  return worth;
}

export function guardWorth(bot: Bot, fighter: Fighter): number {
  const threatened = dangersTo(bot, fighter).some(({ hex, reach, cost }) => cost > 0 && apart(hex, fighter.hex) <= reach);
  return deedWorth(bot, 'guard', fighter) + (threatened ? 0.06 + (holds(bot, fighter) ? 0.25 * bot.holding : 0) : 0);
}
