import type { Seat } from '#shared/game.ts';
import { GROUND, type Hex } from '#shared/games/battle/constants.ts';
import { between, HEXES, neighbours } from '#shared/games/battle/field.ts';
import { moveValue, reach, stops } from '../rules/movement.ts';
import { type Position, rivalOf } from '../rules/play.ts';
import { bannersOf, paysTo } from '../rules/score.ts';
import type { Unit } from '../rules/state.ts';
import { armyOf, groundFor, kindOf, nextTo, unitIn } from '../rules/units.ts';
import { aimsOf, gainFor } from './aims.ts';
import { bestAttack, figureWorth, TENURE, yieldAt } from './worth.ts';

const FAR = 30;
let surveyed = { ground: '', walks: new Map<Hex, Uint8Array>() };

/** The steps from each hex to a goal, round rivers, with one more for each halt. Only the latest field is remembered. */
function walksTo(ground: string, goal: Hex): Uint8Array {
  if (surveyed.ground !== ground) surveyed = { ground, walks: new Map() };
  let steps = surveyed.walks.get(goal);
  if (steps) return steps;
  steps = new Uint8Array(HEXES).fill(FAR);
  steps[goal] = 0;
  const queue = [goal];
  for (const from of queue) {
    const further = (steps[from] as number) + (from !== goal && stops(ground[from] as string) ? 2 : 1);
    for (const hex of neighbours(from)) {
      if (further >= (steps[hex] as number)) continue;
      steps[hex] = further;
      if (ground[hex] !== GROUND.river) queue.push(hex);
    }
  }
  surveyed.walks.set(goal, steps);
  return steps;
}

/** What draws a seat's units, and what threatens them. */
function survey(position: Position, seat: Seat) {
  const foes = armyOf(position, rivalOf(seat)).map((unit) => {
    const { move, range, attack } = kindOf(position, unit);
    return { hex: unit.hex, reach: move + Math.max(1, range), menace: unit.stun ? 0 : range ? attack / 12 : 1 };
  });
  const goals = bannersOf(position)
    .filter((banner) => paysTo(banner, seat))
    .map(({ hex, value }) => {
      // A banner that is held needs less company than one that is still to be won.
      const holder = unitIn(position, hex)?.seat;
      return {
        walks: walksTo(position.state.ground, hex),
        detour: (holder === seat ? 3.5 : holder === undefined ? 0 : 1) + 2 - value,
      };
    });
  return { foes, goals, aims: aimsOf(position, seat) };
}

/** What a seat makes of the field, worked out once for a decision. */
export function outlook(position: Position, seat: Seat) {
  const army = armyOf(position, seat);
  // Many decisions weigh no hex.
  let field: ReturnType<typeof survey> | undefined;

  /** The worth of standing in a hex, attacks aside. */
  function post(unit: Unit, hex: Hex): number {
    field ??= survey(position, seat);
    const { foes, goals, aims } = field;
    const kind = kindOf(position, unit);
    const paid = yieldAt(position, seat, hex);
    let worth = TENURE * paid * (0.8 + 0.07 * Math.min(3, unit.health)) + 0.2 * yieldAt(position, rivalOf(seat), hex);
    for (const aim of aims) worth += gainFor(position, aim, unit, hex);

    let way = FAR;
    for (const { walks, detour } of goals) way = Math.min(way, Math.max(kind.range ? 2 : 0, walks[hex] as number) + detour);
    worth -= 0.2 * way;

    let menace = 0;
    for (const foe of foes) {
      const distance = between(foe.hex, hex);
      if (distance <= foe.reach) menace += foe.menace * (distance === 1 ? 1 : 0.6);
    }
    let friends = 0;
    for (const near of neighbours(hex)) {
      const other = unitIn(position, near);
      // A friend is best placed behind a unit on a banner, where it stops a retreat.
      if (other && other !== unit && other.seat === seat)
        friends += 1 + yieldAt(position, seat, near) * Number(seat === 0 ? hex > near + 1 : hex < near - 1);
    }
    const ground = groundFor(position, kind, hex);
    const exposure = ground === GROUND.building ? 0.4 : ground === GROUND.forest ? 0.7 : 1;
    const frailty = (unit.health === 1 ? 2 : 1) * (kind.range ? 1.5 : 1);
    worth -= 0.14 * Math.min(3, menace) * exposure * frailty * figureWorth(position, unit);
    if (kind.flanking && nextTo(position, hex, rivalOf(seat))) worth += 0.15;
    return worth + (menace > 0 ? 0.09 : 0.02) * Math.min(4, friends);
  }

  /** The worth of ending a move in a hex, with the attack that may follow. */
  function stand(unit: Unit, hex: Hex, armed: boolean): number {
    const shots = hex === unit.hex && kindOf(position, unit).doubleShot ? 2 : 1;
    return post(unit, hex) + (armed ? shots * bestAttack(position, unit, hex) : 0);
  }

  const gains = new Map<Unit, number>();

  /** What an order would be worth to a unit. */
  function gain(unit: Unit): number {
    let worth = gains.get(unit);
    if (worth !== undefined) return worth;
    worth = stand(unit, unit.hex, true);
    for (const hex of reach(position, unit, moveValue(position, unit))) worth = Math.max(worth, stand(unit, hex, true));
    worth -= post(unit, unit.hex);
    gains.set(unit, worth);
    return worth;
  }

  return { world: position.world, state: position.state, seat, army, post, stand, gain };
}

export type Outlook = ReturnType<typeof outlook>;
