import { cardWorths, type Worths } from '#main/engine/cards/worth.ts';
import { at, highest, sum } from '#main/engine/list.ts';
import { type Scope, scopeOf } from '#shared/cards/play.ts';
import { countersIn } from '#shared/cards/validate.ts';
import type { Upgrade } from '#shared/games/arena/cards.ts';
import { type CardId, isMagic, type Stat } from '#shared/games/arena/constants.ts';
import { apart } from '#shared/games/arena/field.ts';
import { strikesOf } from '../rules/attack.ts';
import { cardOf, damageOf, holds, levelOf, lifeOf, moveOf, rangeOf, weaponsOf } from '../rules/fighter.ts';
import { type Way, ways } from '../rules/ground.ts';
import { bearersOf } from '../rules/hand.ts';
import { castChance } from '../rules/odds.ts';
import type { ArenaCards } from '../rules/play.ts';
import { fighterAt, playerAt } from '../rules/play.ts';
import { castersOf, powerOf } from '../rules/powers.ts';
import type { Fighter } from '../rules/state.ts';
import { cards } from '../rules/vocabulary.ts';
import { type Bot, deedWorth, harmWorth, killWorth } from './bot.ts';
import { guardWorth, placeWorths, shoveWorth, strikeWorth } from './placing.ts';

/** What one point of each is worth in one attack. */
const STAT_WORTHS: Record<Stat, [offence: number, defence: number]> = {
  dice: [0.2, 0],
  damage: [0.35, 0],
  level: [0.25, 0],
  support: [0.15, 0],
  cleave: [0.1, 0],
  ensnare: [0.08, 0],
  knockback: [0.05, 0],
  criticalCleave: [0.04, 0],
  criticalDamage: [0.12, 0],
  reroll: [0.16, 0],
  move: [0.1, 0],
  defence: [0, 0.2],
  armour: [0, 0.3],
  wounds: [0, 0.3],
  steadfast: [0, 0.1],
  surefoot: [0, 0.03],
};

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

function suits(bot: Bot, fighter: Fighter, stat: Stat): boolean {
  if (stat === 'level') return cardOf(bot, fighter).level > 0;
  return stat !== 'dice' || !isMagic(at(weaponsOf(bot, fighter), 0).symbol);
}

/** The gain to the fighter's own side. */
function boostWorth(bot: Bot, fighter: Fighter, stat: Stat, n: number, until: string | undefined): number {
  const [offence, defence] = STAT_WORTHS[stat];
  if (until === 'attack') return n * (offence + defence) * harmWorth(bot, fighter, 2);
  if (!suits(bot, fighter, stat)) return 0;
  if (!until) return n * (offence + defence) * might(bot, fighter);
  const attacking = canStrike(bot, fighter, stat === 'move' ? Math.max(0, n) : 0) ? offence : 0;
  const stake = stat === 'steadfast' && holds(bot, fighter) ? 3 : 1;
  return n * might(bot, fighter) * (attacking + (inDanger(bot, fighter) ? stake * defence : 0));
}

/** For one fighter, friend or enemy: what pushing it along each way would gain. */
export function pushWorths(bot: Bot, fighter: Fighter): (way: Pick<Way, 'hex' | 'burns'>) => number {
  if (fighter.seat !== bot.seat) return ({ hex, burns }) => shoveWorth(bot, fighter, hex, burns);
  const placeWorth = placeWorths(bot, fighter);
  const here = placeWorth(fighter.hex);
  return ({ hex, burns }) => placeWorth(hex) - here - 2 * harmWorth(bot, fighter, burns);
}

const sideOf = ({ seat }: Bot, fighter: Fighter) => (fighter.seat === seat ? 1 : -1);

export const WORTHS: Worths<ArenaCards, Bot> = {
  verbs: {
    damage(bot, target, { n }, { card }) {
      const slays = target.seat !== bot.seat && n >= lifeOf(bot, target);
      const glory = slays ? killWorth(bot, target) + (bot.world.power(card)?.spell ? deedWorth(bot, 'spellKill') : 0) : 0;
      return glory - sideOf(bot, target) * harmWorth(bot, target, n);
    },
    heal: (bot, target, { n }) => sideOf(bot, target) * 0.25 * Math.min(n, target.wounds) * might(bot, target),
    push: (bot, target, { n }) => Math.max(0, highest(ways(bot, target, n), pushWorths(bot, target))),
    guard: (bot, target) => guardWorth(bot, target) + (inDanger(bot, target) ? 0.08 : 0),
    inspire: (bot, target) => 0.2 + 0.4 * bot.time * might(bot, target) + deedWorth(bot, 'inspire'),
    tire: (bot, target) => (canStrike(bot, target) ? -sideOf(bot, target) * 0.3 * might(bot, target) : 0),
    refresh: (bot, target) => (bot.left > 0 ? sideOf(bot, target) * 0.25 * might(bot, target) : 0),
    recall: (bot, target) => (target.out ? 0.1 + bot.time * 0.15 * cardOf(bot, target).wounds : 0),
    attack: (bot, target) =>
      Math.max(
        0,
        highest(strikesOf(bot, target), (strike) => strikeWorth(bot, target, strike.weapon, fighterAt(bot, strike.target))),
      ),
  },
  seatVerbs: { glory: (_, { n }) => n, draw: (bot, { n }) => 0.2 * n * Math.sign(bot.left) },
  // Spent glory still counts for victory: all that is lost is an upgrade that it could have bought.
  costs: { glory: (bot, n) => 0.3 * n * bot.time },
  modifier: (bot, target, { stat, n }, until) => sideOf(bot, target) * boostWorth(bot, target, stat, n, until),
  times: { round: 1, roundEnd: 1.5, targeted: 2, hit: 1.2, slew: 0.6, missed: 0.8, struck: 0.6, defended: 0.8, damage: 1.2 },
  prevented: { damage: { usual: 2, each: (bot, target) => sideOf(bot, target) * harmWorth(bot, target, 1) } },
  chance(bot, { using, modifier = 0 }, need, { self }) {
    const level = self === null ? 0 : levelOf(bot, fighterAt(bot, self));
    return level && castChance(level, { symbol: using === 'focus' ? 'focus' : 'channel', n: need - modifier });
  },
  counter: (bot, counter, change) =>
    change *
    sum(bot.aims, ({ goal: { counts, n }, worth }) => (countersIn(counts).some(({ id }) => id === counter) ? worth / n : 0)),
};

export const cardWorth = cardWorths(cards, WORTHS);

export function powerWorth(bot: Bot, scope: Scope): number {
  const { effects, spell } = powerOf(bot, scope.card);
  const gains = cardWorth.effects(bot, effects, scope);
  if (!spell || scope.self === null) return gains;
  const wizard = fighterAt(bot, scope.self);
  return castChance(levelOf(bot, wizard), spell) * (gains + deedWorth(bot, 'spell', wizard));
}

export function upgradeWorth(bot: Bot, { id, abilities, weapon, power }: Upgrade, fighter: Fighter): number {
  const given = sum(abilities, (ability) => cardWorth.ability(bot, ability, scopeOf(fighter.seat, id, fighter.id, fighter.id)));
  const usable = weapon && (weapon.dice !== undefined || cardOf(bot, fighter).level > 0);
  const armed = usable ? 0.1 * weapon.range + 0.15 * (weapon.damage - at(weaponsOf(bot, fighter), 0).damage) : 0;
  const piling = bot.aims.some(({ goal }) => goal.measure === 'upgrades') ? 0.5 * fighter.upgrades.length : 0;
  return 0.2 + given + (power ? 0.15 : 0) * might(bot, fighter) + Math.max(0, armed) + piling;
}

/** The ways to play a gambit: a spell has one for each wizard that could cast it. */
export function scopesOf(bot: Bot, id: CardId, actor: number | null, foe: number | null): Scope[] {
  const actors = actor === null && powerOf(bot, id).spell ? castersOf(bot, bot.seat, id).map((wizard) => wizard.id) : [actor];
  return actors.map((each) => scopeOf(bot.seat, id, each, null, foe));
}

/** What a card from the hand would gain. */
export function gainOf(bot: Bot, id: CardId, actor: number | null = null, foe: number | null = null): number {
  const card = bot.world.card(id);
  if (card.type === 'upgrade') return highest(bearersOf(bot, bot.seat, id), (fighter) => upgradeWorth(bot, card, fighter));
  return highest(scopesOf(bot, id, actor, foe), (scope) => powerWorth(bot, scope)) + deedWorth(bot, 'gambit');
}

/** A gambit is kept for a better moment unless it gains more than a little. */
export function playWorth(bot: Bot, id: CardId, actor: number | null, foe: number | null): number {
  const patience = bot.left > 0 ? 0.12 : 0.03;
  return gainOf(bot, id, actor, foe) - (bot.world.gambit(id) ? patience : 0);
}
