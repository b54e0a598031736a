// R49: what a hero's twists make worth doing.
import { sum } from '#main/engine/list.ts';
import type { Moment } from '#shared/games/realm/language.ts';
import { cannotPay } from '../rules/costs.ts';
import { heroScope } from '../rules/play.ts';
import type { Hero } from '../rules/state.ts';
import type { Bot, Goal } from './bot.ts';
import { costWorth, effectsWorth } from './worth.ts';

/** What the scenario and the hero's twists do each time that this happens. */
export const twistWorth = (bot: Bot, hero: Hero, moment: Moment): number =>
  sum(bot.world.scenario.abilities, (does) => (does.when === moment && !does.cost ? effectsWorth(bot, hero, does.effects) : 0)) +
  sum(bot.world.twistsOn(hero.seat).hero.abilities, ({ card, does }) =>
    does.when === moment && !does.cost ? effectsWorth(bot, hero, does.effects, heroScope(hero, card)) : 0,
  );

/** The sites at which a tale rewards the hero for ending its turn. */
export function stopGoals(bot: Bot, hero: Hero): Goal[] {
  const { world, state } = bot;
  const tales = world.twistsOn(hero.seat).twists.filter(({ scenario }) => scenario?.wins);
  return tales.flatMap(({ abilities }) =>
    abilities.flatMap((ability) => {
      if (ability.when !== 'turnEnd' || cannotPay(bot, hero, ability.cost)) return [];
      const scope = heroScope(hero, world.scenario.id);
      return world.sites.flatMap(({ hex }): Goal[] => {
        const moved = { ...hero, hex };
        const there = { ...bot, state: { ...state, heroes: state.heroes.with(hero.seat, moved) } };
        if (!world.cards.holds(there, ability.if, scope)) return [];
        const worth = effectsWorth(there, moved, ability.effects, scope) - costWorth(bot, hero, ability.cost);
        return worth > 0 ? [{ hex, action: { type: 'end' }, actions: 0, worth }] : [];
      });
    }),
  );
}
