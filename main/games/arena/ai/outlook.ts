import { at } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import { ACTIVATIONS } from '#shared/games/arena/constants.ts';
import { apart, type Field, HEX_COUNT } from '#shared/games/arena/field.ts';
import { DASH } from '../rules/activation.ts';
import { isAway, nearest } from '../rules/ground.ts';
import { type Position, playerAt } from '../rules/play.ts';
import type { FighterSummary } from './fighter-summary.ts';

/** What a warband might yet do in one round, going by distances alone. */
export class Outlook {
  /** The worth of each attack that it could make, best first. */
  attacks: number[] = [];
  // How many of its attacks may be expected to do each of these.
  hit = 0;
  miss = 0;
  heavy = 0;
  supported = 0;
  ranged = 0;
  spell = 0;
  kill = 0;
  leaderKill = 0;
  spellKill = 0;
  /** Hit a fighter that holds a token. */
  unseat = 0;
  // How many of its fighters could do each of these.
  guard = 0;
  move = 0;
  dash = 0;
  charge = 0;
  invade = 0;
  claim = 0;
  // How far moves could raise each of these standings.
  invaders = 0;
  leaderAway = 0;
  held = 0;
  heldHome = 0;
  heldAway = 0;
  leaderHolds = 0;
  /** A bit for each free token that it could reach. */
  tokens = 0;

  constructor(
    readonly seat: Seat,
    /** Its activations. */
    readonly left: number,
    /** Whether this is the next round, with every token cleared and no deed done. */
    readonly fresh: boolean,
  ) {}
}

const marches = new WeakMap<Field, Int8Array[]>();

/** For each hex, the distance to the nearest in a rival's territory. */
function marchesOf(position: Position, seat: Seat): Int8Array {
  const { field, state } = position;
  let known = marches.get(field);
  if (!known) {
    known = state.players.map((_, seat) => {
      const away = field.hexes.filter((hex) => isAway(position, { seat, hex }));
      const distances = new Int8Array(HEX_COUNT);
      for (const hex of field.hexes) distances[hex] = nearest(hex, away);
      return distances;
    });
    marches.set(field, known);
  }
  return at(known, seat);
}

/** A fighter makes one kind of attack, so for each purpose only its best counts. */
function addAttacks(outlook: Outlook, { blows }: FighterSummary, mobile: boolean): void {
  let [worth, hit, heavy, supported, ranged, spell, kill, leaderKill, spellKill, unseat] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  let standing = 0;
  for (const blow of blows) {
    if (!blow.near && !mobile) continue;
    const { chance, share, target } = blow;
    const slays = share >= 1 ? chance : outlook.left > 1 ? 0.6 * chance * share * share : 0;
    worth = Math.max(worth, blow.worth);
    hit = Math.max(hit, chance);
    kill = Math.max(kill, slays);
    if (blow.near) standing = Math.max(standing, blow.worth);
    if (blow.heavy) heavy = Math.max(heavy, chance);
    if (blow.supported) supported = Math.max(supported, chance);
    if (blow.ranged) ranged = Math.max(ranged, chance);
    if (blow.magic) spell = Math.max(spell, chance);
    if (blow.magic) spellKill = Math.max(spellKill, slays);
    if (target.leader) leaderKill = Math.max(leaderKill, slays);
    if (target.holds) unseat = Math.max(unseat, chance);
  }
  if (hit === 0) return;
  // One that need not charge may attack again.
  const times = standing > 0 && outlook.left > 1 ? 2 : 1;
  outlook.attacks.push(worth);
  if (times > 1) outlook.attacks.push(0.8 * standing);
  outlook.hit += times * hit;
  outlook.miss += times * (1 - hit);
  outlook.heavy += times * heavy;
  outlook.supported += times * supported;
  outlook.ranged += times * ranged;
  outlook.spell += times * spell;
  outlook.kill += times * kill;
  outlook.leaderKill += times * leaderKill;
  outlook.spellKill += times * spellKill;
  outlook.unseat += times * unseat;
  outlook.charge += Number(mobile);
}

function addMoves(position: Position, outlook: Outlook, { fighter, move, leader, holds }: FighterSummary, taken: number): void {
  const { seat, hex } = fighter;
  const march = marchesOf(position, seat)[hex] ?? 0;
  outlook.move++;
  if (move >= DASH) outlook.dash++;
  if (march <= move) outlook.invade++;
  if (march <= move && march > 0) outlook.invaders++;
  if (march <= move && leader) outlook.leaderAway = 1;
  const { tokens } = position.state;
  let [any, unclaimed, home, away] = [0, 0, 0, 0];
  for (let index = 0; index < tokens.length; index++) {
    const token = at(tokens, index);
    const bit = 1 << index;
    if (taken & bit || apart(hex, token) > move) continue;
    any = 1;
    // Each fighter lays claim to one token that no other has.
    if (!holds && !unclaimed && !(outlook.tokens & bit)) unclaimed = bit;
    if (position.field.territory[token] === seat) home = 1;
    else if (isAway(position, { seat, hex: token })) away = 1;
  }
  outlook.tokens |= unclaimed;
  outlook.claim += any;
  outlook.held += Number(unclaimed > 0);
  outlook.heldHome += unclaimed && home;
  outlook.heldAway += away;
  if (leader) outlook.leaderHolds = any;
}

export function outlookOf(position: Position, summaries: FighterSummary[], seat: Seat, fresh: boolean): Outlook {
  const outlook = new Outlook(seat, fresh ? ACTIVATIONS : playerAt(position, seat).activations, fresh);
  if (outlook.left === 0) return outlook;
  let taken = 0;
  for (const { holds, fighter } of summaries) if (holds) taken |= 1 << position.state.tokens.indexOf(fighter.hex);
  for (const summary of summaries) {
    const { seat: owner, moved, charged, guard } = summary.fighter;
    if (owner !== seat || (charged && !fresh)) continue;
    const mobile = fresh || !moved;
    if (fresh || !guard) outlook.guard++;
    addAttacks(outlook, summary, mobile);
    if (mobile) addMoves(position, outlook, summary, taken);
  }
  outlook.attacks.sort((a, b) => b - a);
  return outlook;
}
