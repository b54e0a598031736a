import { HOUSE } from '#shared/game.ts';
import type { Attack, CardOf, Tactic } from '#shared/games/dungeon/cards.ts';
import { armourAt, type CardId, hpAt, type Stat, surgeAt } from '#shared/games/dungeon/constants.ts';
import { formOf, lent } from './in-play.ts';
import { isHero, type Piece } from './pieces.ts';
import type { Position } from './play.ts';
import { foePiece } from './play.ts';
import type { Foe, Hero, State } from './state.ts';
import { type Compiled, combined } from './traits.ts';

const SLOWED_SPEED = 2;

/** What one card adds to the piece that has it. */
function given(position: Position, { gives, abilities }: Compiled, seat: number, self: number, stat: Stat): number {
  if (abilities.variables.length === 0) return gives[stat];
  return gives[stat] + position.world.abilities.variable(position, abilities, seat, self, stat);
}

function fromKit(position: Position, hero: Hero, stat: Stat): number {
  const { traits } = position.world;
  return combined(stat, traits(hero.id), hero.cards.map(traits), (each) => given(position, each, hero.seat, hero.seat, stat));
}

/** All that cards add to one of a hero's numbers. */
export function statOf(position: Position, hero: Hero, stat: Stat): number {
  const { world, state } = position;
  const { seat } = hero;
  let total = world.kit(hero).gives?.[stat] ?? fromKit(position, hero, stat);
  for (const card of hero.curses) total += given(position, world.traits(card), seat, seat, stat);
  for (const { card, bearer } of state.burdens)
    if (bearer === seat) total += given(position, world.traits(card), seat, seat, stat);
  return total + lent(position, hero, 'heroes', stat);
}

export const foeStat = (position: Position, foe: Foe, stat: Stat): number =>
  given(position, formOf(position, foe), HOUSE, foePiece(foe.id), stat) + lent(position, foe, 'foes', stat);

const printed = ({ world }: Position, hero: Hero) => world.kit(hero).printed;

/** D21, D40. */
export const maxHp = (position: Position, hero: Hero): number =>
  printed(position, hero).hp + hpAt(hero.level) + position.world.scale.heroHp;
export const surgeValue = (position: Position, hero: Hero): number =>
  Math.max(1, printed(position, hero).surge + surgeAt(hero.level) + statOf(position, hero, 'surge'));
export const armourClass = (position: Position, hero: Hero): number =>
  printed(position, hero).ac + armourAt(hero.level) + statOf(position, hero, 'defence');

/** D26. */
export function speedOf(position: Position, hero: Hero): number {
  if (hero.conditions.includes('immobilized')) return 0;
  const speed = Math.max(1, printed(position, hero).speed + statOf(position, hero, 'speed'));
  return hero.conditions.includes('slowed') ? Math.min(speed, SLOWED_SPEED) : speed;
}

export function attackBonus(position: Position, hero: Hero, attack: Attack, aim = hero.aim): number {
  const ranged = attack.reach === 'adjacent' ? 0 : statOf(position, hero, 'ranged');
  return attack.bonus + aim + ranged + statOf(position, hero, 'attack');
}

export const attackDamage = (position: Position, hero: Hero, attack: Attack): number =>
  Math.max(1, attack.damage + statOf(position, hero, 'damage'));

/** D32. A villain counts as a monster; a fixture does not. */
export const isMonster = ({ world }: Position, foe: Foe): boolean => world.traits(foe.card).type !== 'fixture';

export const foeCard = ({ world }: Position, foe: Foe) => world.card(foe.card) as CardOf<'monster' | 'villain' | 'fixture'>;

/** D39, D40. The HP with which a foe arrives. */
export function foeHp({ world }: Position, id: CardId): number {
  const { card, type } = world.traits(id);
  return (card as CardOf<'monster'>).hp + (type === 'villain' ? world.scale.villainHp : 0);
}

/** D23, D40. The HP that a captive has left. Any other burden has none to lose. */
export function captiveHp({ world }: Position, { card, wounds }: State['burdens'][number]): number | undefined {
  const { hp } = world.the(card, 'burden');
  return hp === undefined ? undefined : hp + world.scale.captiveHp - wounds;
}

export const foeArmour = (position: Position, foe: Foe): number => formOf(position, foe).ac + foeStat(position, foe, 'defence');

export const tacticsOf = (position: Position, foe: Foe): readonly Tactic[] => formOf(position, foe).tactics;

export const woundsOf = (position: Position, piece: Piece): number =>
  (isHero(piece) ? maxHp(position, piece) : foeHp(position, piece.card)) - piece.hp;
