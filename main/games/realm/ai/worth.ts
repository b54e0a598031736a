import { sum } from '#main/engine/list.ts';
import type { Ability, Cost } from '#shared/games/realm/abilities.ts';
import type { Boon, CardId } from '#shared/games/realm/constants.ts';
import type { Effect } from '#shared/games/realm/effects.ts';
import { stat, villainHealth, without } from '../rules/hero.ts';
import { hasRoomFor, isAtLimit, ofAttribute, replaceable } from '../rules/skills.ts';
import type { Hero } from '../rules/state.ts';
import type { Bot } from './bot.ts';
import { timeLeft, zombiesForeseen } from './clock.ts';

function boonWorth(bot: Bot, hero: Hero, boon: Boon, change: number): number {
  const zombies = zombiesForeseen(bot);
  const after = villainHealth(bot, { ...hero, [boon]: Math.max(0, hero[boon] + change) }, zombies);
  return bot.prices.weakness * Math.log(villainHealth(bot, hero, zombies) / after);
}

/** Of one zombie fewer on the map. It helps the rivals as much, so it counts for less in a race. */
export function zombieWorth(bot: Bot, hero: Hero): number {
  const zombies = zombiesForeseen(bot);
  const share = bot.state.heroes.length > 1 ? 0.9 : 1;
  return share * bot.prices.weakness * Math.log(villainHealth(bot, hero, zombies) / villainHealth(bot, hero, zombies - 1));
}

function effectWorth(bot: Bot, hero: Hero, effect: Effect): number {
  switch (effect.do) {
    case 'gold':
      return effect.n;
    case 'loseGold':
      return -Math.min(effect.n, hero.gold);
    case 'lore':
      return boonWorth(bot, hero, 'lore', effect.n);
    case 'loseLore':
      return boonWorth(bot, hero, 'lore', -effect.n);
    case 'allies':
      return boonWorth(bot, hero, 'allies', effect.n);
    case 'loseAllies':
      return boonWorth(bot, hero, 'allies', -effect.n);
    case 'raise':
      return -zombieWorth(bot, hero);
    case 'raiseHere':
      // It can be destroyed at once, for a bounty that repays the action.
      return -0.3;
    case 'shamble':
      return 0;
    case 'banish':
      return bot.state.zombies.length > 0 ? zombieWorth(bot, hero) : 0;
    case 'damage':
      return -bot.prices.damage * effect.n - (hero.damage + effect.n >= stat(bot, hero, 'health') ? bot.prices.action : 0);
    case 'heal':
      return bot.prices.damage * Math.min(effect.n, hero.damage);
    case 'healAll':
      return bot.prices.damage * hero.damage + (hero.defeated ? bot.prices.action : 0);
    case 'delay':
      return -bot.prices.action;
    case 'drawSkills':
      return 1.1 * bot.prices.card * effect.n;
    case 'discardSkills':
      return -bot.prices.card * Math.min(effect.n, hero.hand.length);
    case 'trophy':
      return bot.prices.trophy;
    case 'loseTrophy':
      return -bot.prices.trophy;
    case 'learn':
      return ofAttribute(bot, hero.hand, effect.attribute).some((card) => hasRoomFor(bot, hero, card)) ? 3 : 0.5;
    case 'takeAsset':
      return effect.kind === 'goods' ? 1.5 : 0.7 * (effect.maxCost ?? 10);
    case 'findAsset':
      return 4;
    case 'loseAsset':
      return hero.assets.length > 0 ? -3 : 0;
    case 'move':
    case 'rollMove':
      return 0.35 * effect.n;
    case 'moveBy':
      return 0.35 * stat(bot, hero, effect.attribute);
    case 'actions':
      return bot.prices.action * effect.n;
    case 'adventure':
      return 2.5;
    case 'quest':
      return hero.quests.length > 0 ? 3 : 0;
    case 'steal':
      return bot.state.heroes.length > 1 ? effect.n : 0;
    case 'shop':
      return hero.gold >= 4 ? 2 : 0.2;
    case 'travel':
      return 1.3;
    case 'wakeGem':
    case 'train':
      return 0.5;
  }
}

export const effectsWorth = (bot: Bot, hero: Hero, effects: readonly Effect[]): number =>
  sum(effects, (effect) => effectWorth(bot, hero, effect));

export function costWorth(bot: Bot, hero: Hero, cost: Cost | undefined): number {
  if (!cost) return 0;
  if (cost.pay === 'lore' || cost.pay === 'allies') return -boonWorth(bot, hero, cost.pay, -cost.n);
  return cost.n * { gold: 1, exert: bot.prices.card, damage: 0.35, trophy: bot.prices.trophy }[cost.pay];
}

/** Over a whole game, apart from what it does in fights. */
function abilityWorth(bot: Bot, hero: Hero, ability: Ability): number {
  switch (ability.when) {
    case 'always':
      if (ability.perk === 'speed') return bot.prices.speed * ability.n;
      if (['health', 'might', 'armour', 'pierce', 'initiative', 'relentless'].includes(ability.perk)) return 0;
      return (['body', 'mind', 'spirit'].includes(ability.perk) ? 2.2 : 1.2) * ('n' in ability ? ability.n : 1);
    case 'surge':
    case 'combat':
    case 'firstRound':
    case 'eachRound':
    case 'challenge':
      return 0;
    default: {
      const net = effectsWorth(bot, hero, ability.effects) - costWorth(bot, hero, ability.cost);
      const gain = ability.when === 'action' ? net - bot.prices.action * ability.actions : net;
      const times = 'discard' in ability && ability.discard ? 1 : ability.at || ability.when === 'defeated' ? 2 : 4;
      return Math.max(0.2, gain) * times;
    }
  }
}

/** The worth of the hero's skills and assets. It means something only beside another such figure. */
export function loadoutWorth(bot: Bot, hero: Hero): number {
  const { world } = bot;
  let abilities = 0;
  for (const id of hero.skills)
    for (const ability of world.the('skill', id).abilities) abilities += abilityWorth(bot, hero, ability);
  for (const id of hero.assets)
    for (const ability of world.the('asset', id).abilities) abilities += abilityWorth(bot, hero, ability);
  const resale = sum(hero.assets, (id) => {
    const { cost, trade } = world.the('asset', id);
    return trade ? Math.max(cost, bot.judgement.delivery(bot, hero, trade)) : bot.prices.resale * cost * timeLeft(bot);
  });
  return bot.prices.edge * bot.judgement.villainEdge(bot, hero) + resale + timeLeft(bot) * bot.prices.abilities * abilities;
}

/** The asset that this one would displace. */
export function sameKind({ world }: Bot, hero: Hero, card: CardId): CardId | undefined {
  return hero.assets.find((held) => world.the('asset', held).kind === world.the('asset', card).kind);
}

/** What the hero would gain by holding a skill or an asset, after giving up what its limits demand. */
export function cardWorth(bot: Bot, hero: Hero, id: CardId, now = loadoutWorth(bot, hero)): number {
  const card = bot.world.card(id);
  if (card.type !== 'skill') {
    const rest = without(hero, sameKind(bot, hero, id) ?? id);
    return loadoutWorth(bot, { ...rest, assets: [...rest.assets, id] }) - now;
  }
  if (!hasRoomFor(bot, hero, id)) return 0;
  const learned = { ...hero, skills: [...hero.skills, id] };
  const loadouts = isAtLimit(bot, hero, id)
    ? replaceable(bot, learned, id).map((dropped) => without(learned, dropped))
    : [learned];
  return Math.max(...loadouts.map((loadout) => loadoutWorth(bot, loadout))) - now;
}
