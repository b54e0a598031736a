import { expire } from '#main/engine/cards/steps.ts';
import { at } from '#main/engine/list.ts';
import type { Strike } from '#shared/games/arena/actions.ts';
import { PASS } from '#shared/games/arena/actions.ts';
import type { Weapon } from '#shared/games/arena/cards.ts';
import { isMagic, MOST_DICE, type Trigger } from '#shared/games/arena/constants.ts';
import type { Result } from '#shared/games/arena/events.ts';
import { apart, DIRECTIONS, type Hex } from '#shared/games/arena/field.ts';
import { attackPool, backfires, type Contest, defencePool, judge, roll, scoreOf } from './dice.ts';
import { bonus, cardOf, damageOf, defenceOf, diceOf, rangeOf, traitOf, weaponsOf } from './fighter.ts';
import { isFree, sees } from './ground.ts';
import { hurt, travel } from './harm.ts';
import { knownChances } from './odds.ts';
import { type ArenaHandlers, asks, did, fighterAt, hexActions, next, type Play, type Position, stands } from './play.ts';
import type { Fighter } from './state.ts';
import type { Chance, Step } from './steps.ts';

export const HEAVY_BLOW = 3;

/** A21 */
export const canTarget = (position: Position, from: Hex, { range }: Weapon, { hex }: Fighter): boolean =>
  apart(from, hex) <= range && sees(position, from, hex);

/** Every attack that the fighter has from where it stands. */
export function strikesOf(position: Position, fighter: Fighter, weapons = weaponsOf(position, fighter)): Strike[] {
  const range = rangeOf(weapons);
  const strikes: Strike[] = [];
  for (const target of position.state.fighters) {
    if (target.seat === fighter.seat || !stands(target) || apart(fighter.hex, target.hex) > range) continue;
    for (let weapon = 0; weapon < weapons.length; weapon++) {
      if (canTarget(position, fighter.hex, at(weapons, weapon), target))
        strikes.push({ type: 'attack', fighter: fighter.id, weapon, target: target.id });
    }
  }
  return strikes;
}

/** A23, A35: one of the fighter's other friends, next to its foe. */
export const supports = (other: Fighter, fighter: Fighter, foe: Fighter): boolean =>
  other.seat === fighter.seat && other !== fighter && apart(other.hex, foe.hex) === 1;

function supportOf({ state }: Position, fighter: Fighter, foe: Fighter): number {
  let count = 0;
  for (const other of state.fighters) if (supports(other, fighter, foe)) count++;
  return count;
}

/** A27. With none the target is trapped, on guard or not. */
export function driveHexes(position: Position, fighter: Fighter, target: Fighter): Hex[] {
  const distance = apart(fighter.hex, target.hex);
  const hexes: Hex[] = [];
  for (const step of DIRECTIONS) {
    const hex = target.hex + step;
    if (apart(fighter.hex, hex) > distance && isFree(position, hex)) hexes.push(hex);
  }
  return hexes;
}

/** From the target's hex through `first`, and on in that line for as many of `hexes` as are free. */
export function drivePath(position: Position, target: Fighter, first: Hex, hexes: number): Hex[] {
  const step = first - target.hex;
  const path = [target.hex];
  for (let hex = first; path.length <= hexes && isFree(position, hex); hex += step) path.push(hex);
  return path;
}

/** A15 */
export const holdsGround = (position: Position, target: Fighter): boolean =>
  target.guard || bonus(position, target, 'steadfast') > 0;

export const attackOf = (position: Position, fighter: Fighter, weapon: Weapon, friends: number): Contest['attack'] => ({
  dice: diceOf(position, fighter, weapon),
  symbol: weapon.symbol,
  supporters: friends + bonus(position, fighter, 'support'),
  cleave: traitOf(position, fighter, weapon, 'cleave') > 0,
  ensnare: traitOf(position, fighter, weapon, 'ensnare') > 0,
  criticalCleave: traitOf(position, fighter, weapon, 'criticalCleave') > 0,
  rerolls: Math.min(MOST_DICE, traitOf(position, fighter, weapon, 'reroll')),
});

export const defenceAgainst = (position: Position, target: Fighter, friends: number, trapped: boolean): Contest['defence'] => ({
  dice: defenceOf(position, target),
  symbol: cardOf(position, target).defence.symbol,
  supporters: friends + bonus(position, target, 'support'),
  guard: target.guard,
  trapped,
});

export const contestOf = (position: Position, fighter: Fighter, weapon: Weapon, target: Fighter): Contest => ({
  attack: attackOf(position, fighter, weapon, supportOf(position, fighter, target)),
  defence: defenceAgainst(
    position,
    target,
    supportOf(position, target, fighter),
    driveHexes(position, fighter, target).length === 0,
  ),
});

/** A26 */
export function blow(position: Position, fighter: Fighter, weapon: Weapon, target: Fighter, critical: boolean): number {
  const extra = critical ? traitOf(position, fighter, weapon, 'criticalDamage') : 0;
  return Math.max(1, damageOf(position, fighter, weapon) + extra - bonus(position, target, 'armour'));
}

/** A28: a sweep goes on to the other enemies that are adjacent now. */
export function beginAttack(play: Play, { fighter, weapon, target }: Strike): void {
  const attacker = fighterAt(play, fighter);
  if (at(weaponsOf(play, attacker), weapon).sweep) {
    const others = play.state.fighters.filter(
      ({ id, seat, hex }) => seat !== attacker.seat && id !== target && apart(hex, attacker.hex) === 1,
    );
    next(play, { step: 'sweep', fighter, weapon, targets: others.map(({ id }) => id) });
  }
  next(play, { step: 'attack', fighter, weapon, target });
}

type Attack = Pick<Strike, 'fighter' | 'weapon' | 'target'>;

function stillOn(position: Position, attack: Attack): boolean {
  const [fighter, target] = [fighterAt(position, attack.fighter), fighterAt(position, attack.target)];
  return (
    stands(fighter) && stands(target) && canTarget(position, fighter.hex, at(weaponsOf(position, fighter), attack.weapon), target)
  );
}

/** The abilities that happen by themselves come first, and then the chance of one reaction. An attack that slays has hit too. */
function answersTo(play: Play, chances: Chance[]): Step[] {
  const steps: Step[] = [];
  for (const { fighter, foe, trigger } of chances) {
    const occasion = { seat: fighterAt(play, fighter).seat, target: fighter, other: foe };
    if (trigger === 'slew') steps.push(...play.world.abilities.triggered(play, 'hit', occasion));
    if (trigger !== 'fell') steps.push(...play.world.abilities.triggered(play, trigger, occasion));
  }
  steps.push({ step: 'reactions', chances });
  return steps;
}

/** A18: the active player has first refusal. */
function reactionsAfter(play: Play, fighter: Fighter, target: Fighter, hit: boolean): Step[] {
  const [own, other]: [Trigger, Trigger] = !hit ? ['missed', 'defended'] : target.out ? ['slew', 'fell'] : ['hit', 'struck'];
  const chances = [
    { fighter: fighter.id, foe: target.id, trigger: own },
    { fighter: target.id, foe: fighter.id, trigger: other },
  ];
  return answersTo(play, target.seat === play.state.active ? chances.reverse() : chances);
}

function land(play: Play, fighter: Fighter, weapon: Weapon, target: Fighter, result: Result): void {
  const damage = blow(play, fighter, weapon, target, result === 'critical');
  const { seat } = fighter;
  did(play, seat, 'hit', fighter);
  if (result === 'critical') did(play, seat, 'critical', fighter);
  if (damage >= HEAVY_BLOW) did(play, seat, 'heavy', fighter);
  if (supportOf(play, fighter, target) > 0) did(play, seat, 'supported', fighter);
  if (apart(fighter.hex, target.hex) > 1) did(play, seat, 'ranged', fighter);
  hurt(play, target, damage, isMagic(weapon.symbol) ? 'spell' : 'attack', seat, fighter);
}

/** A22 to A27, A32, A33 */
function resolve(play: Play, fighter: Fighter, weapon: Weapon, target: Fighter): void {
  const contest = contestOf(play, fighter, weapon, target);
  const attack = roll(play, fighter.seat, attackPool(contest));
  const score = scoreOf(attack);
  const defence = roll(play, target.seat, defencePool(contest, score));
  const result = judge(score, scoreOf(defence), contest.defence.trapped);
  const hit = result === 'hit' || result === 'critical';
  const chance = knownChances(contest).hit;
  play.referee.report({
    type: 'attacked',
    fighter: fighter.id,
    target: target.id,
    weapon: weapon.id,
    attack,
    defence,
    result,
    chance,
  });

  const hexes = 1 + (hit ? traitOf(play, fighter, weapon, 'knockback') : 0);
  const spell = attack.kind === 'magic';
  if (spell && score.successes > 0) did(play, fighter.seat, 'spell', fighter);
  if (hit) land(play, fighter, weapon, target, result);
  else did(play, target.seat, 'defend', target);

  next(play, ...reactionsAfter(play, fighter, target, hit));
  if (spell && backfires(score)) next(play, { step: 'backlash', fighter: fighter.id });
  if (result !== 'miss' && stands(target) && !holdsGround(play, target)) {
    next(play, { step: 'drive', fighter: fighter.id, target: target.id, hexes });
  }
}

export const attackSteps = {
  attack: {
    run(play, { fighter, weapon, target }) {
      if (!stillOn(play, { fighter, weapon, target })) return;
      const chances = [{ fighter: target, foe: fighter, trigger: 'targeted' } as const];
      next(play, ...answersTo(play, chances), { step: 'roll', fighter, weapon, target });
    },
  },

  roll: {
    run(play, attack) {
      const [fighter, target] = [fighterAt(play, attack.fighter), fighterAt(play, attack.target)];
      if (stillOn(play, attack)) resolve(play, fighter, at(weaponsOf(play, fighter), attack.weapon), target);
      expire(play, 'attack', fighter.id);
      expire(play, 'attack', target.id);
    },
  },

  drive: {
    ask(position, { fighter, target, hexes }) {
      const attacker = fighterAt(position, fighter);
      const actions = [PASS, ...hexActions(driveHexes(position, attacker, fighterAt(position, target)))];
      return asks(attacker.seat, 'drive', actions, { fighter: target, count: hexes });
    },
    answer(play, step, action) {
      if (action.type !== 'hex') return;
      const [fighter, target] = [fighterAt(play, step.fighter), fighterAt(play, step.target)];
      did(play, fighter.seat, 'drive', fighter);
      travel(play, target, drivePath(play, target, action.hex, step.hexes), 'drive', fighter.seat);
    },
  },

  sweep: {
    skip: (position, { fighter, weapon, targets }) => !targets.some((target) => stillOn(position, { fighter, weapon, target })),
    ask(position, { fighter, weapon, targets }) {
      const strikes = targets.map((target): Strike => ({ type: 'attack', fighter, weapon, target }));
      const actions = strikes.filter((strike) => stillOn(position, strike));
      return asks(fighterAt(position, fighter).seat, 'sweep', actions, { fighter });
    },
    answer(play, step, action) {
      if (action.type !== 'attack') return;
      const { fighter, weapon, target } = action;
      next(play, { step: 'attack', fighter, weapon, target }, { ...step, targets: step.targets.filter((id) => id !== target) });
    },
  },

  backlash: {
    run(play, step) {
      const wizard = fighterAt(play, step.fighter);
      hurt(play, wizard, 1, 'backlash', wizard.seat);
    },
  },
} satisfies Partial<ArenaHandlers>;
