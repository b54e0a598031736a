import type { Trial } from '../../../../shared/games/realm/cards';
import type { CardId, Colour, Hex } from '../../../../shared/games/realm/words';
import { at, sum } from '../../../engine/list';
import { hexOf, stat } from '../hero';
import { tierChances } from '../odds';
import { openQuests, questHexes } from '../quests';
import type { Hero } from '../state';
import { villainHex } from '../turn';
import { biteAt } from '../zombies';
import type { Goal, Mind, Plan } from './mind';
import { bestPurchase } from './shopping';
import { heroStrength, villainEdge, winChance } from './strength';
import { actionsBetween, actionsFor, buyersOf, effortsTo } from './travel';
import { effectsWorth, outfitWorth, zombieWorth } from './worth';

export function tierWorth(mind: Mind, hero: Hero, card: CardId, tier: number): number {
  const { trial, lore, allies } = mind.world.the('quest', card);
  const { effects, discard } = at<Trial['tiers'][number]>(trial.tiers, tier);
  const prize =
    mind.world.deckOf(card) === 'story'
      ? effectsWorth(mind, hero, [
          { do: 'lore', n: lore },
          { do: 'allies', n: allies },
        ])
      : discard
        ? 0
        : mind.prices.trophy;
  return prize + effectsWorth(mind, hero, effects);
}

/** What a quest pays when it is finished, and the attempts that this takes. */
export function questWorth(mind: Mind, hero: Hero, card: CardId): { worth: number; attempts: number } {
  const { trial } = mind.world.the('quest', card);
  const chances = tierChances(mind, hero, trial);
  const any = Math.max(0.01, chances.at(-1) ?? 0);
  const tiers = trial.tiers.map((_, tier) => ({ chance: at(chances, tier), worth: tierWorth(mind, hero, card, tier) }));
  if (trial.by === 'explore') tiers.sort((a, b) => a.worth - b.worth);
  const worth = sum(tiers, (tier) => {
    const better = tiers.slice(tiers.indexOf(tier) + 1);
    return tier.worth * Math.max(0, tier.chance - Math.max(0, ...better.map(({ chance }) => chance)));
  });
  // Exerting makes up for some of the bad luck.
  return { worth: worth / any, attempts: 1 / Math.min(1, any + 0.08 * Math.min(3, hero.hand.length)) };
}

/** How much the skills in the hand want another trophy of this colour. */
export function wantOf(mind: Mind, hero: Hero, colour: Colour): number {
  const wanted = hero.hand.map((card) => mind.world.the('skill', card).orbs.filter((orb) => orb === colour).length);
  return Math.max(0, ...wanted) - hero.trophies[colour].length;
}

function adventureGoals(mind: Mind, hero: Hero): Goal[] {
  const { deals, stops } = heroStrength(mind, hero);
  const fitness = (deals + stops) * (stat(mind, hero, 'health') - hero.damage);
  const needed = mind.state.marched === null ? 17 : 26;
  const wits = stat(mind, hero, 'mind') + stat(mind, hero, 'spirit');
  const base: Record<Colour, number> = {
    combat: 4.6 * winChance(Math.log(Math.max(1, fitness) / needed)) - 0.5,
    exploration: 2.5,
    social: 2.6 + 0.15 * wits,
  };
  const wanted = (colour: Colour) => base[colour] + (wantOf(mind, hero, colour) > 0 ? 0.4 : 0);
  return gemGoals(mind, { combat: wanted('combat'), exploration: wanted('exploration'), social: wanted('social') });
}

export function gemGoals({ world, state }: Mind, worths: Record<Colour, number>): Goal[] {
  const goals: Goal[] = [];
  for (const { hex, gem } of world.gems)
    if (gem && !state.spentGems.includes(hex)) goals.push({ hex, action: { type: 'adventure' }, actions: 2, worth: worths[gem] });
  return goals;
}

export function questGoals(mind: Mind, hero: Hero): Goal[] {
  return openQuests(mind, hero).flatMap((card) => {
    const { worth, attempts } = questWorth(mind, hero, card);
    const actions = Math.max(0.5, mind.world.the('quest', card).actions) * attempts;
    return questHexes(mind, card).map((hex): Goal => ({ hex, action: { type: 'quest', card }, actions, worth }));
  });
}

function shopGoals(mind: Mind, hero: Hero): Goal[] {
  const now = outfitWorth(mind, hero);
  return mind.world.cities.map(({ hex }, market): Goal => {
    const { gain } = bestPurchase(mind, hero, at(mind.state.markets, market), now);
    // A full purse is worth the look at a fourth card.
    return { hex, action: { type: 'shop' }, actions: 1, worth: gain + Math.min(1.2, 0.12 * hero.gold) - 0.3 };
  });
}

export function tradeGoals(mind: Mind, hero: Hero): Goal[] {
  return hero.assets.flatMap((card) => {
    const { trade, cost } = mind.world.the('asset', card);
    if (!trade) return [];
    const worth = trade.gold - cost / 2 + effectsWorth(mind, hero, trade.effects);
    return buyersOf(mind.world.board, trade).map(
      (hex): Goal => ({ hex, action: { type: 'trade', card }, actions: trade.actions, worth }),
    );
  });
}

export function zombieGoals(mind: Mind, hero: Hero): Goal[] {
  const { zombies } = mind.world.scenario;
  if (!zombies) return [];
  const worth = zombies.bounty + zombieWorth(mind, hero);
  return mind.state.zombies.map(({ hex }) => ({ hex, action: { type: 'destroy' }, actions: 1, worth }));
}

/** The chance on which a hero stakes its game, with this many rounds to spare. */
export const lastStandChance = (spare: number): number => Math.min(0.75, 0.12 * (spare + 5));

/** The hero goes for the villain once it likes its chance, and is less choosy as the rounds run out or a rival grows strong. */
function villainGoal(mind: Mind, hero: Hero): Goal | undefined {
  const { state, world } = mind;
  const hex = villainHex(mind);
  if (hex === null) return undefined;
  const arrival = state.round + actionsBetween(world.board, hexOf(hero), hex, stat(mind, hero, 'speed')) / 3;
  const spare = world.calendar.lastRound - arrival - (state.heroes.length > 1 ? 1 : 0);
  const wanted = world.options.lastStand ? lastStandChance(spare) : 0.045 * spare;
  return winChance(villainEdge(mind, hero)) >= wanted
    ? { hex, action: { type: 'fightVillain' }, actions: 1, worth: 100 }
    : undefined;
}

/** Takes from each goal's worth what a zombie there would do. */
export function bitten(mind: Mind, hero: Hero, goals: Goal[]): Goal[] {
  for (const goal of goals) {
    const n = goal.hex === hero.hex ? 0 : biteAt(mind, goal.hex);
    if (n > 0) goal.worth += effectsWorth(mind, hero, [{ do: 'damage', n }]);
  }
  return goals;
}

function goalsOf(mind: Mind, hero: Hero): Goal[] {
  const villain = villainGoal(mind, hero);
  if (villain) return [villain];
  const errands = questGoals(mind, hero).concat(shopGoals(mind, hero), tradeGoals(mind, hero), zombieGoals(mind, hero));
  return bitten(mind, hero, adventureGoals(mind, hero).concat(errands));
}

/** Ranks goals by their worth for each action, from any hex. */
export function planner(mind: Mind, hero: Hero): Plan {
  const goals = goalsOf(mind, hero);
  const speed = stat(mind, hero, 'speed');
  const efforts = goals.map(({ hex }) => effortsTo(mind.world.board, hex));
  const choice = (from: Hex) => {
    let goal: Goal | undefined;
    let highest = Number.NEGATIVE_INFINITY;
    for (let index = 0; index < goals.length; index++) {
      const each = goals[index] as Goal;
      const rate = each.worth / (actionsFor(efforts[index]?.[from] ?? 0, speed) + each.actions + 1);
      if (rate <= highest) continue;
      goal = each;
      highest = rate;
    }
    return { goal, rate: highest };
  };
  return { goalFrom: (from: Hex) => choice(from).goal, promise: (from: Hex) => Math.max(0, choice(from).rate) };
}
