// What it is worth, in HP, to stun, move or mark a monster.
import { tileOf } from '#shared/games/dungeon/squares.ts';
import { reachOf } from '../rules/monsters.ts';
import type { Position } from '../rules/play.ts';
import { hasSnare } from '../rules/snares.ts';
import { tilesTo } from '../rules/space.ts';
import type { Foe, Hero } from '../rules/state.ts';
import { tacticsOf } from '../rules/stats.ts';
import { mentions } from './mentions.ts';

/** Of a monster's attack, to hit. */
export const BLOW_CHANCE = 0.55;

/** What its first attack that reaches so many tiles may be expected to cost. */
function bite(position: Position, foe: Foe, tiles = -1): number {
  for (const tactic of tacticsOf(position, foe))
    if ('blow' in tactic && reachOf(tactic) >= tiles)
      return BLOW_CHANCE * (tactic.blow.damage + (tactic.blow.condition ? 0.4 : 0));
  return 0;
}

const tilesBetween = (position: Position, foe: Foe, { square }: Hero): number => tilesTo(position, foe, tileOf(square ?? 0));

export const stunWorth = (position: Position, foe: Foe): number => (foe.stunned ? 0 : bite(position, foe));

export const pushWorth = (position: Position, foe: Foe, hero: Hero): number =>
  Math.max(0.05, 0.8 * (bite(position, foe) - bite(position, foe, tilesBetween(position, foe, hero) + 1)));

export const pullWorth = (position: Position, foe: Foe, hero: Hero): number =>
  hasSnare(hero, tileOf(hero.square ?? 0)) && tilesBetween(position, foe, hero) > 0 ? 1.2 : 0;

/** It draws blows off the others, which is bad for a hero near its end, and it feeds the hero's cards that ask for marks. */
export function markWorth({ world, state }: Position, hero: Hero): number {
  const fed = [hero.id, ...hero.cards].some((id) => !hero.spent.includes(id) && mentions(world.card(id), 'marked'));
  return (fed ? 1.2 : 0) + (state.heroes.length === 1 ? 0 : hero.hp > 3 ? 0.2 : -0.5);
}
