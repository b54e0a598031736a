import type { Ability, Cost } from '../../../../shared/games/realm/abilities';
import type { Effect } from '../../../../shared/games/realm/effects';
import type { Boon, CardId } from '../../../../shared/games/realm/words';
import { sum } from '../../../engine/list';
import { stat, villainHealth, without } from '../hero';
import { hasRoomFor, isAtLimit, ofAttribute, replaceable } from '../skills';
import type { Hero } from '../state';
import { timeLeft, zombiesForeseen } from './clock';
import type { Mind } from './mind';

function boonWorth(mind: Mind, hero: Hero, boon: Boon, change: number): number {
  const zombies = zombiesForeseen(mind);
  const after = villainHealth(mind, { ...hero, [boon]: Math.max(0, hero[boon] + change) }, zombies);
  return mind.prices.weakness * Math.log(villainHealth(mind, hero, zombies) / after);
}

/** Of one zombie fewer on the map. It helps the rivals as much, so it counts for less in a race. */
export function zombieWorth(mind: Mind, hero: Hero): number {
  const zombies = zombiesForeseen(mind);
  const share = mind.state.heroes.length > 1 ? 0.9 : 1;
  return share * mind.prices.weakness * Math.log(villainHealth(mind, hero, zombies) / villainHealth(mind, hero, zombies - 1));
}

function effectWorth(mind: Mind, hero: Hero, effect: Effect): number {
  switch (effect.do) {
    case 'gold':
      return effect.n;
    case 'loseGold':
      return -Math.min(effect.n, hero.gold);
    case 'lore':
      return boonWorth(mind, hero, 'lore', effect.n);
    case 'loseLore':
      return boonWorth(mind, hero, 'lore', -effect.n);
    case 'allies':
      return boonWorth(mind, hero, 'allies', effect.n);
    case 'loseAllies':
      return boonWorth(mind, hero, 'allies', -effect.n);
    case 'raise':
      return -zombieWorth(mind, hero);
    case 'raiseHere':
      // It can be destroyed at once, for a bounty that repays the action.
      return -0.3;
    case 'shamble':
      return 0;
    case 'banish':
      return mind.state.zombies.length > 0 ? zombieWorth(mind, hero) : 0;
    case 'damage':
      return -mind.prices.damage * effect.n - (hero.damage + effect.n >= stat(mind, hero, 'health') ? mind.prices.action : 0);
    case 'heal':
      return mind.prices.damage * Math.min(effect.n, hero.damage);
    case 'healAll':
      return mind.prices.damage * hero.damage + (hero.defeated ? mind.prices.action : 0);
    case 'delay':
      return -mind.prices.action;
    case 'drawSkills':
      return 1.1 * mind.prices.card * effect.n;
    case 'discardSkills':
      return -mind.prices.card * Math.min(effect.n, hero.hand.length);
    case 'trophy':
      return mind.prices.trophy;
    case 'loseTrophy':
      return -mind.prices.trophy;
    case 'learn':
      return ofAttribute(mind, hero.hand, effect.attribute).some((card) => hasRoomFor(mind, hero, card)) ? 3 : 0.5;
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
      return 0.35 * stat(mind, hero, effect.attribute);
    case 'actions':
      return mind.prices.action * effect.n;
    case 'adventure':
      return 2.5;
    case 'quest':
      return hero.quests.length > 0 ? 3 : 0;
    case 'steal':
      return mind.state.heroes.length > 1 ? effect.n : 0;
    case 'shop':
      return hero.gold >= 4 ? 2 : 0.2;
    case 'travel':
      return 1.3;
    case 'wakeGem':
    case 'train':
      return 0.5;
  }
}

export const effectsWorth = (mind: Mind, hero: Hero, effects: readonly Effect[]): number =>
  sum(effects, (effect) => effectWorth(mind, hero, effect));

export function costWorth(mind: Mind, hero: Hero, cost: Cost | undefined): number {
  if (!cost) return 0;
  if (cost.pay === 'lore' || cost.pay === 'allies') return -boonWorth(mind, hero, cost.pay, -cost.n);
  return cost.n * { gold: 1, exert: mind.prices.card, damage: 0.35, trophy: mind.prices.trophy }[cost.pay];
}

/** Over a whole game, apart from what it does in fights. */
function abilityWorth(mind: Mind, hero: Hero, ability: Ability): number {
  switch (ability.when) {
    case 'always':
      if (ability.perk === 'speed') return mind.prices.speed * ability.n;
      if (['health', 'might', 'armour', 'pierce', 'initiative', 'relentless'].includes(ability.perk)) return 0;
      return (['body', 'mind', 'spirit'].includes(ability.perk) ? 2.2 : 1.2) * ('n' in ability ? ability.n : 1);
    case 'surge':
    case 'combat':
    case 'firstRound':
    case 'eachRound':
    case 'challenge':
      return 0;
    default: {
      const net = effectsWorth(mind, hero, ability.effects) - costWorth(mind, hero, ability.cost);
      const gain = ability.when === 'action' ? net - mind.prices.action * ability.actions : net;
      const times = 'discard' in ability && ability.discard ? 1 : ability.at || ability.when === 'defeated' ? 2 : 4;
      return Math.max(0.2, gain) * times;
    }
  }
}

/** The worth of the hero's skills and assets. It means something only beside another such figure. */
export function outfitWorth(mind: Mind, hero: Hero): number {
  const { world } = mind;
  let abilities = 0;
  for (const id of hero.skills)
    for (const ability of world.the('skill', id).abilities) abilities += abilityWorth(mind, hero, ability);
  for (const id of hero.assets)
    for (const ability of world.the('asset', id).abilities) abilities += abilityWorth(mind, hero, ability);
  const resale = sum(hero.assets, (id) => {
    const { cost, trade } = world.the('asset', id);
    return trade ? Math.max(cost, mind.judgement.delivery(mind, hero, trade)) : mind.prices.resale * cost * timeLeft(mind);
  });
  return mind.prices.edge * mind.judgement.villainEdge(mind, hero) + resale + timeLeft(mind) * mind.prices.abilities * abilities;
}

/** The asset that this one would displace. */
export function sameKind({ world }: Mind, hero: Hero, card: CardId): CardId | undefined {
  return hero.assets.find((held) => world.the('asset', held).kind === world.the('asset', card).kind);
}

/** What the hero would gain by holding a skill or an asset, after giving up what its limits demand. */
export function cardWorth(mind: Mind, hero: Hero, id: CardId, now = outfitWorth(mind, hero)): number {
  const card = mind.world.card(id);
  if (card.type !== 'skill') {
    const rest = without(hero, sameKind(mind, hero, id) ?? id);
    return outfitWorth(mind, { ...rest, assets: [...rest.assets, id] }) - now;
  }
  if (!hasRoomFor(mind, hero, id)) return 0;
  const learned = { ...hero, skills: [...hero.skills, id] };
  const outfits = isAtLimit(mind, hero, id)
    ? replaceable(mind, learned, id).map((dropped) => without(learned, dropped))
    : [learned];
  return Math.max(...outfits.map((outfit) => outfitWorth(mind, outfit))) - now;
}
