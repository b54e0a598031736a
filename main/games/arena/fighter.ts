import type { Boost, FighterCard, Weapon } from '../../../shared/games/arena/cards';
import { apart } from '../../../shared/games/arena/field';
import type { Profile } from '../../../shared/games/arena/view';
import { isMagic, MOST_DICE, MOST_MOVE, type Stat, TRAITS, type Trait } from '../../../shared/games/arena/words';
import { clamp } from '../../engine/numbers';
import { among, type Reading } from './play';
import type { Fighter } from './state';

export const cardOf = ({ world }: Reading, { id, card }: Fighter): FighterCard => world.fighter(id, card);

/** A20 */
export const holds = ({ state }: Reading, { hex }: Fighter): boolean => among(state.tokens, hex);

export const isEngaged = ({ state }: Reading, { seat, hex }: Fighter): boolean =>
  state.fighters.some((other) => other.seat !== seat && apart(other.hex, hex) === 1);

function worth(reading: Reading, fighter: Fighter, boost: Boost, stat: Stat, weapon?: Weapon): number {
  if (boost.stat !== stat) return 0;
  const { when, n } = boost;
  if (when === 'melee') return weapon?.range === 1 ? n : 0;
  if (when === 'charged') return fighter.charged ? n : 0;
  if (when === 'holding') return holds(reading, fighter) ? n : 0;
  return when === 'wounded' && fighter.wounds === 0 ? 0 : n;
}

/** What inspiration, upgrades and gambits add to one of the fighter's numbers. */
export function bonus(reading: Reading, fighter: Fighter, stat: Stat, weapon?: Weapon): number {
  const plain = !fighter.inspired && fighter.upgrades.length === 0 && fighter.lasting.length === 0;
  return plain ? 0 : boosted(reading, fighter, stat, weapon);
}

function boosted(reading: Reading, fighter: Fighter, stat: Stat, weapon?: Weapon): number {
  let total = 0;
  if (fighter.inspired)
    for (const boost of cardOf(reading, fighter).inspired) total += worth(reading, fighter, boost, stat, weapon);
  for (const card of fighter.upgrades) {
    for (const boost of reading.world.upgrade(card).boosts) total += worth(reading, fighter, boost, stat, weapon);
  }
  for (const { boost } of fighter.lasting) total += worth(reading, fighter, boost, stat, weapon);
  return total;
}

export const moveOf = (reading: Reading, fighter: Fighter): number =>
  clamp(cardOf(reading, fighter).move + bonus(reading, fighter, 'move'), 1, MOST_MOVE);

export const defenceOf = (reading: Reading, fighter: Fighter): number =>
  clamp(cardOf(reading, fighter).defence.dice + bonus(reading, fighter, 'defence'), 1, MOST_DICE);

const limitOf = (reading: Reading, fighter: Fighter): number =>
  cardOf(reading, fighter).wounds + bonus(reading, fighter, 'wounds');

/** The damage that would take it out of action. */
export const lifeOf = (reading: Reading, fighter: Fighter): number => limitOf(reading, fighter) - fighter.wounds;

/** 0 for a fighter that is no wizard. */
export function levelOf(reading: Reading, fighter: Fighter): number {
  const { level } = cardOf(reading, fighter);
  return level && clamp(level + bonus(reading, fighter, 'level'), 1, MOST_DICE);
}

/** Its own, then those of its upgrades. */
export function weaponsOf(reading: Reading, fighter: Fighter): Weapon[] {
  let { weapons } = cardOf(reading, fighter);
  for (const card of fighter.upgrades) {
    const { weapon } = reading.world.upgrade(card);
    if (weapon) weapons = [...weapons, weapon];
  }
  return weapons;
}

export const rangeOf = (weapons: Weapon[]): number => weapons.reduce((most, { range }) => Math.max(most, range), 0);

/** A32: a spell attack rolls magic dice, so more attack dice do nothing for it. */
export const diceOf = (reading: Reading, fighter: Fighter, weapon: Weapon): number =>
  isMagic(weapon.symbol)
    ? levelOf(reading, fighter)
    : clamp((weapon.dice ?? 0) + bonus(reading, fighter, 'dice', weapon), 1, MOST_DICE);

export const damageOf = (reading: Reading, fighter: Fighter, weapon: Weapon): number =>
  Math.max(1, weapon.damage + bonus(reading, fighter, 'damage', weapon));

export const traitOf = (reading: Reading, fighter: Fighter, weapon: Weapon, trait: Trait): number =>
  (weapon.traits?.[trait] ?? 0) + bonus(reading, fighter, trait, weapon);

export function profileOf(reading: Reading, fighter: Fighter): Profile {
  return {
    move: moveOf(reading, fighter),
    defence: defenceOf(reading, fighter),
    wounds: limitOf(reading, fighter),
    level: levelOf(reading, fighter),
    weapons: weaponsOf(reading, fighter).map((weapon) => ({
      ...weapon,
      dice: diceOf(reading, fighter, weapon),
      damage: damageOf(reading, fighter, weapon),
      traits: Object.fromEntries(
        TRAITS.map((trait) => [trait, traitOf(reading, fighter, weapon, trait)] as const).filter(([, n]) => n > 0),
      ),
    })),
  };
}

/** Ends the boosts that last so long. */
export function expire(fighter: Fighter, time: 'attack' | 'activation'): void {
  if (fighter.lasting.length > 0) fighter.lasting = fighter.lasting.filter(({ until }) => until !== time);
}

/** A15: its tokens go, and with them every boost of a gambit's. */
export function clearTokens(fighter: Fighter): void {
  fighter.moved = false;
  fighter.charged = false;
  fighter.guard = false;
  fighter.lasting = [];
}
