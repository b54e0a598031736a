import type { Ability, Cost } from '../../../../shared/games/realm/abilities';
import type { Effect } from '../../../../shared/games/realm/effects';
import type { Boon, CardId } from '../../../../shared/games/realm/words';
import { sum } from '../../../engine/list';
import { stat, villainHealth } from '../hero';
import type { Reading } from '../play';
import { ofAttribute } from '../skills';
import type { Hero } from '../state';
import { timeLeft, zombiesForeseen } from './clock';
import { villainEdge } from './strength';

// Everything here is valued in gold, as it is worth early in the game.
export const ACTION = 0.9;
export const TROPHY = 1.3;
export const SKILL_CARD = 0.3;
/** What an edge of 1 over the villain is worth, which sets the price of lore, tokens and combat skills. */
const EDGE = 32;

function boonWorth(reading: Reading, hero: Hero, boon: Boon, change: number): number {
  const zombies = zombiesForeseen(reading);
  const after = villainHealth(reading, { ...hero, [boon]: Math.max(0, hero[boon] + change) }, zombies);
  return EDGE * Math.log(villainHealth(reading, hero, zombies) / after);
}

/** Of one zombie fewer on the map. It helps the rivals as much, so it counts for less in a race. */
export function zombieWorth(reading: Reading, hero: Hero): number {
  const zombies = zombiesForeseen(reading);
  const share = reading.state.heroes.length > 1 ? 0.9 : 1;
  return share * EDGE * Math.log(villainHealth(reading, hero, zombies) / villainHealth(reading, hero, zombies - 1));
}

function effectWorth(reading: Reading, hero: Hero, effect: Effect): number {
  switch (effect.do) {
    case 'gold':
      return effect.n;
    case 'loseGold':
      return -Math.min(effect.n, hero.gold);
    case 'lore':
      return boonWorth(reading, hero, 'lore', effect.n);
    case 'loseLore':
      return boonWorth(reading, hero, 'lore', -effect.n);
    case 'allies':
      return boonWorth(reading, hero, 'allies', effect.n);
    case 'loseAllies':
      return boonWorth(reading, hero, 'allies', -effect.n);
    case 'raise':
      return -zombieWorth(reading, hero);
    case 'raiseHere':
      // It can be destroyed at once, for a bounty that repays the action.
      return -0.3;
    case 'shamble':
      return 0;
    case 'banish':
      return reading.state.zombies.length > 0 ? zombieWorth(reading, hero) : 0;
    case 'damage':
      return -0.3 * effect.n - (hero.damage + effect.n >= stat(reading, hero, 'health') ? ACTION : 0);
    case 'heal':
      return 0.3 * Math.min(effect.n, hero.damage);
    case 'healAll':
      return 0.3 * hero.damage + (hero.defeated ? ACTION : 0);
    case 'delay':
      return -ACTION;
    case 'drawSkills':
      return 1.1 * SKILL_CARD * effect.n;
    case 'discardSkills':
      return -SKILL_CARD * Math.min(effect.n, hero.hand.length);
    case 'trophy':
      return TROPHY;
    case 'loseTrophy':
      return -TROPHY;
    case 'learn':
      return ofAttribute(reading, hero.hand, effect.attribute).length > 0 ? 3 : 0.5;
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
      return 0.35 * stat(reading, hero, effect.attribute);
    case 'actions':
      return ACTION * effect.n;
    case 'adventure':
      return 2.5;
    case 'quest':
      return hero.quests.length > 0 ? 3 : 0;
    case 'steal':
      return reading.state.heroes.length > 1 ? effect.n : 0;
    case 'shop':
      return hero.gold >= 4 ? 2 : 0.2;
    case 'travel':
      return 1.3;
    case 'wakeGem':
    case 'train':
      return 0.5;
  }
}

export const effectsWorth = (reading: Reading, hero: Hero, effects: readonly Effect[]): number =>
  sum(effects, (effect) => effectWorth(reading, hero, effect));

export function costWorth(reading: Reading, hero: Hero, cost: Cost | undefined): number {
  if (!cost) return 0;
  if (cost.pay === 'lore' || cost.pay === 'allies') return -boonWorth(reading, hero, cost.pay, -cost.n);
  return cost.n * { gold: 1, exert: SKILL_CARD, damage: 0.35, trophy: TROPHY }[cost.pay];
}

/** Over a whole game, apart from what it does in fights. */
function abilityWorth(reading: Reading, hero: Hero, ability: Ability): number {
  switch (ability.when) {
    case 'always':
      if (ability.perk === 'speed') return 5 * ability.n;
      if (['health', 'might', 'armour', 'pierce', 'initiative', 'relentless'].includes(ability.perk)) return 0;
      return (['body', 'mind', 'spirit'].includes(ability.perk) ? 2.2 : 1.2) * ('n' in ability ? ability.n : 1);
    case 'surge':
    case 'combat':
    case 'firstRound':
    case 'eachRound':
    case 'challenge':
      return 0;
    default: {
      const net = effectsWorth(reading, hero, ability.effects) - costWorth(reading, hero, ability.cost);
      const gain = ability.when === 'action' ? net - ACTION * ability.actions : net;
      const times = 'discard' in ability && ability.discard ? 1 : ability.at || ability.when === 'defeated' ? 2 : 4;
      return Math.max(0.2, gain) * times;
    }
  }
}

/** The worth of the hero's skills and assets. It means something only beside another such figure. */
export function outfitWorth(reading: Reading, hero: Hero): number {
  const { world } = reading;
  let abilities = 0;
  for (const id of hero.skills)
    for (const ability of world.the('skill', id).abilities) abilities += abilityWorth(reading, hero, ability);
  for (const id of hero.assets)
    for (const ability of world.the('asset', id).abilities) abilities += abilityWorth(reading, hero, ability);
  const resale = sum(hero.assets, (id) => {
    const { cost, trade } = world.the('asset', id);
    return trade ? Math.max(cost, trade.gold - 1.3 * ACTION) : 0.25 * cost * timeLeft(reading);
  });
  return EDGE * villainEdge(reading, hero) + resale + timeLeft(reading) * abilities;
}

export const without = (hero: Hero, card: CardId): Hero => ({
  ...hero,
  skills: hero.skills.filter((each) => each !== card),
  assets: hero.assets.filter((each) => each !== card),
});

/** The asset that this one would displace. */
export function sameKind({ world }: Reading, hero: Hero, card: CardId): CardId | undefined {
  return hero.assets.find((held) => world.the('asset', held).kind === world.the('asset', card).kind);
}

/** What the hero would gain by holding a skill or an asset, after giving up what its limits demand. */
export function cardWorth(reading: Reading, hero: Hero, id: CardId, now = outfitWorth(reading, hero)): number {
  const card = reading.world.card(id);
  if (card.type !== 'skill') {
    const rest = without(hero, sameKind(reading, hero, id) ?? id);
    return outfitWorth(reading, { ...rest, assets: [...rest.assets, id] }) - now;
  }
  const learned = { ...hero, skills: [...hero.skills, id] };
  const alike = ofAttribute(reading, learned.skills, card.attribute);
  const fits = alike.length <= stat(reading, learned, card.attribute);
  return (
    Math.max(
      ...(fits ? [learned] : alike.map((dropped) => without(learned, dropped))).map((outfit) => outfitWorth(reading, outfit)),
    ) - now
  );
}
