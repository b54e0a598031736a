import type { Boost, Effect, Upgrade } from '../../../../shared/games/arena/cards';
import { apart } from '../../../../shared/games/arena/field';
import { type CardId, isMagic, type Stat } from '../../../../shared/games/arena/words';
import { at, highest, sum } from '../../../engine/list';
import { strikesOf } from '../attack';
import { cardOf, damageOf, holds, levelOf, lifeOf, moveOf, rangeOf, weaponsOf } from '../fighter';
import { type Way, ways } from '../ground';
import { bearersOf } from '../hand';
import { castChance } from '../odds';
import { fighterAt, playerAt } from '../play';
import { castersOf, isChosen, powerOf, targetsOf } from '../powers';
import type { Fighter } from '../state';
import type { Invocation } from '../steps';
import { deedWorth, harmWorth, killWorth, type Mind } from './mind';
import { guardWorth, placeWorths, shoveWorth, strikeWorth } from './position';

/** What one point of each is worth in one attack. */
const OFFENCE: Partial<Record<Stat, number>> = {
  dice: 0.2,
  damage: 0.35,
  level: 0.25,
  support: 0.15,
  cleave: 0.1,
  ensnare: 0.08,
  knockback: 0.05,
  criticalCleave: 0.04,
  criticalDamage: 0.12,
  reroll: 0.16,
  move: 0.1,
};
const DEFENCE: Partial<Record<Stat, number>> = { defence: 0.2, armour: 0.3, wounds: 0.3, steadfast: 0.1, surefoot: 0.03 };

/** How much of the warband's fighting this fighter is likely to do. */
function might(mind: Mind, fighter: Fighter): number {
  return (damageOf(mind, fighter, at(weaponsOf(mind, fighter), 0)) + 0.5 * lifeOf(mind, fighter)) / 4;
}

function canStrike(mind: Mind, fighter: Fighter, further = 0): boolean {
  if (fighter.charged || playerAt(mind, fighter.seat).activations === 0) return false;
  const reach = rangeOf(weaponsOf(mind, fighter)) + (fighter.moved ? 0 : moveOf(mind, fighter) + further);
  return mind.state.fighters.some(({ seat, hex }) => seat !== fighter.seat && apart(hex, fighter.hex) <= reach);
}

const inDanger = (mind: Mind, fighter: Fighter) =>
  mind.state.fighters.some(
    ({ seat, hex, charged }) =>
      seat !== fighter.seat && !charged && playerAt(mind, seat).activations > 0 && apart(hex, fighter.hex) <= 4,
  );

function suits(mind: Mind, fighter: Fighter, { stat }: Boost): boolean {
  if (stat === 'level') return cardOf(mind, fighter).level > 0;
  return stat !== 'dice' || !isMagic(at(weaponsOf(mind, fighter), 0).symbol);
}

/** The gain to the fighter's own side. */
function boostWorth(mind: Mind, fighter: Fighter, { boost, until }: Effect & { do: 'boost' }): number {
  const { stat, n } = boost;
  if (until === 'attack') return n * ((OFFENCE[stat] ?? 0) + (DEFENCE[stat] ?? 0)) * harmWorth(mind, fighter, 2);
  if (!suits(mind, fighter, boost)) return 0;
  const attacking = canStrike(mind, fighter, stat === 'move' ? Math.max(0, n) : 0) ? (OFFENCE[stat] ?? 0) : 0;
  const stake = stat === 'steadfast' && holds(mind, fighter) ? 3 : 1;
  return n * might(mind, fighter) * (attacking + (inDanger(mind, fighter) ? stake * (DEFENCE[stat] ?? 0) : 0));
}

/** For one fighter, friend or enemy: what pushing it along each way would gain. */
export function pushWorths(mind: Mind, fighter: Fighter): (way: Pick<Way, 'hex' | 'burns'>) => number {
  if (fighter.seat !== mind.seat) return ({ hex, burns }) => shoveWorth(mind, fighter, hex, burns);
  const placeWorth = placeWorths(mind, fighter);
  const here = placeWorth(fighter.hex);
  return ({ hex, burns }) => placeWorth(hex) - here - 2 * harmWorth(mind, fighter, burns);
}

function effectWorth(mind: Mind, effect: Effect, target: Fighter, spell: boolean): number {
  const side = target.seat === mind.seat ? 1 : -1;
  switch (effect.do) {
    case 'damage': {
      const slays = side < 0 && effect.n >= lifeOf(mind, target);
      const glory = slays ? killWorth(mind, target) + (spell ? deedWorth(mind, 'spellKill') : 0) : 0;
      return glory - side * harmWorth(mind, target, effect.n);
    }
    case 'heal':
      return side * 0.25 * Math.min(effect.n, target.wounds) * might(mind, target);
    case 'push':
      return Math.max(0, highest(ways(mind, target, effect.n), pushWorths(mind, target)));
    case 'guard':
      return target.guard ? 0 : guardWorth(mind, target) + (inDanger(mind, target) ? 0.08 : 0);
    case 'inspire':
      return target.inspired ? 0 : 0.2 + 0.4 * mind.time * might(mind, target) + deedWorth(mind, 'inspire');
    case 'tire':
      return !target.moved && canStrike(mind, target) ? -side * 0.3 * might(mind, target) : 0;
    case 'refresh':
      return target.moved && mind.left > 0 ? side * 0.25 * might(mind, target) : 0;
    case 'recall':
      return target.out ? 0.1 + mind.time * 0.15 * cardOf(mind, target).wounds : 0;
    case 'attack':
      return Math.max(
        0,
        highest(strikesOf(mind, target), ({ weapon, target: foe }) => strikeWorth(mind, target, weapon, fighterAt(mind, foe))),
      );
    case 'boost':
      return side * boostWorth(mind, target, effect);
    default:
      return 0;
  }
}

export function targetWorth(mind: Mind, card: CardId, target: Fighter): number {
  const { effects, spell } = powerOf(mind, card);
  return sum(effects, (effect) => effectWorth(mind, effect, target, spell !== undefined));
}

export function powerWorth(mind: Mind, invocation: Invocation): number {
  const { card, actor } = invocation;
  const power = powerOf(mind, card);
  const gains = (isChosen(power) ? highest : sum)(targetsOf(mind, invocation), (target) => targetWorth(mind, card, target));
  const prizes = sum(power.effects, (each) =>
    each.do === 'glory' ? each.n : each.do === 'draw' ? 0.2 * each.n * Math.sign(mind.left) : 0,
  );
  if (!power.spell || actor === null) return gains + prizes;
  const wizard = fighterAt(mind, actor);
  return castChance(levelOf(mind, wizard), power.spell) * (gains + prizes + deedWorth(mind, 'spell', wizard));
}

export function upgradeWorth(mind: Mind, { boosts, weapon, power }: Upgrade, fighter: Fighter): number {
  const points = sum(boosts, (boost) =>
    suits(mind, fighter, boost)
      ? boost.n * ((OFFENCE[boost.stat] ?? 0) + (DEFENCE[boost.stat] ?? 0)) * (boost.when ? 0.7 : 1)
      : 0,
  );
  const usable = weapon && (weapon.dice !== undefined || cardOf(mind, fighter).level > 0);
  const armed = usable ? 0.1 * weapon.range + 0.15 * (weapon.damage - at(weaponsOf(mind, fighter), 0).damage) : 0;
  const piling = mind.aims.some(({ goal }) => goal.measure === 'upgrades') ? 0.5 * fighter.upgrades.length : 0;
  return 0.2 + (points + (power ? 0.15 : 0)) * might(mind, fighter) + Math.max(0, armed) + piling;
}

/** What a card from the hand would gain. A gambit is kept for a better moment unless it gains more than a little. */
export function playWorth(mind: Mind, id: CardId, actor: number | null, foe: number | null): number {
  const card = mind.world.card(id);
  const { seat } = mind;
  if (card.type === 'upgrade') return highest(bearersOf(mind, seat, id), (fighter) => upgradeWorth(mind, card, fighter));
  const actors = actor === null && powerOf(mind, id).spell ? castersOf(mind, seat, id).map((wizard) => wizard.id) : [actor];
  const patience = mind.left > 0 ? 0.12 : 0.03;
  return highest(actors, (each) => powerWorth(mind, { seat, card: id, actor: each, foe })) + deedWorth(mind, 'gambit') - patience;
}
