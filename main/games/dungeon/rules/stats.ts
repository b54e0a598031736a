import type { CardOf } from '#shared/games/dungeon/cards.ts';
import type { Perk } from '#shared/games/dungeon/constants.ts';
import type { Attack, Tactic } from '#shared/games/dungeon/effects.ts';
import { tileOf } from '#shared/games/dungeon/squares.ts';
import type { Position } from './play.ts';
import { isStanding } from './space.ts';
import type { Foe, Hero } from './state.ts';

const SLOWED_SPEED = 2;

/** What affects everyone: the environment, blessings, and fixtures that still stand. */
export function ambient({ world, state }: Position, name: Perk): number {
  let total = state.environment ? world.traits(state.environment).gives[name] : 0;
  for (const { card } of state.blessings) total += world.traits(card).gives[name];
  if (name === 'foeAttack' || name === 'foeDefence') for (const { card } of state.foes) total += world.traits(card).gives[name];
  return total;
}

export function perk(position: Position, hero: Hero, name: Perk): number {
  const { world, state } = position;
  let total = world.kit(hero).perks[name];
  for (const card of hero.curses) total += world.traits(card).gives[name];
  for (const { card, bearer } of state.burdens) if (bearer === hero.seat) total += world.traits(card).gives[name];
  return total + ambient(position, name);
}

function fromComrades(position: Position, hero: Hero, name: 'shelter' | 'rally'): number {
  let total = 0;
  for (const other of position.state.heroes) {
    if (other !== hero && isStanding(other) && hero.square !== null && tileOf(other.square) === tileOf(hero.square))
      total += perk(position, other, name);
  }
  return total;
}

const printed = ({ world }: Position, hero: Hero) => world.kit(hero).printed;

/** D21. */
export const maxHp = (position: Position, hero: Hero): number => printed(position, hero).hp + 2 * (hero.level - 1);
export const surgeValue = (position: Position, hero: Hero): number =>
  Math.max(1, printed(position, hero).surge + hero.level - 1 + perk(position, hero, 'surge'));
export const armourClass = (position: Position, hero: Hero): number =>
  printed(position, hero).ac +
  hero.level -
  1 +
  hero.guard +
  perk(position, hero, 'defence') +
  fromComrades(position, hero, 'shelter');

/** D26. */
export function speedOf(position: Position, hero: Hero): number {
  if (hero.conditions.includes('immobilized')) return 0;
  const speed = Math.max(1, printed(position, hero).speed + perk(position, hero, 'speed'));
  return hero.conditions.includes('slowed') ? Math.min(speed, SLOWED_SPEED) : speed;
}

export function attackBonus(position: Position, hero: Hero, attack: Attack, aim = hero.aim): number {
  const ranged = attack.reach === 'adjacent' ? 0 : perk(position, hero, 'ranged');
  return attack.bonus + aim + ranged + perk(position, hero, 'attack') + fromComrades(position, hero, 'rally');
}

export const attackDamage = (position: Position, hero: Hero, attack: Attack): number =>
  Math.max(1, attack.damage + perk(position, hero, 'damage'));

/** D32. A villain counts as a monster; a fixture does not. */
export const isMonster = ({ world }: Position, foe: Foe): boolean => world.traits(foe.card).type !== 'fixture';

export const foeCard = ({ world }: Position, foe: Foe) => world.card(foe.card) as CardOf<'monster' | 'villain' | 'fixture'>;

export function foeArmour(position: Position, foe: Foe): number {
  const card = foeCard(position, foe);
  if (card.type === 'fixture') return card.ac;
  return (card.type === 'villain' && foe.enraged && card.enraged ? card.enraged.ac : card.ac) + ambient(position, 'foeDefence');
}

export function tacticsOf(position: Position, foe: Foe): readonly Tactic[] {
  const card = foeCard(position, foe);
  if (card.type === 'fixture') return [];
  return card.type === 'villain' && foe.enraged && card.enraged ? card.enraged.tactics : card.tactics;
}
