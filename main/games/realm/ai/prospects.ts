// R68, R70: the worths of two words that depend on what may come of them later.
import { highest, sum } from '#main/engine/list.ts';
import { remember } from '#main/engine/remember.ts';
import { effectsIn, stringsIn } from '#shared/cards/validate.ts';
import type { Effect } from '#shared/games/realm/language.ts';
import type { Scenario } from '#shared/games/realm/scenario.ts';
import { joining } from '../rules/combat/front.ts';
import { ownCount } from '../rules/hero.ts';
import { routCost } from '../rules/rout.ts';
import type { Hero } from '../rules/state.ts';
import { villainCard, villainHealth } from '../rules/villain.ts';
import type { Bot } from './bot.ts';
import { partyChance } from './party-fights.ts';
import { chanceWanted } from './readiness.ts';
import { changeWorth } from './stakes.ts';

/** Of beating the villain: to a hero that is ready for it, and to one that would rather have grown stronger first. */
const VICTORY = { ready: 30, early: 4 };

/** Of fighting the villain here and now. A fight that a card forces on the hero is most often lost; one with a hunter can be chosen. */
export function standWorth(bot: Bot, hero: Hero, worthOf: (bot: Bot, hero: Hero, effects: Effect[]) => number): number {
  const beaten = -2 * bot.prices.action;
  if (bot.state.villain.hex === null) return 0;
  if (!villainCard(bot).hunt) return beaten;
  const chance = partyChance(bot, [hero, ...joining(bot, hero, true)], villainHealth(bot, hero));
  const price = routCost(bot, hero).filter((each) => effectsIn([each]).every(({ effect }) => effect.do !== 'confront'));
  const loss = bot.world.twistsOn(hero.seat).lastStand ? -VICTORY.ready : beaten + worthOf(bot, hero, price);
  return chance * VICTORY[chance >= chanceWanted(bot, hero, bot.state.round) ? 'ready' : 'early'] + (1 - chance) * loss;
}

/** Of a point of an own counter, where a win goes to whoever has the most and a rival has as many. */
const LEAD = 3;

const races = new WeakMap<Scenario, string[]>();

function leadWorth({ world: { scenario, options }, state }: Bot, hero: Hero, counter: string): number {
  const words =
    races.get(scenario) ??
    remember(
      races,
      scenario,
      stringsIn(scenario.wins).map(([word]) => word),
    );
  if (options.together || state.heroes.length === 1 || !words.includes(`most:${counter}`)) return 0;
  const rival = highest(state.heroes, (each) => (each.seat === hero.seat ? 0 : ownCount(state, each, counter)));
  return LEAD / (1 + Math.abs(ownCount(state, hero, counter) - rival) / 2);
}

/** The share of its worth that something keeps while it has still to be carried somewhere. */
const CARRIED = 0.6;

/** Of a change in a counter, with what the scenario's actions will pay for it. */
export function counterWorth(bot: Bot, hero: Hero, counter: string, change: number): number {
  const paid = sum(bot.world.actions, ({ does }) =>
    sum('effects' in does ? (does.effects as Effect[]) : [], (effect) => {
      const n =
        'n' in effect && typeof effect.n === 'object' && 'counter' in effect.n && effect.n.counter === counter && effect.n;
      if (!n) return 0;
      const each = n.times ?? 1;
      return effect.do === 'add' ? changeWorth(bot, hero, { counter: effect.counter }, each) : effect.do === 'gold' ? each : 0;
    }),
  );
  return changeWorth(bot, hero, { counter }, change) + (CARRIED * paid + leadWorth(bot, hero, counter)) * change;
}
