import { at, best } from '#main/engine/list.ts';
import type { Seat } from '#shared/game.ts';
import type { RealmAdvice } from '#shared/games/realm/advice.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import type { Bot } from '../ai/bot.ts';
import { hardBot } from '../ai/hard/judgement.ts';
import { loadoutWorth } from '../ai/loadout.ts';
import { bestPurchase } from '../ai/shopping.ts';
import { handWorth } from '../ai/turn.ts';
import type { Position } from '../rules/play.ts';
import { rules } from '../rules/rules.ts';
import type { Hero } from '../rules/state.ts';

function leastUseful(bot: Bot, hero: Hero, count: number): CardId[] {
  if (count === 0 || hero.hand.length === 0) return [];
  const now = loadoutWorth(bot, hero);
  const worst = best(hero.hand, (card) => -handWorth(bot, hero, card, now));
  return [worst, ...leastUseful(bot, { ...hero, hand: hero.hand.filter((card) => card !== worst) }, count - 1)];
}

/** The advice that is a matter of judgement, as `hard` judges. */
export function suggestions(position: Position, seat: Seat): Partial<Pick<RealmAdvice, 'spare' | 'worthSelling'>> {
  const { state, world } = position;
  const hero = state.heroes[seat];
  const decision = state.outcome ? undefined : rules.ask(position);
  if (!hero || decision?.seat !== seat) return {};
  const { ask, count = 0 } = decision.prompt;
  if (ask === 'discard') return { spare: leastUseful(hardBot(position), hero, count) };
  if (!decision.actions.some(({ type }) => type === 'shop')) return {};
  const market = at(
    state.markets,
    world.cities.findIndex(({ hex }) => hex === hero.hex),
  );
  return { worthSelling: bestPurchase(hardBot(position), hero, market).selling !== undefined };
}
