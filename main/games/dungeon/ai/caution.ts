// How a hurt hero, or an escort, keeps out of harm.
import { sum } from '#main/engine/list.ts';
import { tileOf } from '#shared/games/dungeon/squares.ts';
import { reachOf } from '../rules/monsters.ts';
import type { Position } from '../rules/play.ts';
import { isStanding, tilesTo } from '../rules/space.ts';
import type { Foe, Hero } from '../rules/state.ts';
import { captiveHp, tacticsOf } from '../rules/stats.ts';
import { BLOW_CHANCE } from './control.ts';
import { isVillain } from './villains.ts';

/** In HP: of losing the adventure with its captive. */
const CAPTIVE_COST = 9;
/** In HP: of a fall, while a surge is left. */
const FALL_COST = 3.2;

/** What a hit on its escort costs, beyond the escort's own wound. */
export const captiveCost = (position: Position, { seat }: Hero): number =>
  sum(position.state.burdens, (burden) => {
    const hp = burden.bearer === seat ? captiveHp(position, burden) : undefined;
    return hp === undefined ? 0 : CAPTIVE_COST / Math.max(1, hp);
  });

function hitCost(position: Position, hero: Hero): number {
  const frailty = hero.hp <= 2 ? 1 : hero.hp <= 4 ? 0.2 : 0;
  return captiveCost(position, hero) + frailty * FALL_COST * (position.state.surges > 0 ? 1 : 2);
}

/** How much more an attack on this hero is to be feared than one on the sturdiest of the party. */
export function cautionOf(position: Position, hero: Hero): number {
  const own = hitCost(position, hero);
  if (own === 0) return 0;
  const others = position.state.heroes.filter((other) => other !== hero && isStanding(other));
  // With nobody to take the blows, a hero has nothing to gain by hanging back for long.
  return BLOW_CHANCE * Math.max(own / 8, own - Math.min(own, ...others.map((other) => hitCost(position, other))));
}

/** Whether it would attack a hero on this tile: 1 if none is nearer, and a half if one is as near. */
function shareOf(position: Position, hero: Hero, foe: Foe, tile: number): number {
  const gap = tilesTo(position, foe, tile);
  let share = 0;
  for (const tactic of tacticsOf(position, foe)) {
    if (!('blow' in tactic) || gap > Math.max(0, reachOf(tactic))) continue;
    if (tactic.do === 'hunt') return 1;
    share = 1;
  }
  if (share === 0) return 0;
  for (const other of position.state.heroes) {
    if (other === hero || !isStanding(other)) continue;
    const far = tilesTo(position, foe, tileOf(other.square));
    if (far < gap) return 0;
    if (far === gap) share = 0.5;
  }
  return share;
}

/** How many attacks a hero on this tile may expect before it moves again. D12: a villain acts in every turn. */
export const attacksOn = (position: Position, hero: Hero, tile: number): number =>
  sum(position.state.foes, (foe) => shareOf(position, hero, foe, tile) * (isVillain(position, foe) ? 1.5 : 0.7));
