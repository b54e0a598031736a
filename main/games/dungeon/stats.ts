import type { Attack, Tactic } from '../../../shared/games/dungeon/effects';
import { tileOf } from '../../../shared/games/dungeon/squares';
import type { CardId, Perk } from '../../../shared/games/dungeon/words';
import type { Reading } from './play';
import { isStanding } from './space';
import type { Foe, Hero } from './state';

const SLOWED_SPEED = 2;

const given = ({ world }: Reading, card: CardId, name: Perk): number => world.traits(card).perks?.[name] ?? 0;

/** What affects everyone: the environment, blessings, and fixtures that still stand. */
export function ambient(reading: Reading, name: Perk): number {
  const { environment, blessings, foes } = reading.state;
  let total = environment ? given(reading, environment, name) : 0;
  for (const { card } of blessings) total += given(reading, card, name);
  for (const { card } of foes) total += given(reading, card, name);
  return total;
}

/** D18. Of a hero's items, only the best attack bonus and the best defence bonus count. */
export function perk(reading: Reading, hero: Hero, name: Perk): number {
  const stacks = name !== 'attack' && name !== 'defence';
  let total = 0;
  for (const card of hero.cards)
    total = stacks ? total + given(reading, card, name) : Math.max(total, given(reading, card, name));
  for (const card of hero.curses) total += given(reading, card, name);
  for (const { card, bearer } of reading.state.burdens) if (bearer === hero.seat) total += given(reading, card, name);
  return total + given(reading, hero.id, name) + ambient(reading, name);
}

function fromComrades(reading: Reading, hero: Hero, name: 'shelter' | 'rally'): number {
  let total = 0;
  for (const other of reading.state.heroes) {
    if (other !== hero && isStanding(other) && hero.square !== null && tileOf(other.square) === tileOf(hero.square))
      total += perk(reading, other, name);
  }
  return total;
}

const printed = ({ world }: Reading, hero: Hero) => world.the(hero.id, 'hero');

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

export function attackBonus(reading: Reading, hero: Hero, attack: Attack): number {
  const ranged = attack.reach === 'adjacent' ? 0 : perk(reading, hero, 'ranged');
  return attack.bonus + hero.aim + ranged + perk(reading, hero, 'attack') + fromComrades(reading, hero, 'rally');
}

export const attackDamage = (reading: Reading, hero: Hero, attack: Attack): number =>
  Math.max(1, attack.damage + perk(reading, hero, 'damage'));

/** D32. A villain counts as a monster; a fixture does not. */
export const isMonster = ({ world }: Reading, foe: Foe): boolean => world.traits(foe.card).type !== 'fixture';

export function foeCard({ world }: Reading, foe: Foe) {
  const card = world.card(foe.card);
  return card.type === 'fixture' ? card : world.the(foe.card, 'monster', 'villain');
}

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
