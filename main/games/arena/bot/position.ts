import { apart, type Hex } from '../../../../shared/games/arena/field';
import { at } from '../../../engine/list';
import { DASH } from '../activation';
import { blow, contestOf, driveHexes, holdsGround } from '../attack';
import { cardOf, damageOf, defenceOf, holds, lifeOf, moveOf, rangeOf, weaponsOf } from '../fighter';
import { isAway, isLethal, type Way } from '../ground';
import { knownChances } from '../odds';
import { among, playerAt } from '../play';
import type { Fighter } from '../state';
import { deedWorth, harmWorth, killWorth, type Mind, standingWorth } from './mind';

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
function dangersTo(mind: Mind, fighter: Fighter) {
  const exposure = 0.65 - 0.1 * defenceOf(mind, fighter);
  return mind.enemies.map((enemy) => {
    const weapons = weaponsOf(mind, enemy);
    const range = rangeOf(weapons);
    const acts = playerAt(mind, enemy.seat).activations > 0 && !enemy.charged;
    const soon = acts ? 1 : mind.time > mind.left / 12 ? 0.5 : 0;
    const cost = soon * exposure * harmWorth(mind, fighter, damageOf(mind, enemy, at(weapons, 0)));
    return { hex: enemy.hex, range, reach: range + moveOf(mind, enemy), cost };
  });
}

/** For one friend: the worth of its standing on each hex. */
export function placeWorths(mind: Mind, fighter: Fighter): (hex: Hex) => number {
  const { state, field, holding, time } = mind;
  const dangers = dangersTo(mind, fighter);
  const reach = moveOf(mind, fighter) + rangeOf(weaponsOf(mind, fighter));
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
      standings.push(supposing(fighter, hex, () => standingWorth(mind)));
    }
    const tokens = holding * (toToken === 0 ? 0.9 : -0.05 * toToken);
    const closing = (1 - holding) * (0.22 * Math.max(0, nearest - reach) + 0.015 * nearest);
    return at(standings, known) + Math.min(1, 2 * time) * (tokens - closing) - CAUTION * worst;
  };
}

/** For one friend: what each move would gain. */
export function moveWorths(mind: Mind, fighter: Fighter): (way: Way) => number {
  const placeWorth = placeWorths(mind, fighter);
  const here = placeWorth(fighter.hex);
  const invade = deedWorth(mind, 'invade', fighter);
  const dash = deedWorth(mind, 'dash', fighter);
  const claim = deedWorth(mind, 'claim', fighter);
  return ({ hex, burns }) => {
    if (burns > 0 && burns >= lifeOf(mind, fighter)) return -9;
    const deeds =
      (isAway(mind, { seat: fighter.seat, hex }) ? invade : 0) +
      (apart(hex, fighter.hex) >= DASH ? dash : 0) +
      (among(mind.state.tokens, hex) ? claim : 0);
    return placeWorth(hex) - here + deeds - harmWorth(mind, fighter, burns);
  };
}

/** What is gained by putting an enemy on another hex, over `burns` lethal ones. */
export function shoveWorth(mind: Mind, target: Fighter, hex: Hex, burns: number): number {
  const slain = burns >= lifeOf(mind, target);
  const burnt =
    burns > 0 ? harmWorth(mind, target, burns) + deedWorth(mind, 'hazard') + (slain ? killWorth(mind, target) : 0) : 0;
  const unseated = 0.6 * (Number(holds(mind, target)) - Number(among(mind.state.tokens, hex)));
  return burnt + unseated + supposing(target, hex, () => standingWorth(mind)) - standingWorth(mind);
}

/** What an attack from where the fighter stands may be expected to gain. */
function attackWorth(mind: Mind, fighter: Fighter, index: number, target: Fighter): number {
  const weapon = at(weaponsOf(mind, fighter), index);
  const contest = contestOf(mind, fighter, weapon, target);
  const { hit, critical, tie } = knownChances(contest);
  const damage = blow(mind, fighter, weapon, target, false);
  const magic = weapon.dice === undefined;
  const slays = damage >= lifeOf(mind, target);
  let gain = harmWorth(mind, target, damage) + deedWorth(mind, 'hit', fighter);
  if (damage >= 3) gain += deedWorth(mind, 'heavy');
  if (contest.attack.supporters > 0) gain += deedWorth(mind, 'supported');
  if (apart(fighter.hex, target.hex) > 1) gain += deedWorth(mind, 'ranged');
  if (slays) {
    gain += killWorth(mind, target) + (holds(mind, target) ? 0.5 : 0);
    gain += (fighter.charged ? deedWorth(mind, 'chargeKill') : 0) + (magic ? deedWorth(mind, 'spellKill') : 0);
  }
  let driving = 0;
  if (!slays && !contest.defence.trapped && !holdsGround(mind, target)) {
    const burns = driveHexes(mind, fighter, target).some((hex) => isLethal(mind, hex));
    driving = deedWorth(mind, 'drive') + (holds(mind, target) ? 0.5 : 0);
    if (burns) driving += harmWorth(mind, target, damage + 1) - harmWorth(mind, target, damage) + deedWorth(mind, 'hazard');
  }
  const casting = magic ? (cardOf(mind, fighter).level > 1 ? 0.8 : 0.6) * deedWorth(mind, 'spell', fighter) : 0;
  return hit * gain + (hit + tie) * driving + critical * deedWorth(mind, 'critical') + casting;
}

/** As `attackWorth`, with the further attacks of a sweep. */
export function strikeWorth(mind: Mind, fighter: Fighter, weapon: number, target: Fighter): number {
  let worth = attackWorth(mind, fighter, weapon, target);
  if (!at(weaponsOf(mind, fighter), weapon).sweep) return worth;
  for (const other of mind.enemies) {
    if (other !== target && apart(other.hex, fighter.hex) === 1) worth += attackWorth(mind, fighter, weapon, other);
  }
  return worth;
}

export function guardWorth(mind: Mind, fighter: Fighter): number {
  const threatened = dangersTo(mind, fighter).some(({ hex, reach, cost }) => cost > 0 && apart(hex, fighter.hex) <= reach);
  return deedWorth(mind, 'guard', fighter) + (threatened ? 0.06 + (holds(mind, fighter) ? 0.25 * mind.holding : 0) : 0);
}
