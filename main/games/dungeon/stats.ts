import type { CardOf } from '../../../shared/games/dungeon/cards';
import type { Attack, Tactic } from '../../../shared/games/dungeon/effects';
import { tileOf } from '../../../shared/games/dungeon/squares';
import type { Perk } from '../../../shared/games/dungeon/words';
import type { Reading } from './play';
import { isStanding } from './space';
import type { Foe, Hero } from './state';

const SLOWED_SPEED = 2;

/** What affects everyone: the environment, blessings, and fixtures that still stand. */
export function ambient({ world, state }: Reading, name: Perk): number {
  let total = state.environment ? world.traits(state.environment).gives[name] : 0;
  for (const { card } of state.blessings) total += world.traits(card).gives[name];
  if (name === 'foeAttack' || name === 'foeDefence') for (const { card } of state.foes) total += world.traits(card).gives[name];
  return total;
}

export function perk(reading: Reading, hero: Hero, name: Perk): number {
  const { world, state } = reading;
  let total = world.kit(hero).perks[name];
  for (const card of hero.curses) total += world.traits(card).gives[name];
  for (const { card, bearer } of state.burdens) if (bearer === hero.seat) total += world.traits(card).gives[name];
  return total + ambient(reading, name);
}

function fromComrades(reading: Reading, hero: Hero, name: 'shelter' | 'rally'): number {
  let total = 0;
  for (const other of reading.state.heroes) {
    if (other !== hero && isStanding(other) && hero.square !== null && tileOf(other.square) === tileOf(hero.square))
      total += perk(reading, other, name);
  }
  return total;
}

const printed = ({ world }: Reading, hero: Hero) => world.kit(hero).printed;

/** D21. */
export const maxHp = (reading: Reading, hero: Hero): number => printed(reading, hero).hp + 2 * (hero.level - 1);
export const surgeValue = (reading: Reading, hero: Hero): number =>
  Math.max(1, printed(reading, hero).surge + hero.level - 1 + perk(reading, hero, 'surge'));
export const armourClass = (reading: Reading, hero: Hero): number =>
  printed(reading, hero).ac +
  hero.level -
  1 +
  hero.guard +
  perk(reading, hero, 'defence') +
  fromComrades(reading, hero, 'shelter');

/** D26. */
export function speedOf(reading: Reading, hero: Hero): number {
  if (hero.conditions.includes('immobilized')) return 0;
  const speed = Math.max(1, printed(reading, hero).speed + perk(reading, hero, 'speed'));
  return hero.conditions.includes('slowed') ? Math.min(speed, SLOWED_SPEED) : speed;
}

export function attackBonus(reading: Reading, hero: Hero, attack: Attack, aim = hero.aim): number {
  const ranged = attack.reach === 'adjacent' ? 0 : perk(reading, hero, 'ranged');
  return attack.bonus + aim + ranged + perk(reading, hero, 'attack') + fromComrades(reading, hero, 'rally');
}

export const attackDamage = (reading: Reading, hero: Hero, attack: Attack): number =>
  Math.max(1, attack.damage + perk(reading, hero, 'damage'));

/** D32. A villain counts as a monster; a fixture does not. */
export const isMonster = ({ world }: Reading, foe: Foe): boolean => world.traits(foe.card).type !== 'fixture';

export const foeCard = ({ world }: Reading, foe: Foe) => world.card(foe.card) as CardOf<'monster' | 'villain' | 'fixture'>;

export function foeArmour(reading: Reading, foe: Foe): number {
  const card = foeCard(reading, foe);
  if (card.type === 'fixture') return card.ac;
  return (card.type === 'villain' && foe.enraged && card.enraged ? card.enraged.ac : card.ac) + ambient(reading, 'foeDefence');
}

export function tacticsOf(reading: Reading, foe: Foe): readonly Tactic[] {
  const card = foeCard(reading, foe);
  if (card.type === 'fixture') return [];
  return card.type === 'villain' && foe.enraged && card.enraged ? card.enraged.tactics : card.tactics;
}
