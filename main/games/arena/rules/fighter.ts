import type { CardAbilities } from '#main/engine/cards/abilities.ts';
import { clamp } from '#main/engine/numbers.ts';
import type { FighterCard, Weapon } from '#shared/games/arena/cards.ts';
import { isMagic, MOST_DICE, MOST_MOVE, type Stat, TRAITS, type Trait } from '#shared/games/arena/constants.ts';
import { apart } from '#shared/games/arena/field.ts';
import type { Profile } from '#shared/games/arena/view.ts';
import { among, type Position } from './play.ts';
import type { Fighter } from './state.ts';

export const cardOf = ({ world }: Position, { id, card }: Fighter): FighterCard => world.fighter(id, card);

export function abilitiesOf({ world }: Position, { id, card, inspired }: Fighter): CardAbilities | undefined {
  const { plainAbilities, inspiredAbilities } = world.fighter(id, card);
  return inspired ? inspiredAbilities : plainAbilities;
}

/** A20 */
export const holds = ({ state }: Position, { hex }: Fighter): boolean => among(state.tokens, hex);

export const isEngaged = ({ state }: Position, { seat, hex }: Fighter): boolean =>
  state.fighters.some((other) => other.seat !== seat && apart(other.hex, hex) === 1);

/** What inspiration, upgrades, gambits and auras add to one of the fighter's numbers. */
export function bonus(position: Position, fighter: Fighter, stat: Stat, weapon?: Weapon): number {
  const { world } = position;
  let total = world.abilities.lent(position, fighter, stat, weapon?.range);
  const printed = abilitiesOf(position, fighter);
  if (printed) total += own(position, fighter, printed, stat, weapon);
  for (const card of fighter.upgrades) total += own(position, fighter, world.upgradeAbilities(card), stat, weapon);
  return total;
}

function own(position: Position, { seat, id }: Fighter, from: CardAbilities, stat: Stat, weapon?: Weapon): number {
  const constant = from.constants.get(stat) ?? 0;
  if (from.variables.length === 0) return constant;
  return constant + position.world.abilities.variable(position, from, seat, id, stat, weapon?.range);
}

export const moveOf = (position: Position, fighter: Fighter): number =>
  clamp(cardOf(position, fighter).move + bonus(position, fighter, 'move'), 1, MOST_MOVE);

export const defenceOf = (position: Position, fighter: Fighter): number =>
  clamp(cardOf(position, fighter).defence.dice + bonus(position, fighter, 'defence'), 1, MOST_DICE);

const limitOf = (position: Position, fighter: Fighter): number =>
  cardOf(position, fighter).wounds + bonus(position, fighter, 'wounds');

/** The damage that would take it out of action. */
export const lifeOf = (position: Position, fighter: Fighter): number => limitOf(position, fighter) - fighter.wounds;

/** 0 for a fighter that is no wizard. */
export function levelOf(position: Position, fighter: Fighter): number {
  const { level } = cardOf(position, fighter);
  return level && clamp(level + bonus(position, fighter, 'level'), 1, MOST_DICE);
}

/** Its own, then those of its upgrades. */
export function weaponsOf(position: Position, fighter: Fighter): Weapon[] {
  let { weapons } = cardOf(position, fighter);
  for (const card of fighter.upgrades) {
    const { weapon } = position.world.upgrade(card);
    if (weapon) weapons = [...weapons, weapon];
  }
  return weapons;
}

export const rangeOf = (weapons: Weapon[]): number => weapons.reduce((most, { range }) => Math.max(most, range), 0);

/** A32: a spell attack rolls magic dice, so more attack dice do nothing for it. */
export const diceOf = (position: Position, fighter: Fighter, weapon: Weapon): number =>
  isMagic(weapon.symbol)
    ? levelOf(position, fighter)
    : clamp((weapon.dice ?? 0) + bonus(position, fighter, 'dice', weapon), 1, MOST_DICE);

export const damageOf = (position: Position, fighter: Fighter, weapon: Weapon): number =>
  Math.max(1, weapon.damage + bonus(position, fighter, 'damage', weapon));

export const traitOf = (position: Position, fighter: Fighter, weapon: Weapon, trait: Trait): number =>
  (weapon.traits?.[trait] ?? 0) + bonus(position, fighter, trait, weapon);

export function profileOf(position: Position, fighter: Fighter): Profile {
  return {
    move: moveOf(position, fighter),
    defence: defenceOf(position, fighter),
    wounds: limitOf(position, fighter),
    level: levelOf(position, fighter),
    weapons: weaponsOf(position, fighter).map((weapon) => ({
      ...weapon,
      dice: diceOf(position, fighter, weapon),
      damage: damageOf(position, fighter, weapon),
      traits: Object.fromEntries(
        TRAITS.map((trait) => [trait, traitOf(position, fighter, weapon, trait)] as const).filter(([, n]) => n > 0),
      ),
    })),
  };
}

/** A15 */
export function clearTokens(fighter: Fighter): void {
  fighter.moved = false;
  fighter.charged = false;
  fighter.guard = false;
}
