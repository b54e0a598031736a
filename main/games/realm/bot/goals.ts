import type { RealmAction } from '../../../../shared/games/realm/actions';
import type { Trial } from '../../../../shared/games/realm/cards';
import type { CardId, Colour, Hex } from '../../../../shared/games/realm/words';
import { at, sum } from '../../../engine/list';
import { tradesAt } from '../assets';
import { hexOf, stat } from '../hero';
import { tierChances } from '../odds';
import type { Reading } from '../play';
import { openQuests, questHexes } from '../quests';
import type { Hero } from '../state';
import { villainHex } from '../turn';
import { biteAt } from '../zombies';
import { bestPurchase } from './shopping';
import { heroStrength, villainEdge, winChance } from './strength';
import { actionsBetween, actionsFor, effortsTo } from './travel';
import { effectsWorth, outfitWorth, TROPHY, zombieWorth } from './worth';

/** Something worth doing somewhere. */
export interface Goal {
  hex: Hex;
  action: RealmAction;
  actions: number;
  worth: number;
}

export function tierWorth(reading: Reading, hero: Hero, card: CardId, tier: number): number {
  const { trial, lore, allies } = reading.world.the('quest', card);
  const { effects, discard } = at<Trial['tiers'][number]>(trial.tiers, tier);
  const prize =
    reading.world.deckOf(card) === 'story'
      ? effectsWorth(reading, hero, [
          { do: 'lore', n: lore },
          { do: 'allies', n: allies },
        ])
      : discard
        ? 0
        : TROPHY;
  return prize + effectsWorth(reading, hero, effects);
}

/** What a quest pays when it is finished, and the attempts that this takes. */
export function questWorth(reading: Reading, hero: Hero, card: CardId): { worth: number; attempts: number } {
  const { trial } = reading.world.the('quest', card);
  const chances = tierChances(reading, hero, trial);
  const any = Math.max(0.01, chances.at(-1) ?? 0);
  const tiers = trial.tiers.map((_, tier) => ({ chance: at(chances, tier), worth: tierWorth(reading, hero, card, tier) }));
  if (trial.by === 'explore') tiers.sort((a, b) => a.worth - b.worth);
  const worth = sum(tiers, (tier) => {
    const better = tiers.slice(tiers.indexOf(tier) + 1);
    return tier.worth * Math.max(0, tier.chance - Math.max(0, ...better.map(({ chance }) => chance)));
  });
  // Exerting makes up for some of the bad luck.
  return { worth: worth / any, attempts: 1 / Math.min(1, any + 0.08 * Math.min(3, hero.hand.length)) };
}

/** How much the skills in the hand want another trophy of this colour. */
export function wantOf(reading: Reading, hero: Hero, colour: Colour): number {
  const wanted = hero.hand.map((card) => reading.world.the('skill', card).orbs.filter((orb) => orb === colour).length);
  return Math.max(0, ...wanted) - hero.trophies[colour].length;
}

function gemGoals(reading: Reading, hero: Hero): Goal[] {
  const { deals, stops } = heroStrength(reading, hero);
  const fitness = (deals + stops) * (stat(reading, hero, 'health') - hero.damage);
  const needed = reading.state.marched === null ? 17 : 26;
  const wits = stat(reading, hero, 'mind') + stat(reading, hero, 'spirit');
  const base: Record<Colour, number> = {
    combat: 4.6 * winChance(Math.log(Math.max(1, fitness) / needed)) - 0.5,
    exploration: 2.5,
    social: 2.6 + 0.15 * wits,
  };
  const wanted = (colour: Colour) => base[colour] + (wantOf(reading, hero, colour) > 0 ? 0.4 : 0);
  const worths = { combat: wanted('combat'), exploration: wanted('exploration'), social: wanted('social') };
  const goals: Goal[] = [];
  for (const { hex, gem } of reading.world.gems)
    if (gem && !reading.state.spentGems.includes(hex))
      goals.push({ hex, action: { type: 'adventure' }, actions: 2, worth: worths[gem] });
  return goals;
}

function questGoals(reading: Reading, hero: Hero): Goal[] {
  return openQuests(reading, hero).flatMap((card) => {
    const { worth, attempts } = questWorth(reading, hero, card);
    const actions = Math.max(0.5, reading.world.the('quest', card).actions) * attempts;
    return questHexes(reading, card).map((hex): Goal => ({ hex, action: { type: 'quest', card }, actions, worth }));
  });
}

function tradeGoals(reading: Reading, hero: Hero): Goal[] {
  const { state, world } = reading;
  const now = outfitWorth(reading, hero);
  const shops = world.cities.map(({ hex }, market): Goal => {
    const { gain } = bestPurchase(reading, hero, at(state.markets, market), true, now);
    // A full purse is worth the look at a fourth card.
    return { hex, action: { type: 'shop' }, actions: 1, worth: gain + Math.min(1.2, 0.12 * hero.gold) - 0.3 };
  });
  const trades = hero.assets.flatMap((card) => {
    const { trade, cost } = world.the('asset', card);
    if (!trade) return [];
    const places = world.board.cells.filter((cell) => tradesAt(cell, trade));
    const worth = trade.gold - cost / 2 + effectsWorth(reading, hero, trade.effects);
    return places.map(({ hex }): Goal => ({ hex, action: { type: 'trade', card }, actions: trade.actions, worth }));
  });
  return [...shops, ...trades];
}

function zombieGoals(reading: Reading, hero: Hero): Goal[] {
  const { zombies } = reading.world.scenario;
  if (!zombies) return [];
  const worth = zombies.bounty + zombieWorth(reading, hero);
  return reading.state.zombies.map(({ hex }) => ({ hex, action: { type: 'destroy' }, actions: 1, worth }));
}

/** The hero goes for the villain once it likes its chance, and is less choosy as the rounds run out or a rival grows strong. */
function villainGoal(reading: Reading, hero: Hero): Goal | undefined {
  const { state, world } = reading;
  const hex = villainHex(reading);
  if (hex === null) return undefined;
  const arrival = state.round + actionsBetween(world.board, hexOf(hero), hex, stat(reading, hero, 'speed')) / 3;
  const spare = world.calendar.lastRound - arrival - (state.heroes.length > 1 ? 1 : 0);
  const wanted = world.options.lastStand ? Math.min(0.75, 0.12 * (spare + 5)) : 0.045 * spare;
  return winChance(villainEdge(reading, hero)) >= wanted
    ? { hex, action: { type: 'fightVillain' }, actions: 1, worth: 100 }
    : undefined;
}

export function goalsOf(reading: Reading, hero: Hero): Goal[] {
  const villain = villainGoal(reading, hero);
  if (villain) return [villain];
  const goals = gemGoals(reading, hero).concat(questGoals(reading, hero), tradeGoals(reading, hero), zombieGoals(reading, hero));
  for (const goal of goals) {
    const n = goal.hex === hero.hex ? 0 : biteAt(reading, goal.hex);
    if (n > 0) goal.worth += effectsWorth(reading, hero, [{ do: 'damage', n }]);
  }
  return goals;
}

/** Ranks goals by their worth for each action, from any hex. */
export function planner(reading: Reading, hero: Hero) {
  const goals = goalsOf(reading, hero);
  const speed = stat(reading, hero, 'speed');
  const efforts = goals.map(({ hex }) => effortsTo(reading.world.board, hex));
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
