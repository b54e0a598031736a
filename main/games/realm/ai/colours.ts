// What a hero wants of each colour of adventure.
import type { Colour } from '#shared/games/realm/constants.ts';
import { stat } from '../rules/hero.ts';
import { actOf } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';
import type { Bot } from './bot.ts';
import { heroStrength, winChance } from './strength.ts';

/** How much the skills in the hand want another trophy of this colour. */
export function wantOf(bot: Bot, hero: Hero, colour: Colour): number {
  const wanted = hero.hand.map((card) => bot.world.the('skill', card).orbs.filter((orb) => orb === colour).length);
  return Math.max(0, ...wanted) - hero.trophies[colour].length;
}

/** What a card of each colour usually brings this hero. */
export function adventureWorths(bot: Bot, hero: Hero): Record<Colour, number> {
  const { deals, stops } = heroStrength(bot, hero);
  const fitness = (deals + stops) * (stat(bot, hero, 'health') - hero.damage);
  const needed = actOf(bot) === 1 ? 17 : 26;
  const heuristics = stat(bot, hero, 'mind') + stat(bot, hero, 'spirit');
  const base: Record<Colour, number> = {
    combat: 4.6 * winChance(Math.log(Math.max(1, fitness) / needed)) + 1,
    exploration: 4,
    social: 4.1 + 0.15 * heuristics,
  };
  const wanted = (colour: Colour) => base[colour] + (wantOf(bot, hero, colour) > 0 ? 0.4 : 0);
  return { combat: wanted('combat'), exploration: wanted('exploration'), social: wanted('social') };
}
