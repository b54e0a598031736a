import type { Seat } from '#shared/game.ts';
import { WINNING_POINTS } from '#shared/games/battle/constants.ts';
import { between } from '#shared/games/battle/field.ts';
import { type Position, pointsOf, rivalOf, sideOf } from '../rules/play.ts';
import { bannersOf, paysTo, takings } from '../rules/score.ts';
import { armyOf, kindOf, unitIn } from '../rules/units.ts';
import { yieldAt } from './worth.ts';

/**
 * The points that each asset adds to the final margin: at the end of the race, and more for each share of it still to
 * run. They were fitted by least squares to the turns of 2,500 games between `normal` players.
 */
const WEIGHTS = {
  banners: [0.58, 0.45],
  scenario: [0.37, 0.08],
  lore: [0, 0.2],
  cards: [0.15, 0.1],
  units: [-0.09, 0.27],
  /** The muster points of the figures that stand. */
  muster: [0.03, 0.08],
  /** Banners by the figures on them. */
  sturdy: [0.08, -0.06],
  /** Free banners that a spare unit reaches in one move, those further off, and the rival's that are under threat. */
  inReach: [0.25, 1.25],
  near: [-0.15, 1.61],
  assault: [0.22, 0.18],
} as const;
type Asset = keyof typeof WEIGHTS;

/** For being the one to move: the second player is owed a score step. */
const TEMPO = { first: 1, second: 3.95 };
/** A win is worth more than its margin, and a wide one little more than a narrow. */
const VICTORY = 3;

function assetsOf(position: Position, seat: Seat): Record<Asset, number> {
  const { lore, loreHand } = sideOf(position, seat);
  const army = armyOf(position, seat);
  const spare = army.filter(({ hex }) => yieldAt(position, seat, hex) === 0);
  const { banners, scenario } = takings(position, seat);
  const held = {
    banners,
    scenario,
    lore,
    cards: loreHand.length,
    units: army.length,
    muster: 0,
    sturdy: 0,
    inReach: 0,
    near: 0,
    assault: 0,
  };
  for (const unit of army) {
    const { cost, health } = kindOf(position, unit);
    held.muster += (cost * unit.health) / health;
  }
  for (const banner of bannersOf(position)) {
    if (!paysTo(banner, seat)) continue;
    const { hex, value } = banner;
    const holder = unitIn(position, hex);
    if (holder?.seat === seat) {
      held.sturdy += value * Math.min(3, holder.health);
      continue;
    }
    let turns = 4;
    let force = 0;
    for (const unit of spare) {
      const { move, range, attack } = kindOf(position, unit);
      const distance = between(unit.hex, hex);
      turns = Math.min(turns, distance / Math.max(1, move));
      if (distance <= move + Math.max(1, range)) force += (range ? 0.5 : 1) * attack * (distance === 1 ? 1 : 0.7);
    }
    if (holder) held.assault += value * Math.min(2, force / (2 + holder.health));
    else if (turns <= 1) held.inReach += value;
    else held.near += value / turns;
  }
  return held;
}

/** The margin in victory points that a seat may expect, judged at the start of a turn. */
export function evaluate(position: Position, seat: Seat): number {
  const { outcome, turn, first } = position.state;
  const [own, rival] = [pointsOf(sideOf(position, seat)), pointsOf(sideOf(position, rivalOf(seat)))];
  if (outcome) {
    const result = outcome.winners.length === 0 ? 0 : outcome.winners.includes(seat) ? 1 : -1;
    return result * VICTORY + 0.5 * (own - rival);
  }
  if (!turn) return 0;
  const left = Math.max(0, 1 - Math.max(own, rival) / WINNING_POINTS);
  const [ours, theirs] = [assetsOf(position, seat), assetsOf(position, rivalOf(seat))];
  let margin = own - rival + (turn.seat === seat ? 1 : -1) * (turn.seat === first ? TEMPO.first : TEMPO.second);
  for (const asset of Object.keys(WEIGHTS) as Asset[])
    margin += (ours[asset] - theirs[asset]) * (WEIGHTS[asset][0] + left * WEIGHTS[asset][1]);
  return margin;
}
