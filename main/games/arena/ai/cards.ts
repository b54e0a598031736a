import { at, highest, sum } from '#main/engine/list.ts';
import type { Boost, Effect, Upgrade } from '#shared/games/arena/cards.ts';
import { type CardId, isMagic, type Stat } from '#shared/games/arena/constants.ts';
import { apart } from '#shared/games/arena/field.ts';
import { strikesOf } from '../rules/attack.ts';
import { cardOf, damageOf, holds, levelOf, lifeOf, moveOf, rangeOf, weaponsOf } from '../rules/fighter.ts';
import { type Way, ways } from '../rules/ground.ts';
import { bearersOf } from '../rules/hand.ts';
import { castChance } from '../rules/odds.ts';
import { fighterAt, playerAt } from '../rules/play.ts';
import { castersOf, isChosen, powerOf, targetsOf } from '../rules/powers.ts';
import type { Fighter } from '../rules/state.ts';
import type { Invocation } from '../rules/steps.ts';
import { type Bot, deedWorth, harmWorth, killWorth } from './bot.ts';
import { guardWorth, placeWorths, shoveWorth, strikeWorth } from './placing.ts';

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
function might(bot: Bot, fighter: Fighter): number {
  return (damageOf(bot, fighter, at(weaponsOf(bot, fighter), 0)) + 0.5 * lifeOf(bot, fighter)) / 4;
}

function canStrike(bot: Bot, fighter: Fighter, further = 0): boolean {
  if (fighter.charged || playerAt(bot, fighter.seat).activations === 0) return false;
  const reach = rangeOf(weaponsOf(bot, fighter)) + (fighter.moved ? 0 : moveOf(bot, fighter) + further);
  return bot.state.fighters.some(({ seat, hex }) => seat !== fighter.seat && apart(hex, fighter.hex) <= reach);
}

const inDanger = (bot: Bot, fighter: Fighter) =>
  bot.state.fighters.some(
    ({ seat, hex, charged }) =>
      seat !== fighter.seat && !charged && playerAt(bot, seat).activations > 0 && apart(hex, fighter.hex) <= 4,
  );

function suits(bot: Bot, fighter: Fighter, { stat }: Boost): boolean {
  if (stat === 'level') return cardOf(bot, fighter).level > 0;
  return stat !== 'dice' || !isMagic(at(weaponsOf(bot, fighter), 0).symbol);
}

/** The gain to the fighter's own side. */
function boostWorth(bot: Bot, fighter: Fighter, { boost, until }: Effect & { do: 'boost' }): number {
  const { stat, n } = boost;
  if (until === 'attack') return n * ((OFFENCE[stat] ?? 0) + (DEFENCE[stat] ?? 0)) * harmWorth(bot, fighter, 2);
  if (!suits(bot, fighter, boost)) return 0;
  const attacking = canStrike(bot, fighter, stat === 'move' ? Math.max(0, n) : 0) ? (OFFENCE[stat] ?? 0) : 0;
  const stake = stat === 'steadfast' && holds(bot, fighter) ? 3 : 1;
  return n * might(bot, fighter) * (attacking + (inDanger(bot, fighter) ? stake * (DEFENCE[stat] ?? 0) : 0));
}

/** For one fighter, friend or enemy: what pushing it along each way would gain. */
export function pushWorths(bot: Bot, fighter: Fighter): (way: Pick<Way, 'hex' | 'burns'>) => number {
  if (fighter.seat !== bot.seat) return ({ hex, burns }) => shoveWorth(bot, fighter, hex, burns);
  const placeWorth = placeWorths(bot, fighter);
  const here = placeWorth(fighter.hex);
  return ({ hex, burns }) => placeWorth(hex) - here - 2 * harmWorth(bot, fighter, burns);
}

function effectWorth(bot: Bot, effect: Effect, target: Fighter, spell: boolean): number {
  const side = target.seat === bot.seat ? 1 : -1;
  switch (effect.do) {
    case 'damage': {
      const slays = side < 0 && effect.n >= lifeOf(bot, target);
      const glory = slays ? killWorth(bot, target) + (spell ? deedWorth(bot, 'spellKill') : 0) : 0;
      return glory - side * harmWorth(bot, target, effect.n);
    }
    case 'heal':
      return side * 0.25 * Math.min(effect.n, target.wounds) * might(bot, target);
    case 'push':
      return Math.max(0, highest(ways(bot, target, effect.n), pushWorths(bot, target)));
    case 'guard':
      return target.guard ? 0 : guardWorth(bot, target) + (inDanger(bot, target) ? 0.08 : 0);
    case 'inspire':
      return target.inspired ? 0 : 0.2 + 0.4 * bot.time * might(bot, target) + deedWorth(bot, 'inspire');
    case 'tire':
      return !target.moved && canStrike(bot, target) ? -side * 0.3 * might(bot, target) : 0;
    case 'refresh':
      return target.moved && bot.left > 0 ? side * 0.25 * might(bot, target) : 0;
    case 'recall':
      return target.out ? 0.1 + bot.time * 0.15 * cardOf(bot, target).wounds : 0;
    case 'attack':
      return Math.max(
        0,
        highest(strikesOf(bot, target), ({ weapon, target: foe }) => strikeWorth(bot, target, weapon, fighterAt(bot, foe))),
      );
    case 'boost':
      return side * boostWorth(bot, target, effect);
    default:
      return 0;
  }
}

export function targetWorth(bot: Bot, card: CardId, target: Fighter): number {
  const { effects, spell } = powerOf(bot, card);
  return sum(effects, (effect) => effectWorth(bot, effect, target, spell !== undefined));
}

export function powerWorth(bot: Bot, invocation: Invocation): number {
  const { card, actor } = invocation;
  const power = powerOf(bot, card);
  const gains = (isChosen(power) ? highest : sum)(targetsOf(bot, invocation), (target) => targetWorth(bot, card, target));
  const prizes = sum(power.effects, (each) =>
    each.do === 'glory' ? each.n : each.do === 'draw' ? 0.2 * each.n * Math.sign(bot.left) : 0,
  );
  if (!power.spell || actor === null) return gains + prizes;
  const wizard = fighterAt(bot, actor);
  return castChance(levelOf(bot, wizard), power.spell) * (gains + prizes + deedWorth(bot, 'spell', wizard));
}

export function upgradeWorth(bot: Bot, { boosts, weapon, power }: Upgrade, fighter: Fighter): number {
  const points = sum(boosts, (boost) =>
    suits(bot, fighter, boost) ? boost.n * ((OFFENCE[boost.stat] ?? 0) + (DEFENCE[boost.stat] ?? 0)) * (boost.when ? 0.7 : 1) : 0,
  );
  const usable = weapon && (weapon.dice !== undefined || cardOf(bot, fighter).level > 0);
  const armed = usable ? 0.1 * weapon.range + 0.15 * (weapon.damage - at(weaponsOf(bot, fighter), 0).damage) : 0;
  const piling = bot.aims.some(({ goal }) => goal.measure === 'upgrades') ? 0.5 * fighter.upgrades.length : 0;
  return 0.2 + (points + (power ? 0.15 : 0)) * might(bot, fighter) + Math.max(0, armed) + piling;
}

/** What a card from the hand would gain. A gambit is kept for a better moment unless it gains more than a little. */
export function playWorth(bot: Bot, id: CardId, actor: number | null, foe: number | null): number {
  const card = bot.world.card(id);
  const { seat } = bot;
  if (card.type === 'upgrade') return highest(bearersOf(bot, seat, id), (fighter) => upgradeWorth(bot, card, fighter));
  const actors = actor === null && powerOf(bot, id).spell ? castersOf(bot, seat, id).map((wizard) => wizard.id) : [actor];
  const patience = bot.left > 0 ? 0.12 : 0.03;
  return highest(actors, (each) => powerWorth(bot, { seat, card: id, actor: each, foe })) + deedWorth(bot, 'gambit') - patience;
}
