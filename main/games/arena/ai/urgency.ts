// Which cards cannot wait until a rival has taken its next activation.
import { cardWorths } from '#main/engine/cards/worth.ts';
import { highest, sum } from '#main/engine/list.ts';
import { scopeOf } from '#shared/cards/play.ts';
import type { Seat } from '#shared/game.ts';
import type { CardId, Stat, Trigger } from '#shared/games/arena/constants.ts';
import { apart, type Hex } from '#shared/games/arena/field.ts';
import { blow, strikesOf } from '../rules/attack.ts';
import { holds, lifeOf, moveOf, weaponsOf } from '../rules/fighter.ts';
import { ways } from '../rules/ground.ts';
import { bearersOf } from '../rules/hand.ts';
import { type ArenaCards, warbandOf } from '../rules/play.ts';
import { powerOf } from '../rules/powers.ts';
import type { Fighter } from '../rules/state.ts';
import { cards } from '../rules/vocabulary.ts';
import type { Bot } from './bot.ts';
import { playWorth, scopesOf, WORTHS } from './cards.ts';

/** An attack that the rival could make, by a charge or from where it stands. Whatever is in the way is not counted. */
interface Threat {
  enemy: Fighter;
  friend: Fighter;
  range: number;
  reach: number;
  damage: number;
}

interface Watch extends Bot {
  threats: Threat[];
}

function threatsOf(bot: Bot, rival: Seat): Threat[] {
  const ready = warbandOf(bot, rival).filter(({ charged }) => !charged);
  return ready.flatMap((enemy) =>
    weaponsOf(bot, enemy).flatMap((weapon) => {
      const reach = weapon.range + (enemy.moved ? 0 : moveOf(bot, enemy));
      return warbandOf(bot, bot.seat)
        .filter(({ hex }) => apart(hex, enemy.hex) <= reach)
        .map((friend) => ({ enemy, friend, range: weapon.range, reach, damage: blow(bot, enemy, weapon, friend, false) }));
    }),
  );
}

const isThreatened = ({ threats }: Watch, fighter: Fighter) => threats.some(({ friend }) => friend === fighter);

/** The threats that would take a friend out of action, were it `tougher` by so many wounds. */
const deadly = (watch: Watch, tougher = 0) =>
  watch.threats.filter(({ friend, damage }) => damage >= lifeOf(watch, friend) + tougher);
const couldFall = (watch: Watch, fighter: Fighter, tougher = 0) =>
  deadly(watch, tougher).some(({ friend }) => friend === fighter);
const isSavedBy = (watch: Watch, fighter: Fighter, wounds: number) =>
  couldFall(watch, fighter) && !couldFall(watch, fighter, wounds);
const couldBeUnseated = (watch: Watch, fighter: Fighter) => holds(watch, fighter) && isThreatened(watch, fighter);

/** Whether an enemy that lost so many hexes of its move could no longer fell a friend. */
const isStoppedBy = (watch: Watch, fighter: Fighter, hexes: number) =>
  deadly(watch).some(
    ({ enemy, friend, range, reach }) => enemy === fighter && apart(enemy.hex, friend.hex) > Math.max(range, reach - hexes),
  );

function pushMatters(watch: Watch, target: Fighter, hexes: number): boolean {
  const hexOf = (fighter: Fighter, pushedTo: Hex) => (fighter === target ? pushedTo : fighter.hex);
  const all = deadly(watch);
  const exposed = new Set(all.map(({ friend }) => friend)).size;
  return ways(watch, target, hexes).some(({ hex, burns }) => {
    if (target.seat !== watch.seat && burns > 0) return true;
    const left = all.filter(({ enemy, friend, reach }) => apart(hexOf(enemy, hex), hexOf(friend, hex)) <= reach);
    return burns === 0 && new Set(left.map(({ friend }) => friend)).size < exposed;
  });
}

function boostMatters(watch: Watch, target: Fighter, stat: Stat, n: number): boolean {
  if (n < 0 && stat === 'move') return isStoppedBy(watch, target, -n);
  if (n < 0) return deadly(watch).some(({ enemy }) => enemy === target);
  if (stat === 'wounds') return isSavedBy(watch, target, n);
  if (stat === 'steadfast') return couldBeUnseated(watch, target);
  return (stat === 'defence' || stat === 'armour') && isThreatened(watch, target);
}

const NEVER = () => 0;

const urgency = cardWorths<ArenaCards, Watch>(cards, {
  verbs: {
    damage: (watch, target, { n }) => Number(target.seat !== watch.seat && n >= lifeOf(watch, target)),
    heal: (watch, target, { n }) => Number(isSavedBy(watch, target, Math.min(n, target.wounds))),
    push: (watch, target, { n }) => Number(pushMatters(watch, target, n)),
    guard: (watch, target) => Number(couldFall(watch, target) || couldBeUnseated(watch, target)),
    inspire: (watch, target) => Number(couldFall(watch, target)),
    tire: (watch, target) => Number(isStoppedBy(watch, target, Number.POSITIVE_INFINITY)),
    attack: (watch, target) => Number(target.seat === watch.seat && strikesOf(watch, target).length > 0),
    refresh: NEVER,
    recall: NEVER,
  },
  seatVerbs: { glory: NEVER, draw: NEVER },
  costs: { glory: NEVER },
  modifier: (watch, target, { stat, n }) => Number(boostMatters(watch, target, stat, n)),
  times: { round: 0, roundEnd: 0, hit: 0, slew: 0, missed: 0, targeted: 1, struck: 1, defended: 1, damage: 1 },
  prevented: { damage: { usual: 1, each: (watch, target) => Number(isThreatened(watch, target)) } },
  chance: WORTHS.chance,
  counter: NEVER,
});

const DEFENDING: (Trigger | undefined)[] = ['targeted', 'struck', 'defended', 'fell'];

/** Whether a card in the hand could change what comes of the rival's next activation. */
export function isUrgent(bot: Bot, rival: Seat, id: CardId): boolean {
  const watch = { ...bot, threats: threatsOf(bot, rival) };
  const card = bot.world.card(id);
  if (card.type !== 'upgrade')
    return highest(scopesOf(bot, id, null, null), (scope) => urgency.effects(watch, powerOf(bot, id).effects, scope)) > 0;
  return bearersOf(bot, bot.seat, id).some((bearer) => {
    if (DEFENDING.includes(card.power?.on) && isThreatened(watch, bearer)) return true;
    return sum(card.abilities, (ability) => urgency.ability(watch, ability, scopeOf(bot.seat, id, bearer.id, bearer.id))) > 0;
  });
}

const PROTECTING: Stat[] = ['defence', 'armour', 'wounds', 'steadfast', 'support'];

/** Weighs only the effects whose use rests on where the fighters stand now. */
const fleeting = cardWorths<ArenaCards, Bot>(cards, {
  ...WORTHS,
  verbs: { ...WORTHS.verbs, push: () => 1, heal: NEVER, inspire: NEVER, recall: NEVER },
  seatVerbs: { glory: NEVER, draw: NEVER },
  modifier: (_bot, _target, { stat, n }) => Number(n < 0 || PROTECTING.includes(stat)),
});

/** Whether a gambit is worth playing now, for a gain that may be gone once a rival has acted. */
export function isFleeting(bot: Bot, id: CardId): boolean {
  const gambit = bot.world.gambit(id);
  if (!gambit || playWorth(bot, id, null, null) <= 0) return false;
  return highest(scopesOf(bot, id, null, null), (scope) => fleeting.effects(bot, gambit.effects, scope)) > 0;
}
